#include "store/backups.h"

#include "platform/dates.h"
#include "platform/folders.h"
#include "platform/paths.h"
#include "store/career.h"

enum { MS_PER_DAY = 24 * 3600 * 1000 };

file_path backups_folder(const char *save_path) {
    return path_format("%s.backups", save_path);
}

// The name holds the time, since copying a folder may lose its files' dates.
file_path backups_path(const char *save_path, int64_t made_ms) {
    return path_format("%s/%s." SAVE_EXTENSION, backups_folder(save_path).text,
                       date_stamp(made_ms).text);
}

backup *backups_list(const char *save_path) {
    arena pool = {0};
    const char **paths = NULL;
    backup *found = NULL;
    folder_list(&pool, backups_folder(save_path).text, &paths, NULL);
    for (int i = LENGTH(paths) - 1; i >= 0; i--) {
        backup one = {path_format("%s", paths[i]), 0, file_inspect(paths[i]).bytes};
        if (date_read_stamp(path_name(paths[i]), &one.made_ms) &&
            text_equal(paths[i], backups_path(save_path, one.made_ms).text)) {
            arrput(found, one);
        }
    }
    arrfree(paths);
    arena_free(&pool);
    return found;
}

// Later than every other, whatever the computer's clock has done, so the newest is never dropped.
static int64_t next_time(const backup *kept, int64_t calendar_ms) {
    return kept ? MAX(calendar_ms, kept[0].made_ms + 1000) : calendar_ms;
}

static bool add(save_file *save, int64_t calendar_ms, reason *why) {
    backup *kept = backups_list(save->path);
    file_path path = backups_path(save->path, next_time(kept, calendar_ms));
    arrfree(kept);
    return file_make_folders(backups_folder(save->path).text, why) &&
           save_copy(save, path.text, why);
}

static void thin_out(const char *save_path) {
    backup *kept = backups_list(save_path);
    int days = 0;
    for (int i = BACKUPS_RECENT; i < LENGTH(kept); i++) {
        bool ends_a_day = kept[i].made_ms / MS_PER_DAY != kept[i - 1].made_ms / MS_PER_DAY;
        days += ends_a_day;
        if (!ends_a_day || days > BACKUPS_DAILY) {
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
        return true;
    }
    if (save_is_in_use(save_path, why)) {
        return false;
    }
    save_file *old = career_open_sound(save_path, NULL);
    if (!old) {
        return set_aside(save_path, calendar_ms, why);
    }
    bool kept = add(old, calendar_ms, why);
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
