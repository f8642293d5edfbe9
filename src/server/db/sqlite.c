#include "server/db/driver.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/threads.h"

#include <sqlite3.h>

#define APPLICATION_ID "1397379926" // "SJSV"

typedef struct {
    sqlite3 *handle;
    struct {
        char *key;
        sqlite3_stmt *value;
    } *prepared;
} sqlite_link;

static db_status trouble_of(sqlite3 *handle, int result, reason *why) {
    if (result == SQLITE_OK || result == SQLITE_DONE) {
        return DB_FINE;
    }
    reason_set(why, "%s.", sqlite3_errmsg(handle));
    if (result == SQLITE_FULL || result == SQLITE_IOERR) { // a quota gives the second
        return DB_NO_ROOM;
    }
    return result == SQLITE_BUSY || result == SQLITE_LOCKED ? DB_CONFLICT : DB_ERROR;
}

static db_status script(void *connection, const char *sql, reason *why) {
    sqlite3 *handle = ((sqlite_link *)connection)->handle;
    return trouble_of(handle, sqlite3_exec(handle, sql, NULL, NULL, NULL), why);
}

static int bind_value(sqlite3_stmt *statement, int index, db_value value) {
    if (value.kind == DB_KIND_INT) {
        return sqlite3_bind_int64(statement, index, value.number);
    }
    return value.kind == DB_KIND_TEXT
               ? sqlite3_bind_text(statement, index, value.bytes, -1, SQLITE_STATIC)
               : sqlite3_bind_blob64(statement, index, value.bytes ? value.bytes : "",
                                     (sqlite3_uint64)value.number, SQLITE_STATIC);
}

static void add_row(sqlite3_stmt *statement, db_rows *out) {
    out->columns = sqlite3_column_count(statement);
    out->count++;
    for (int i = 0; i < out->columns; i++) {
        if (sqlite3_column_type(statement, i) == SQLITE_INTEGER) {
            db_rows_add(out, sqlite3_column_int64(statement, i), NULL, 0);
        } else {
            const void *bytes = sqlite3_column_blob(statement, i);
            if (!bytes && sqlite3_errcode(sqlite3_db_handle(statement)) == SQLITE_NOMEM) {
                abort(); // or it would pass for an empty value
            }
            db_rows_add(out, 0, bytes, (size_t)sqlite3_column_bytes(statement, i));
        }
    }
}

static db_status execute(void *connection, const char *sql, const db_value *values, db_rows *out,
                         reason *why) {
    sqlite_link *link = connection;
    sqlite3_stmt *statement = shget(link->prepared, sql);
    int result = SQLITE_OK;
    if (!statement) {
        char *own = db_translate(&db_sqlite, sql);
        result =
            sqlite3_prepare_v3(link->handle, own, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL);
        free(own);
        if (result != SQLITE_OK) {
            return trouble_of(link->handle, result, why);
        }
        shput(link->prepared, sql, statement);
    }
    for (int i = 0; result == SQLITE_OK && values[i].kind; i++) {
        result = bind_value(statement, i + 1, values[i]);
    }
    int64_t changed_before = sqlite3_total_changes64(link->handle);
    if (result == SQLITE_OK) {
        while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
            add_row(statement, out);
        }
    }
    // After other kinds of statement, sqlite3_changes still gives the last write's count.
    bool wrote = sqlite3_total_changes64(link->handle) != changed_before;
    out->changed = wrote ? sqlite3_changes64(link->handle) : out->count;
    db_status status = trouble_of(link->handle, result, why);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return status;
}

static void disconnect(void *connection) {
    sqlite_link *link = connection;
    for (int i = 0; i < (int)shlen(link->prepared); i++) {
        sqlite3_finalize(link->prepared[i].value);
    }
    shfree(link->prepared);
    sqlite3_close(link->handle);
    free(link);
}

// Where it can't be had, the pragma succeeds and names the mode that stays.
static db_status use_write_ahead_log(sqlite_link *link, reason *why) {
    db_rows rows = {0};
    db_status status = execute(link, "PRAGMA journal_mode = WAL", &(db_value){0}, &rows, why);
    if (!status && !text_equal(db_text(&rows, 0, 0), "wal")) {
        reason_set(why, "its file system can't keep a write-ahead log.");
        status = DB_ERROR;
    }
    db_rows_free(&rows);
    return status;
}

static db_status set_up(sqlite_link *link, reason *why) {
    db_rows rows = {0};
    db_status status =
        execute(link,
                "SELECT application_id = " APPLICATION_ID ", (SELECT count(*) FROM sqlite_schema)"
                " FROM pragma_application_id",
                &(db_value){0}, &rows, why);
    bool ours = db_int(&rows, 0, 0), used = db_int(&rows, 0, 1);
    db_rows_free(&rows);
    if (!status && !ours && used) {
        reason_set(why, "it holds something else, such as a saved game.");
        return DB_ERROR;
    }
    if (!status && !ours) {
        status = script(link, "PRAGMA application_id = " APPLICATION_ID, why);
    }
    status = status ? status : use_write_ahead_log(link, why);
    return status ? status
                  : script(link,
                           "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                           "PRAGMA journal_size_limit = 67108864",
                           why);
}

// To SQLite, ":memory:" and "file:..." are not files' names.
static file_path plain_path(const char *path) {
    file_path file;
    text_format(file.text, sizeof file.text, "%s%s", path[0] == '/' ? "" : "./", path);
    return file;
}

static sqlite_link *open_file(const char *path, int mode, reason *why) {
    sqlite_link *link = NEW(sqlite_link);
    sh_new_strdup(link->prepared);
    int result =
        sqlite3_open_v2(plain_path(path).text, &link->handle, mode | SQLITE_OPEN_NOMUTEX, NULL);
    reason cause;
    db_status status = trouble_of(link->handle, result, &cause);
    if (!status && (mode & SQLITE_OPEN_CREATE) && sqlite3_db_readonly(link->handle, "main")) {
        reason_set(&cause, "it is write-protected."); // which opening does not count as a failure
        status = DB_ERROR;
    }
    if (!status) {
        sqlite3_busy_timeout(link->handle, DB_WAIT_MS);
        // The change to WAL does not wait its turn, as other statements do.
        int64_t deadline = clock_steady_ms() + DB_WAIT_MS;
        while ((status = set_up(link, &cause)) == DB_CONFLICT && clock_steady_ms() < deadline) {
            thread_sleep_ms(10);
        }
    }
    if (status) {
        reason_set(why, "Can't use %s as the server's database: %s", path, cause.text);
        disconnect(link);
        return NULL;
    }
    return link;
}

static void *connect_file(const char *path, reason *why) {
    const char *slash = strrchr(path, '/');
    file_path folder;
    text_format(folder.text, sizeof folder.text, "%.*s", slash ? (int)(slash - path) : 0, path);
    return !folder.text[0] || file_make_folders(folder.text, why)
               ? open_file(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, why)
               : NULL;
}

static bool is_alive(void *connection) {
    return connection != NULL;
}

// Not VACUUM INTO, which makes no promise that its copy has reached the disk.
bool db_sqlite_backup(const char *address, const char *path, reason *why) {
    sqlite_link *link = open_file(address, SQLITE_OPEN_READWRITE, why);
    if (!link) {
        return false;
    }
    sqlite3 *copy = NULL;
    int result = sqlite3_open(plain_path(path).text, &copy);
    sqlite3_backup *backup =
        result ? NULL : sqlite3_backup_init(copy, "main", link->handle, "main");
    // In one step, since a write between steps would start it again.
    result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    sqlite3_close(copy);
    disconnect(link);
    return result == SQLITE_DONE ||
           REFUSE(why, "Can't write the backup: %s.", sqlite3_errstr(result));
}

const db_driver db_sqlite = {
    .words = {[WORD_ID] = "INTEGER PRIMARY KEY AUTOINCREMENT",
              [WORD_BLOB] = "BLOB",
              [WORD_NOW] = "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)",
              [WORD_FOR_UPDATE] = "",
              [WORD_SKIP_LOCKED] = ""},
    .parameter_mark = '?', // it numbers $2 by where it first appears, but takes ?2 at its word
    .connect = connect_file,
    .disconnect = disconnect,
    .is_alive = is_alive,
    .execute = execute,
    .script = script};
