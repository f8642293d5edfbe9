// Listing a folder, in an order that is the same on every computer.
#pragma once

#include "base/arena.h"
#include "base/reason.h"

// Appends to a growable array the path of everything in the folder that is not hidden.
bool folder_list(arena *pool, const char *folder, const char ***paths, reason *why);

// On the disk that holds this path; INT64_MAX if that is not known.
int64_t folder_free_bytes(const char *path);

// Whether two paths lead to one file or folder.
bool folder_same(const char *a, const char *b);
