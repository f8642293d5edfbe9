// Noticing that another program has changed a file.
#pragma once

#include "base/base.h"

// All zero where there is no file.
typedef struct {
    uint64_t device, inode, bytes, changed_ns;
} file_stamp;

file_stamp file_stamp_of(const char *path);
// Whether both are of one file, whatever was written to it in between.
bool file_stamp_same_file(file_stamp a, file_stamp b);
bool file_stamp_equal(file_stamp a, file_stamp b);
