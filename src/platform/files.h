// Whole files and folders: reading, writing, listing, and noticing changes.
#pragma once

#include "base/arena.h"
#include "base/reason.h"

typedef struct {
    char text[4096];
} file_path;

typedef enum { FILE_TO_READ, FILE_TO_REPLACE, FILE_TO_CREATE } file_purpose;

// For bytes, and not handed on to other programs. A file that is to be created must be new.
FILE *file_open(const char *path, file_purpose purpose);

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
    bool exists, is_ordinary, is_folder;
    int64_t bytes, changed_ms;
} file_facts;

file_facts file_inspect(const char *path);
bool file_exists(const char *path);
// Whether it is an ordinary file. Reading anything else, such as a pipe, may never end.
bool file_is_ordinary(const char *path);
bool file_is_folder(const char *path);
bool file_make_folders(const char *path, reason *why);

// Files that only their owner may read, such as a sign-in's token.

// As file_write, with mode 0600 from the first byte on. Makes the folders that it lacks.
bool file_write_private(const char *path, const char *text, reason *why);

// Noticing that another program has changed a file.

// All zero where there is no file.
typedef struct {
    uint64_t device, inode, bytes, changed_ns;
} file_stamp;

file_stamp file_stamp_of(const char *path);
// Whether both are of one file, whatever was written to it in between.
bool file_stamp_same_file(file_stamp a, file_stamp b);
bool file_stamp_equal(file_stamp a, file_stamp b);

// Folders, listed in an order that is the same on every computer.

// Appends to a growable array the path of everything in the folder that is not hidden.
bool folder_list(arena *pool, const char *folder, const char ***paths, reason *why);

// On the disk that holds this path; INT64_MAX if that is not known.
int64_t folder_free_bytes(const char *path);

// Whether two paths lead to one file or folder.
bool folder_same(const char *a, const char *b);
