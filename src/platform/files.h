// Reading and writing whole files, and finding where the game's own files are.
#pragma once

#include "base/reason.h"

typedef struct {
    char text[4096];
} file_path;

// Reads a file, or standard input for "-", and adds a NUL. The caller frees the result.
char *file_read(const char *path, size_t max_bytes, size_t *size, reason *why);

// The same for text, as UTF-8 with LF line ends, whether it was saved with a BOM, with CRLF, or as
// UTF-16 or UTF-32. Bytes that are no text at all are left for the parser to place.
char *file_read_text(const char *path, size_t max_bytes, reason *why);

// Replaces the file all at once, so that a crash leaves the old one or the new one.
bool file_write(const char *path, const void *bytes, size_t size, reason *why);

// Within one file system.
bool file_move(const char *from, const char *to, reason *why);

typedef struct {
    bool exists, is_ordinary;
    int64_t bytes, changed_ms;
} file_facts;

file_facts file_inspect(const char *path);
bool file_exists(const char *path);
bool file_is_folder(const char *path);
bool file_make_folders(const char *path, reason *why);

// A file in the folder of the running program.
file_path file_beside_program(const char *name);
// Something shipped with the game, such as "content/base", in a build or an installation.
file_path file_shipped(const char *name);
// A file in the player's XDG data folder.
bool file_of_player(const char *name, file_path *out, reason *why);
