#include "store/writer.h"

#include "base/hash.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "platform/worker.h"

// A copy in memory of an open save. Other programs, such as sync tools, pay no heed to its lock:
// they replace, overwrite, move and delete the file and its log. Each write looks for that first,
// and if so makes the save again from this copy.

typedef struct {
    save_file *save;
    save_image image; // the save when its log was last folded in
    save_batch since; // and all that was written after that
    file_path place, log_place;
    file_stamp file, log; // as we left them
    uint64_t log_id;
    bool has_written;
    reason news; // for the player, of the last repair; the caller clears it
} save_mirror;

// The log is folded into the file at half a megabyte. SQLite would wait for four.
enum { LOG_PAGES = 128 };

// A log's header holds random bytes, which tell it from another's even if its date has changed.
static uint64_t read_log_id(const char *path) {
    char header[32] = {0};
    FILE *log = file_is_ordinary(path) ? file_open(path, FILE_TO_READ) : NULL;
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

// Whether the files under the save's name are as we left them.
static bool mirror_matches_disk(const save_mirror *self) {
    return self->save->db.handle && file_is_ours(self) &&
           file_stamp_equal(self->log, file_stamp_of(self->log_place.text));
}

static void mirror_free(save_mirror *self) {
    sqlite3_free(self->image.bytes);
    save_batch_free(&self->since);
}

static void start_from(save_mirror *self, save_image image) {
    mirror_free(self);
    self->image = image;
}

static bool mirror_start(save_mirror *self, save_file *save, reason *why) {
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

// Like save_write. Whatever else is found under the save's name is kept beside it.
static bool mirror_write(save_mirror *self, const save_batch *batch, reason *why) {
    if (mirror_matches_disk(self) && write_in_place(self, batch, why)) {
        return true;
    }
    return !mirror_matches_disk(self) && put_back(self, batch, why);
}

// The writer.

enum { LOOK_EVERY_MS = 1000 }; // at the files, while there is nothing to write

struct save_writer {
    save_mirror mirror;
    worker *worker; // whose lock guards all below
    save_batch waiting;
    save_task **tasks;
    bool has_work, failed;
    reason failure, news;
};

static void write_waiting(save_writer *writer) {
    worker_lock(writer->worker);
    save_batch batch = writer->waiting;
    save_task **tasks = writer->tasks;
    writer->waiting = (save_batch){.progress = batch.progress};
    writer->tasks = NULL;
    writer->has_work = false;
    worker_unlock(writer->worker);

    reason why = {""};
    bool written = mirror_write(&writer->mirror, &batch, &why);
    if (written) {
        why.text[0] = '\0';
        save_batch_free(&batch);
    }
    for (int i = 0; i < LENGTH(tasks); i++) {
        save_task *task = tasks[i];
        task->failure = why;
        task->succeeded = written && task->run(task, writer->mirror.save, &task->failure);
    }

    worker_lock(writer->worker);
    if (!written) {
        save_batch_add(&batch, &writer->waiting);
        save_batch_free(&writer->waiting);
        writer->waiting = batch;
    } else if (writer->mirror.news.text[0]) {
        writer->news = writer->mirror.news;
        writer->mirror.news.text[0] = '\0';
    }
    for (int i = 0; i < LENGTH(tasks); i++) {
        tasks[i]->done = true;
    }
    arrfree(tasks);
    writer->failed = !written;
    writer->failure = why;
    worker_unlock(writer->worker);
}

// A save that was deleted must not wait for the next command, which a crash may forestall.
static int step(void *context) {
    save_writer *writer = context;
    worker_lock(writer->worker);
    bool has_work = writer->has_work, failed = writer->failed;
    worker_unlock(writer->worker);
    if (has_work || (!failed && !mirror_matches_disk(&writer->mirror))) {
        write_waiting(writer);
    }
    return LOOK_EVERY_MS;
}

static void free_writer(save_writer *writer) {
    save_batch_free(&writer->waiting);
    mirror_free(&writer->mirror);
    free(writer);
}

save_writer *writer_start(save_file *save, save_batch first, reason *why) {
    save_writer *writer = NEW(save_writer);
    writer->waiting = first;
    bool started = mirror_start(&writer->mirror, save, &writer->failure);
    writer->failed = !started || !mirror_write(&writer->mirror, &first, &writer->failure);
    if (!writer->failed) {
        save_batch_free(&writer->waiting);
    } else if (!started || !save_may_recover(save)) {
        reason_set(why, "%s", writer->failure.text);
        free_writer(writer);
        return NULL;
    }
    writer->worker = worker_new(step, NULL, writer);
    worker_wake(writer->worker);
    return writer;
}

void writer_stop(save_writer *writer) {
    worker_wait(writer->worker);
    worker_free(writer->worker);
    free_writer(writer);
}

void writer_submit(save_writer *writer, save_batch batch) {
    worker_lock(writer->worker);
    save_batch_add(&writer->waiting, &batch);
    save_batch_free(&batch);
    writer->has_work = true;
    worker_unlock(writer->worker);
    worker_wake(writer->worker);
}

void writer_add_task(save_writer *writer, save_task *task) {
    worker_lock(writer->worker);
    task->done = false;
    arrput(writer->tasks, task); // NOLINT(bugprone-sizeof-expression): an array of pointers
    writer->has_work = true;
    worker_unlock(writer->worker);
    worker_wake(writer->worker);
}

bool writer_has_done(save_writer *writer, const save_task *task) {
    worker_lock(writer->worker);
    bool done = task->done;
    worker_unlock(writer->worker);
    return done;
}

bool writer_is_healthy(save_writer *writer, reason *why) {
    worker_lock(writer->worker);
    bool healthy = !writer->failed || REFUSE(why, "%s", writer->failure.text);
    worker_unlock(writer->worker);
    return healthy;
}

bool writer_take_news(save_writer *writer, reason *out) {
    worker_lock(writer->worker);
    bool any = writer->news.text[0];
    if (any) {
        *out = writer->news;
        writer->news.text[0] = '\0';
    }
    worker_unlock(writer->worker);
    return any;
}

bool writer_flush(save_writer *writer, reason *why) {
    worker_wait(writer->worker);
    return writer_is_healthy(writer, why);
}
