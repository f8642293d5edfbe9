#include "careers/saves.h"

#include "base/hash.h"
#include "store/career.h"

enum { MAX_BYTES = 64 * 1024 * 1024 };

static file_path log_of(const char *path) {
    file_path log;
    text_format(log.text, sizeof log.text, "%s-wal", path);
    return log;
}

static void copy_file(const char *from, const char *to) {
    size_t size = 0;
    char *bytes = file_read(from, MAX_BYTES, &size, NULL);
    remove(to);
    assert_true(!bytes || file_write(to, bytes, size, NULL));
    free(bytes);
}

void copy_save(const char *from, const char *to) {
    copy_file(from, to);
    copy_file(log_of(from).text, log_of(to).text);
}

void edit_save(const char *path, const char *sql) {
    database db = {0};
    assert_int_equal(sqlite3_open(path, &db.handle), SQLITE_OK);
    database_run(&db, sql);
    assert_string_equal(db.message, "");
    sqlite3_close(db.handle);
}

int64_t count_rows(const char *path, const char *table) {
    char sql[128];
    text_format(sql, sizeof sql, "SELECT count(*) FROM %s", table);
    database db = {0};
    assert_int_equal(sqlite3_open(path, &db.handle), SQLITE_OK);
    int64_t count = database_integer(&db, sql);
    assert_string_equal(db.message, "");
    sqlite3_close(db.handle);
    return count;
}

static uint64_t hash_file(uint64_t hash, const char *path) {
    size_t size = 0;
    char *bytes = file_read(path, MAX_BYTES, &size, NULL);
    hash = bytes ? hash_bytes(hash, bytes, size) : hash;
    free(bytes);
    return hash;
}

uint64_t fingerprint(const char *path) {
    return hash_file(hash_file(0, path), log_of(path).text);
}

reason verify_save(const char *path) {
    reason why = {""};
    save_file *save = save_open_checking_log(path, &why);
    bool proven = save && career_verify(save, &(career_proof){0}, &why);
    save_close(save);
    assert_true(proven || why.text[0]);
    return proven ? (reason){""} : why;
}
