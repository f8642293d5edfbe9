#include "store/save.h"

#include "base/hash.h"
#include "platform/paths.h"
#include "store/format.h"

#include <errno.h>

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
        if (save->version) {
            return REFUSE(why, "No file can be made beside %s. Is the disk full?", save->path);
        }
        return REFUSE(why, "%s can't be opened: %s.", save->path,
                      strerror(sqlite3_system_errno(save->db.handle) ?: EACCES));
    case SQLITE_FULL:
        return REFUSE(why, "The disk is full, so %s can't be written.", save->path);
    case SQLITE_IOERR:
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_NOMEM:
    case SQLITE_NOLFS:
    case SQLITE_PROTOCOL:
        return REFUSE(why, "%s can't be used: %s.", save->path, save->db.message);
    case SQLITE_OK:
        return REFUSE(why, "%s is damaged: %s", save->path, cause);
    default:
        return REFUSE(why, "%s is damaged: %s.", save->path, save->db.message);
    }
}

bool save_may_recover(const save_file *save) {
    return save->db.error == SQLITE_FULL || save->db.error == SQLITE_IOERR ||
           (save->db.error == SQLITE_CANTOPEN && !sqlite3_db_readonly(save->db.handle, "main"));
}

static bool inspect(save_file *save, reason *why) {
    database *db = &save->db;
    // The lock that the first read takes is then kept, which is what shuts other programs out.
    database_run(db, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA cell_size_check = ON");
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
    reason cause;
    if (!format_check(db, save->version, &cause)) {
        return save_refuse(save, cause.text, why);
    }
    return database_integer(db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check") ||
           save_refuse(save, "its pages don't add up.", why);
}

// An imported save may come from anyone.
static void distrust(sqlite3 *handle) {
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
}

// SQLite makes the log even to read, and some full disks refuse even an empty file. With no log
// the file holds everything, and the first connection keeps its lock, so it is safe to read as is.
static bool read_without_log(save_file *save, const char *name, reason *why) {
    sqlite3_str *address = sqlite3_str_new(NULL);
    sqlite3_str_appendall(address, "file:");
    for (const char *at = name; *at; at++) {
        sqlite3_str_appendf(address, "%%%02x", (unsigned char)*at);
    }
    sqlite3_str_appendall(address, "?immutable=1");
    save->for_writing = save->db.handle;
    save->db.error = sqlite3_open_v2(sqlite3_str_value(address), &save->db.handle,
                                     SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    sqlite3_free(sqlite3_str_finish(address));
    distrust(save->db.handle);
    return inspect(save, why);
}

static bool connect(save_file *save, bool may_create, reason *why) {
    file_facts file = file_inspect(save->path);
    if (file.exists &&
        (!file.is_ordinary || (file.bytes && file.bytes < SMALLEST_DATABASE_BYTES))) {
        save->db.error = SQLITE_NOTADB;
        return save_refuse(save, "", why);
    }
    // "./" keeps SQLite from reading a name such as ":memory:" or "file:x" as an instruction.
    file_path name = path_format("%s%s", *save->path == '/' ? "" : "./", save->path);
    int flags = SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0);
    save->db.error = sqlite3_open_v2(name.text, &save->db.handle, flags, NULL);
    if (save->db.error) {
        return save_refuse(save, "", why);
    }
    // Closing would fold the log that a crash left into the file, even one that we refuse.
    bool has_log = file_exists(save_log_path(save->path).text);
    sqlite3_db_config(save->db.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, NULL);
    distrust(save->db.handle);
    reason cause;
    if (inspect(save, &cause)) {
        return true;
    }
    return save->db.error == SQLITE_CANTOPEN && !has_log ? read_without_log(save, name.text, why)
                                                         : REFUSE(why, "%s", cause.text);
}

static save_file *new_save(const char *path) {
    save_file *save = NEW(save_file);
    save->path = memory_copy_text(path);
    return save;
}

save_file *save_open(const char *path, bool may_create, reason *why) {
    save_file *save = new_save(path);
    if (!connect(save, may_create, why)) {
        save_close(save);
        return NULL;
    }
    return save;
}

bool save_is_in_use(const char *path, reason *why) {
    save_file *save = new_save(path);
    bool in_use = !connect(save, false, why) && save->db.error == SQLITE_BUSY;
    save_close(save);
    return in_use;
}

file_path save_log_path(const char *path) {
    return path_format("%s-wal", path);
}

bool save_copy(save_file *save, const char *path, reason *why) {
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(save->db.handle, "main", &size, 0);
    // A log that another save left under this name would be played into the copy.
    bool copied = (bytes || REFUSE(why, "%s can't be read.", save->path)) &&
                  (!file_exists(save_log_path(path).text) ||
                   REFUSE(why, "%s is open, or was left by a crash. Choose another name.", path)) &&
                  file_write(path, bytes, (size_t)size, why);
    sqlite3_free(bytes);
    return copied;
}

void save_close(save_file *save) {
    if (save) {
        sqlite3_close(save->db.handle);
        sqlite3_close(save->for_writing);
        free(save->path);
        free(save);
    }
}

void save_discard_unwritten(save_file *save) {
    // If it is busy, another Starjar is starting a career in it.
    if (save && save->version == 0 && save->db.error != SQLITE_BUSY) {
        remove(save_log_path(save->path).text);
        remove(save->path);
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
