#include "store/mirror.h"

#include "base/hash.h"
#include "platform/files.h"
#include "platform/paths.h"

// The log is folded into the file at half a megabyte. SQLite would wait for four.
enum { LOG_PAGES = 128 };

// A log's header holds random bytes, which tell it from another's even if its date has changed.
static uint64_t read_log_id(const char *path) {
    char header[32] = {0};
    FILE *log = file_is_ordinary(path) ? fopen(path, "rbe") : NULL;
    size_t size = log ? fread(header, 1, sizeof header, log) : 0;
    if (log) {
        fclose(log);
    }
    return hash_bytes(0, header, size);
}

static void stamp_log(save_mirror *self, file_stamp log) {
    self->log = log;
    self->log_id = read_log_id(self->log_place.text);
}

static void stamp_files(save_mirror *self) {
    self->log_place = save_log_path(self->place.text);
    self->file = file_stamp_of(self->place.text);
    stamp_log(self, file_stamp_of(self->log_place.text));
}

// After a write of ours, which can't account for another file in the log's place.
static void renew_log_stamp(save_mirror *self) {
    file_stamp log = file_stamp_of(self->log_place.text);
    if (file_stamp_same_file(log, self->log) || !self->log.inode) {
        stamp_log(self, log);
    }
}

static bool file_is_ours(const save_mirror *self) {
    return file_stamp_equal(self->file, file_stamp_of(self->place.text));
}

bool mirror_matches_disk(const save_mirror *self) {
    return self->save->db.handle && file_is_ours(self) &&
           file_stamp_equal(self->log, file_stamp_of(self->log_place.text));
}

void mirror_free(save_mirror *self) {
    sqlite3_free(self->image.bytes);
    save_batch_free(&self->since);
}

static void start_from(save_mirror *self, save_image image) {
    mirror_free(self);
    self->image = image;
}

bool mirror_start(save_mirror *self, save_file *save, reason *why) {
    // From the root, since the working folder may be the one that is moved.
    file_path folder = file_behind_links(path_folder(save->path).text);
    *self = (save_mirror){save, .place = path_format("%s/%s", folder.text, path_name(save->path))};
    stamp_files(self);
    return save_read_image(save, &self->image, why);
}

// The file may grow by as much as the log when that is folded in.
static bool disk_is_tight(const save_mirror *self) {
    return folder_free_bytes(self->place.text) < 4 * (int64_t)MAX(self->log.bytes, 64 * 1024);
}

// The log then starts again, and keeps its room, which is faster, unless the disk needs that.
// A failure leaves it as it is, to be tried again after the next write.
static bool fold_log(save_mirror *self) {
    save_image image = {0};
    if (!save_read_image(self->save, &image, NULL) || !mirror_matches_disk(self)) {
        sqlite3_free(image.bytes);
        return false;
    }
    start_from(self, image);
    int mode = disk_is_tight(self) ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_PASSIVE;
    bool folded = !sqlite3_wal_checkpoint_v2(self->save->db.handle, "main", mode, NULL, NULL);
    file_stamp file = file_stamp_of(self->place.text);
    self->file = file_stamp_same_file(file, self->file) ? file : self->file;
    renew_log_stamp(self);
    return folded;
}

static bool write_and_stamp(save_mirror *self, const save_batch *batch, reason *why) {
    bool written = save_write(self->save, batch, why);
    if (self->has_written) {
        renew_log_stamp(self);
    } else { // the first write may start another log, or convert the file
        stamp_files(self);
    }
    return written;
}

static bool write_in_place(save_mirror *self, const save_batch *batch, reason *why) {
    bool has_old_log = !self->has_written && self->log.bytes;
    bool written = write_and_stamp(self, batch, why);
    if (!written && save_may_recover(self->save) && self->log.bytes && fold_log(self) &&
        self->save->db.error == SQLITE_FULL) {
        written = write_and_stamp(self, batch, why);
    }
    if (!written || !mirror_matches_disk(self)) {
        return false;
    }
    self->has_written = true;
    save_batch_add(&self->since, batch);
    if (has_old_log || self->save->log_pages >= LOG_PAGES || disk_is_tight(self)) {
        fold_log(self);
    }
    return true;
}

static bool holds_image(const char *path, save_image image) {
    file_facts file = file_inspect(path);
    size_t size = 0;
    char *bytes = file.is_ordinary && file.bytes == (int64_t)image.size
                      ? file_read(path, image.size, &size, NULL)
                      : NULL;
    bool same = bytes && size == image.size && memcmp(bytes, image.bytes, size) == 0;
    free(bytes);
    return same;
}

static file_path name_beside(const char *path, const char *word) {
    file_path name = path_format("%s (%s)", path_stem(path).text, word);
    return path_unused(path_folder(path).text, name.text, SAVE_EXTENSION);
}

// What is there may be someone's progress. It is moved whole, even if it is still being written.
static bool make_way(save_mirror *self, const char *path, reason *news, reason *why) {
    const char *name = path_name(self->save->path);
    file_path log = save_log_path(path);
    bool has_foreign_log = file_exists(log.text) && read_log_id(log.text) != self->log_id;
    if (!file_exists(path)) {
        reason_set(news, "%s was moved or deleted while open. It is back, with all your play.",
                   name);
    } else if (!file_is_ours(self) && (has_foreign_log || !holds_image(path, self->image))) {
        file_path aside = name_beside(path, "other copy");
        if (!file_move(path, aside.text, why)) {
            return false;
        }
        reason_set(news, "%s was replaced while open. Your play is kept, and the other file is %s.",
                   name, path_name(aside.text));
        if (has_foreign_log) {
            return file_move(log.text, save_log_path(aside.text).text, why);
        }
    }
    if (has_foreign_log) {
        return save_set_log_aside(path, why);
    }
    remove(log.text);
    return true;
}

// Two games that each took the name back would never stop, so the one that lost it gives way.
static void yield_name_if_in_use(save_mirror *self) {
    if (save_is_in_use(self->place.text, NULL)) {
        self->place = name_beside(self->place.text, "other game");
        reason_set(&self->news, "Another Starjar has opened a copy of %s, so this game is in %s.",
                   path_name(self->save->path), path_name(self->place.text));
        free(self->save->path);
        self->save->path = memory_copy_text(self->place.text);
    }
}

static bool put_back(save_mirror *self, const save_batch *batch, reason *why) {
    save_abandon(self->save);
    yield_name_if_in_use(self);
    file_path path = file_behind_links(self->place.text);
    file_path draft = path_format("%s.incoming", path.text);
    save_batch all = {0};
    save_batch_add(&all, &self->since);
    save_batch_add(&all, batch);
    save_image image = {0};
    reason cause;
    bool back = save_build_image(path.text, self->image, &all, &image, &cause) &&
                file_make_folders(path_folder(path.text).text, &cause) &&
                file_write(draft.text, image.bytes, image.size, &cause) &&
                make_way(self, path.text, &self->news, &cause) &&
                file_move(draft.text, path.text, &cause) &&
                save_reopen(self->save, path.text, &cause);
    save_batch_free(&all);
    if (!back) {
        remove(draft.text);
        sqlite3_free(image.bytes);
        return REFUSE(why, "%s was moved or replaced while open, and can't be written again. %s",
                      self->save->path, cause.text);
    }
    start_from(self, image);
    stamp_files(self);
    return true;
}

bool mirror_write(save_mirror *self, const save_batch *batch, reason *why) {
    if (mirror_matches_disk(self) && write_in_place(self, batch, why)) {
        return true;
    }
    return !mirror_matches_disk(self) && put_back(self, batch, why);
}
