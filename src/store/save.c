#include "store/save.h"

#include "base/hash.h"
#include "platform/files.h"
#include "store/format.h"

#include <errno.h>
#include <sys/stat.h>

enum { SMALLEST_DATABASE_BYTES = 512 };

bool save_refuse(const save_file *save, const char *cause, reason *why) {
    switch (save->db.error) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return REFUSE(why, "%s is already open in another Starjar. Close that one first.",
                      save->path);
    case SQLITE_NOTADB:
        return REFUSE(why, "%s is damaged, or is not a Starjar save.", save->path);
    case SQLITE_CANTOPEN:
        return REFUSE(why, "%s can't be opened: %s.", save->path,
                      strerror(sqlite3_system_errno(save->db.handle) ?: EACCES));
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return REFUSE(why, "%s can't be used: %s.", save->path, save->db.message);
    case SQLITE_OK:
        return REFUSE(why, "%s is damaged: %s", save->path, cause);
    default:
        return REFUSE(why, "%s is damaged: %s.", save->path, save->db.message);
    }
}

static bool inspect(save_file *save, reason *why) {
    database *db = &save->db;
    // The lock that the first read takes is then kept, which is what shuts other programs out.
    database_run(db, "PRAGMA locking_mode = EXCLUSIVE");
    int64_t application = database_integer(db, "PRAGMA application_id");
    int64_t version = database_integer(db, "PRAGMA user_version");
    int64_t tables = database_integer(db, "SELECT count(*) FROM sqlite_schema");
    if (db->error) {
        return save_refuse(save, "", why);
    }
    if (application == 0 && tables == 0) {
        return true;
    }
    if (application != SAVE_APPLICATION_ID || version < 1) {
        return REFUSE(why, "%s is not a Starjar save.", save->path);
    }
    if (version > SAVE_FORMAT_VERSION) {
        return REFUSE(why,
                      "%s is from a newer version of Starjar: it has format %" PRId64
                      ", and this version reads up to %d.",
                      save->path, version, SAVE_FORMAT_VERSION);
    }
    save->version = (int)version;
    if (!database_integer(db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)")) {
        return save_refuse(save, "its pages don't add up.", why);
    }
    reason cause;
    return format_check(db, save->version, &cause) || save_refuse(save, cause.text, why);
}

static bool connect(save_file *save, bool may_create, reason *why) {
    struct stat status;
    if (stat(save->path, &status) == 0 &&
        (!S_ISREG(status.st_mode) ||
         (status.st_size && status.st_size < SMALLEST_DATABASE_BYTES))) {
        save->db.error = SQLITE_NOTADB;
        return save_refuse(save, "", why);
    }
    // "./" keeps SQLite from reading a name such as ":memory:" or "file:x" as an instruction.
    file_path name;
    text_format(name.text, sizeof name.text, "%s%s", *save->path == '/' ? "" : "./", save->path);
    int flags = SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0);
    save->db.error = sqlite3_open_v2(name.text, &save->db.handle, flags, NULL);
    if (save->db.error) {
        return save_refuse(save, "", why);
    }
    // Closing would fold the log that a crash left into the file, even one that we refuse.
    text_append(name.text, sizeof name.text, "-wal");
    sqlite3_db_config(save->db.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, file_exists(name.text),
                      NULL);
    sqlite3_db_config(save->db.handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(save->db.handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(save->db.handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    return inspect(save, why);
}

save_file *save_open(const char *path, bool may_create, reason *why) {
    save_file *save = NEW(save_file);
    save->path = memory_copy_text(path);
    if (!connect(save, may_create, why)) {
        save_close(save);
        return NULL;
    }
    return save;
}

void save_close(save_file *save) {
    if (save) {
        sqlite3_close(save->db.handle);
        free(save->path);
        free(save);
    }
}

json_t *save_digest(const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_SORT_KEYS);
    json_t *digest = json_string(hash_format(hash_text(0, text ?: "")).text);
    free(text);
    return digest;
}

json_t *save_seal(json_t *row) {
    json_object_set_new(row, "digest", save_digest(row));
    return row;
}

bool save_is_sealed(json_t *row) {
    json_t *stored = json_incref(json_object_get(row, "digest"));
    json_object_del(row, "digest");
    bool sealed = stored && json_equal(stored, json_object_get(save_seal(row), "digest"));
    json_decref(stored);
    return sealed;
}
