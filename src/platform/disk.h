// What files.c asks of a system. One that fails sets errno. Each system's disk.c also has the
// functions of files.h and paths.h that are no more than a call to it.
#pragma once

#include "platform/files.h"

extern const char disk_separators[]; // between the names in a path

// A descriptor to write bytes to, or -1. A private file must be new; any other is emptied.
int disk_create(const char *path, bool is_private);
bool disk_sync(int file);
void disk_sync_folder(const char *path);
bool disk_rename(const char *from, const char *to); // in place of any file that is there
void disk_make_folder(const char *path);
// Appends to a growable array the name of everything in the folder.
bool disk_list(arena *pool, const char *folder, const char ***names);

typedef struct {
    int bytes; // in each unit: 2 or 4, or 0 if the text is not wide
    bool big_endian;
} wide_encoding;

// The same text in UTF-8, and its new size; or NULL. It may spoil `bytes`.
char *disk_decode(char *bytes, size_t *size, wide_encoding encoding);
