// A save as one block of memory: for copies, and to make a file that appears whole.
#include "store/save.h"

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
