#include "store/backups.h"

#include "platform/clock.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "store/career.h"

enum { MS_PER_DAY = 24 * 3600 * 1000, LONG_GAP_DAYS = 30, CALENDAR_SLACK_MS = 60 * 1000 };

file_path backups_folder(const char *save_path) {
    return path_format("%s.backups", save_path);
}

// The name holds the time, since copying a folder may lose its files' dates.
static file_path path_of(const char *save_path, int64_t made_ms, int64_t epoch) {
    return path_format("%s/%s%s%s." SAVE_EXTENSION, backups_folder(save_path).text,
                       date_stamp(made_ms).text, epoch ? "+" : "",
                       epoch ? format_digits(epoch).text : "");
}

static int newest_first(const void *left, const void *right) {
    const backup *a = left;
    const backup *b = right;
    return a->epoch != b->epoch ? (a->epoch < b->epoch) - (a->epoch > b->epoch)
                                : (a->made_ms < b->made_ms) - (a->made_ms > b->made_ms);
}

backup *backups_list(const char *save_path) {
    arena pool = {0};
    const char **paths = NULL;
    backup *found = NULL;
    folder_list(&pool, backups_folder(save_path).text, &paths, NULL);
    for (int i = 0; i < LENGTH(paths); i++) {
        const char *plus = strchr(path_name(paths[i]), '+');
        backup one = {path_format("%s", paths[i]), 0, file_inspect(paths[i]).bytes,
                      plus ? MIN(strtoll(plus, NULL, 10), INT32_MAX) : 0};
        if (date_read_stamp(path_name(paths[i]), &one.made_ms) &&
            text_equal(paths[i], path_of(save_path, one.made_ms, one.epoch).text)) {
            arrput(found, one);
        }
    }
    arrfree(paths);
    arena_free(&pool);
    if (found) {
        qsort(found, arrlenu(found), sizeof *found, newest_first);
    }
    return found;
}

bool backups_find_before(const char *save_path, int64_t calendar_ms, backup *out,
                         save_progress *progress) {
    backup *kept = backups_list(save_path);
    bool found = false;
    for (int i = 0; i < LENGTH(kept) && !found; i++) {
        save_file *save = save_open(kept[i].path.text, NULL);
        found = save && career_read_progress(save, progress) && progress->paid_until <= calendar_ms;
        *out = kept[i];
        save_close(save);
    }
    arrfree(kept);
    return found;
}

// It comes after every other, whatever the computer's clock has done, so it is never dropped.
static file_path next_path(const char *save_path, int64_t calendar_ms) {
    backup *kept = backups_list(save_path);
    int64_t last_ms = kept ? kept[0].made_ms : calendar_ms - 1000;
    int64_t epoch = kept ? kept[0].epoch : 0;
    arrfree(kept);
    return calendar_ms < last_ms - CALENDAR_SLACK_MS
               ? path_of(save_path, calendar_ms, epoch + 1)
               : path_of(save_path, MAX(calendar_ms, last_ms + 1000), epoch);
}

static bool add(save_file *save, int64_t calendar_ms, reason *why) {
    return file_make_folders(backups_folder(save->path).text, why) &&
           save_copy(save, next_path(save->path, calendar_ms).text, why);
}

// A long gap may be a wrong date. The first backup after it has all the play that came before.
static bool follows_a_gap(const backup *kept, int index) {
    return index + 1 == LENGTH(kept) ||
           (kept[index].made_ms - kept[index + 1].made_ms) / MS_PER_DAY >= LONG_GAP_DAYS;
}

static void thin_out(const char *save_path) {
    backup *kept = backups_list(save_path);
    int older = 0;
    for (int i = BACKUPS_RECENT; i < LENGTH(kept); i++) {
        bool ends_a_day = kept[i].made_ms / MS_PER_DAY != kept[i - 1].made_ms / MS_PER_DAY;
        bool wanted = ends_a_day || follows_a_gap(kept, i);
        older += wanted;
        if (!wanted || older > BACKUPS_DAILY) {
            remove(kept[i].path.text);
        }
    }
    arrfree(kept);
}

bool backups_roll(save_file *save, int64_t calendar_ms, reason *why) {
    backup *kept = backups_list(save->path);
    bool due = !kept || imaxabs(calendar_ms - kept[0].made_ms) >= BACKUP_EVERY_MS;
    arrfree(kept);
    if (!due) {
        return true;
    }
    if (!add(save, calendar_ms, why)) {
        return false;
    }
    thin_out(save->path);
    return true;
}

bool backups_keep_format(save_file *save, file_path *out) {
    file_path folder = backups_folder(save->path);
    *out = path_unused(folder.text, path_format("format-%d", save->version).text, SAVE_EXTENSION);
    // A read-only save won't be upgraded.
    return !sqlite3_db_readonly(save->for_writing ?: save->db.handle, "main") &&
           file_make_folders(folder.text, NULL) && save_copy(save, out->text, NULL);
}

static bool set_aside(const char *save_path, int64_t calendar_ms, reason *why) {
    file_path folder = backups_folder(save_path);
    file_path aside = path_unused(folder.text, date_stamp(calendar_ms).text, "damaged");
    file_path log = save_log_path(save_path);
    return file_make_folders(folder.text, why) &&
           (!file_exists(log.text) || file_move(log.text, save_log_path(aside.text).text, why)) &&
           file_move(save_path, aside.text, why);
}

static bool keep_what_is_there(const char *save_path, int64_t calendar_ms, reason *why) {
    if (!file_exists(save_path)) {
        return save_set_log_aside(save_path, why);
    }
    if (save_is_in_use(save_path, why)) {
        return false;
    }
    save_file *old = career_open_sound(save_path, NULL);
    if (!old) {
        return set_aside(save_path, calendar_ms, why);
    }
    bool kept =
        add(old, calendar_ms, why) && (!old->has_stale_log || save_set_log_aside(save_path, why));
    save_close(old);
    if (kept) {
        remove(save_log_path(save_path).text);
    }
    return kept;
}

bool backups_replace_save(const char *save_path, const char *source, int64_t calendar_ms,
                          reason *why) {
    // Copied first, so that a full disk stops this before the save is touched.
    file_path draft = path_format("%s.incoming", save_path);
    bool replaced = career_copy(source, draft.text, why) &&
                    keep_what_is_there(save_path, calendar_ms, why) &&
                    file_move(draft.text, save_path, why);
    remove(draft.text);
    return replaced;
}
