// Rolling copies of a save, in the folder SAVE.backups beside it.
#pragma once

#include "store/save.h"

enum {
    BACKUP_EVERY_MS = 15 * 60 * 1000,
    BACKUPS_RECENT = 4, // the newest are always kept,
    BACKUPS_DAILY = 4,  // and the last of so many earlier days
};

typedef struct {
    file_path path;
    int64_t made_ms, bytes;
    int64_t epoch; // goes up whenever the calendar has gone back, so dates need not be in order
} backup;

file_path backups_folder(const char *save_path);
// Newest first, as a growable array.
backup *backups_list(const char *save_path);
// The newest whose time has not been paid past this date, and how far it had got.
bool backups_find_before(const char *save_path, int64_t calendar_ms, backup *out,
                         save_progress *progress);

// Adds one, unless the newest is younger than BACKUP_EVERY_MS, and drops those no longer wanted.
bool backups_roll(save_file *save, int64_t calendar_ms, reason *why);

// Copies a save that is about to be upgraded, under a name that is never dropped.
bool backups_keep_format(save_file *save, file_path *out);

// Puts a copy of `source` where a save is. Nothing is lost: what was there becomes the newest
// backup, or if it is damaged, is set aside in the same folder.
bool backups_replace_save(const char *save_path, const char *source, int64_t calendar_ms,
                          reason *why);
