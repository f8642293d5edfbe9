// The player's folder of saves. A career there goes by its file's name.
#pragma once

#include "platform/files.h"

typedef struct {
    file_path path;
    int64_t played_ms, bytes;
} listed_save;

bool save_folder_path(file_path *out, reason *why);
// The last played first, as a growable array.
listed_save *save_folder_list(void);
// Likewise, the finished careers that new runs have left beside a save, wherever it is.
listed_save *save_folder_list_kept(const char *path);
// A career's name, or else the path of a save anywhere.
bool save_folder_find(const char *name_or_path, file_path *out, reason *why);
// For a new career: named after the captain, and never the same as another's.
bool save_folder_new_path(const char *name, file_path *out, reason *why);

// `to` may be a folder. It refuses to write over a file, and gives the one written.
bool save_folder_export(const char *path, const char *to, file_path *out, reason *why);
bool save_folder_import(const char *from, file_path *out, reason *why);
// Into the folder `deleted` among the saves, with its backups.
bool save_folder_remove(const char *path, reason *why);
