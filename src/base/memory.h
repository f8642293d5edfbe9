// Allocation that never returns NULL, and growable arrays (stb_ds: arrput, arrlen, arrfree).
// Inputs are bounded before anything is allocated for them, so running out of memory is fatal.
#pragma once

#include "base/base.h"

#define RETURNS_MEMORY __attribute__((returns_nonnull, warn_unused_result))

RETURNS_MEMORY void *memory_zeroed(size_t count, size_t size);
RETURNS_MEMORY void *memory_resize(void *block, size_t size);
RETURNS_MEMORY void *memory_copy(const void *block, size_t size);
RETURNS_MEMORY char *memory_copy_text(const char *text);

#define NEW(type) ((type *)memory_zeroed(1, sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)memory_zeroed((size_t)(count), sizeof(type)))

#define STBDS_REALLOC(context, block, size) memory_resize(block, size)
#define STBDS_FREE(context, block) free(block)
#include <stb/stb_ds.h>

#define LENGTH(array) ((int)arrlen(array))

// In place of stb_ds's arrins, which fails -Wconversion. Each argument is read more than once.
#define INSERT(array, at, value)                                        \
    do {                                                                \
        arrput(array, value);                                           \
        memmove(&(array)[(at) + 1], &(array)[at],                       \
                (arrlenu(array) - 1 - (size_t)(at)) * sizeof *(array)); \
        (array)[at] = (value);                                          \
    } while (0)
