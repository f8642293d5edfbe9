#include "store/kept.h"

#include "platform/paths.h"
#include "store/career.h"
#include "store/ranking.h"

typedef struct {
    save_task task; // first, so that the two can be cast
    save_progress progress;
    int run;
    file_path path;
} keeping;

static file_path start_of_name(const char *save_path) {
    return path_format("%s (run ", path_stem(save_path).text);
}

bool kept_career_is_named_for(const char *path, const char *save_path) {
    file_path start = start_of_name(save_path);
    return strncmp(path_stem(path).text, start.text, strlen(start.text)) == 0;
}

// A start that a crash cut short has left a copy, which this one replaces unless it was played on.
static file_path path_for_copy(save_file *save, int run) {
    file_path folder = path_folder(save->path);
    file_path name = path_format("%s%d)", start_of_name(save->path).text, run);
    file_path usual = path_format("%s/%s." SAVE_EXTENSION, folder.text, name.text);
    return file_exists(usual.text) && career_carries_on_from(save, usual.text)
               ? usual
               : path_unused(folder.text, name.text, SAVE_EXTENSION);
}

static bool copy_unranked(save_task *task, save_file *save, reason *why) {
    keeping *self = (keeping *)task;
    self->path = path_for_copy(save, self->run);
    save_batch change = {self->progress};
    if (ranking_read(&save->db).career[0]) {
        change.ranking = ranking_to_row(&(ranking){.refusal = {"It was left for a new run."}});
    }
    save_image whole = {0}, copy = {0};
    bool written = save_read_image(save, &whole, why) &&
                   save_build_image(self->path.text, whole, &change, &copy, why) &&
                   save_set_log_aside(self->path.text, why) &&
                   file_write(self->path.text, copy.bytes, copy.size, why);
    sqlite3_free(whole.bytes);
    sqlite3_free(copy.bytes);
    save_batch_free(&change);
    return written;
}

bool kept_career_write(save_writer *writer, save_progress progress, int run, file_path *out,
                       reason *why) {
    keeping job = {{copy_unranked}, progress, run};
    writer_add_task(writer, &job.task);
    writer_flush(writer, NULL);
    *out = job.path;
    return job.task.succeeded ||
           REFUSE(why, "The finished career can't be kept, so no new run was started. %s",
                  job.task.failure.text);
}
