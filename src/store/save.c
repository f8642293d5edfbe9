#include "store/save.h"

#include "base/hash.h"
#include "platform/paths.h"
#include "store/format.h"

#include <errno.h>

enum { SMALLEST_DATABASE_BYTES = 512 };

bool save_refuse(save_file *save, const char *cause, reason *why) {
    switch (save->db.error) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return REFUSE(why, "%s is already open in another Starjar. Close that one first.",
                      save->path);
    case SQLITE_NOTADB:
        save->is_damaged = true;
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
        save->is_damaged = true;
        return REFUSE(why, "%s is damaged: %s", save->path, cause);
    default:
        save->is_damaged = true;
        return REFUSE(why, "%s is damaged: %s.", save->path, save->db.message);
    }
}

bool save_may_recover(const save_file *save) {
    return save->db.error == SQLITE_FULL || save->db.error == SQLITE_IOERR ||
           (save->db.error == SQLITE_CANTOPEN && !sqlite3_db_readonly(save->db.handle, "main"));
}

static bool refuse_as_empty(save_file *save, reason *why) {
    return save_refuse(save, "it is empty. For a new career, delete it or name another file.", why);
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
        return refuse_as_empty(save, why);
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

// Escaped, and with "./", a name such as ":memory:" or "a?b" is not read as an instruction.
static void open_handle(save_file *save, const char *path, int flags, const char *parameters) {
    sqlite3_str *address = sqlite3_str_new(NULL);
    sqlite3_str_appendall(address, path_is_absolute(path) ? "file:" : "file:./");
    for (const char *at = path; *at; at++) {
        sqlite3_str_appendf(address, "%%%02x", (unsigned char)*at);
    }
    sqlite3_str_appendf(address, "?%s", parameters);
    save->db.error = sqlite3_open_v2(sqlite3_str_value(address), &save->db.handle,
                                     flags | SQLITE_OPEN_URI, NULL);
    sqlite3_free(sqlite3_str_finish(address));
    database_distrust(&save->db);
    // Closing would fold the log that a crash left into the file, even one that we refuse.
    sqlite3_db_config(save->db.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                      file_exists(save_log_path(path).text), NULL);
}

// The first connection stays, for its lock and to write with.
static bool read_only(save_file *save, const char *path, bool with_log, reason *why) {
    save->for_writing = save->db.handle;
    save->is_damaged = false;
    char unlocked[32]; // each of SQLite's file systems has a twin that takes no locks
    text_format(unlocked, sizeof unlocked, "vfs=%s-none", sqlite3_vfs_find(NULL)->zName);
    open_handle(save, path, SQLITE_OPEN_READONLY, with_log ? unlocked : "immutable=1");
    return inspect(save, why);
}

static bool connect(save_file *save, const char *path, reason *why) {
    file_facts file = file_inspect(path);
    // Before SQLite sees it, which deletes the log of an empty file.
    if (file.is_ordinary && file.bytes == 0) {
        return refuse_as_empty(save, why);
    }
    if (file.exists && (!file.is_ordinary || file.bytes < SMALLEST_DATABASE_BYTES)) {
        save->db.error = SQLITE_NOTADB;
        return save_refuse(save, "", why);
    }
    bool has_log = file_exists(save_log_path(path).text);
    open_handle(save, path, SQLITE_OPEN_READWRITE, "");
    if (save->db.error) {
        return save_refuse(save, "", why);
    }
    if (sqlite3_db_readonly(save->db.handle, "main")) { // so it can't be locked
        return read_only(save, path, has_log && !save->has_stale_log, why);
    }
    reason cause;
    bool sound = inspect(save, &cause);
    // SQLite makes a log even to read, which a write-protected folder or a full disk may refuse.
    bool can_make_no_log =
        !has_log && (save->db.error == SQLITE_CANTOPEN || save->db.error == SQLITE_READONLY);
    if (can_make_no_log || (save->has_stale_log && save->db.error != SQLITE_BUSY)) {
        return read_only(save, path, false, why);
    }
    return sound || REFUSE(why, "%s", cause.text);
}

save_file *save_new(const char *path) {
    save_file *save = NEW(save_file);
    save->path = memory_copy_text(path);
    return save;
}

bool save_connect(save_file *save, log_choice log, reason *why) {
    save_abandon(save);
    save->version = 0;
    save->has_stale_log = log == LOG_IGNORED;
    return connect(save, save->path, why);
}

save_file *save_open(const char *path, reason *why) {
    save_file *save = save_new(path);
    if (!connect(save, path, why)) {
        save_close(save);
        return NULL;
    }
    return save;
}

bool save_is_in_use(const char *path, reason *why) {
    save_file *save = save_new(path);
    bool in_use = !connect(save, path, why) && save->db.error == SQLITE_BUSY;
    save_close(save);
    return in_use;
}

static void close_untouched(sqlite3 *handle) {
    if (handle) {
        sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        sqlite3_close(handle);
    }
}

void save_abandon(save_file *save) {
    close_untouched(save->db.handle);
    close_untouched(save->for_writing);
    *save = (save_file){.path = save->path, .version = save->version};
}

bool save_reopen(save_file *save, const char *path, reason *why) {
    bool opened = connect(save, path, why);
    if (!opened) {
        save_abandon(save);
    }
    return opened;
}

bool save_prepare_to_write(save_file *save, reason *why) {
    if (save->for_writing && sqlite3_db_readonly(save->for_writing, "main")) {
        return REFUSE(why, "%s is read-only, so play could not be kept. Import it to play a copy.",
                      save->path);
    }
    if (save->has_stale_log) {
        if (!save_set_log_aside(save->path, why)) {
            return false;
        }
        save_abandon(save);
        if (!save_reopen(save, save->path, why)) {
            return false;
        }
    }
    if (save->for_writing) {
        sqlite3_close(save->db.handle);
        save->db.handle = save->for_writing;
        save->for_writing = NULL;
    }
    return true;
}

void save_close(save_file *save) {
    if (save) {
        sqlite3_close(save->db.handle);
        sqlite3_close(save->for_writing);
        free(save->path);
        free(save);
    }
}

// SQLite keeps it beside the file that a link leads to.
file_path save_log_path(const char *path) {
    return path_format("%s-wal", file_behind_links(path).text);
}

bool save_set_log_aside(const char *path, reason *why) {
    file_path log = save_log_path(path);
    file_path aside = path_unused(path_folder(log.text).text, path_name(log.text), "stale");
    return !file_exists(log.text) || file_move(log.text, aside.text, why);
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

// Two bytes of SQLite's header say whether a database has a log, which one in memory can't.
enum { HEADER_LOG_BYTES_AT = 18, WITHOUT_LOG = 1, WITH_LOG = 2 };

bool save_read_image(save_file *save, save_image *out, reason *why) {
    sqlite3_int64 size = 0;
    out->bytes = sqlite3_serialize(save->db.handle, "main", &size, 0);
    out->size = (size_t)size;
    return out->bytes || REFUSE(why, "%s can't be read.", save->path);
}

static void load_image(database *db, save_image image) {
    unsigned char *bytes = sqlite3_malloc64(image.size);
    if (!bytes) {
        db->error = SQLITE_NOMEM;
        return;
    }
    memcpy(bytes, image.bytes, image.size);
    memset(bytes + HEADER_LOG_BYTES_AT, WITHOUT_LOG, 2);
    sqlite3_int64 size = (sqlite3_int64)image.size;
    db->error = sqlite3_deserialize(db->handle, "main", bytes, size, size,
                                    SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
}

bool save_build_image(const char *path, save_image from, const save_batch *batch, save_image *out,
                      reason *why) {
    save_file *save = save_new(path);
    save->db.error = sqlite3_open(":memory:", &save->db.handle);
    database_distrust(&save->db);
    if (from.bytes && !save->db.error) {
        load_image(&save->db, from);
        save->version = (int)database_integer(&save->db, "PRAGMA user_version");
    }
    bool built = (!save->db.error || save_refuse(save, "", why)) && save_write(save, batch, why) &&
                 save_read_image(save, out, why);
    if (built) {
        memset(out->bytes + HEADER_LOG_BYTES_AT, WITH_LOG, 2);
    }
    save_close(save);
    return built;
}

bool save_create(const char *path, const save_batch *batch, reason *why) {
    save_image image = {0};
    bool made =
        save_build_image(path, (save_image){0}, batch, &image, why) &&
        (!file_exists(path) || REFUSE(why, "%s was just started by another Starjar.", path)) &&
        save_set_log_aside(path, why) && file_write(path, image.bytes, image.size, why);
    sqlite3_free(image.bytes);
    return made;
}

bool save_copy(save_file *save, const char *path, reason *why) {
    save_image image = {0};
    // A log that another save left under this name would be played into the copy.
    bool copied = save_read_image(save, &image, why) &&
                  (!file_exists(save_log_path(path).text) ||
                   REFUSE(why, "%s is open, or was left by a crash. Choose another name.", path)) &&
                  file_write(path, image.bytes, image.size, why);
    sqlite3_free(image.bytes);
    return copied;
}
