// Memory for things that die together, such as a pack's tables or a frame's text.
// A zeroed arena is ready to use.
#pragma once

#include "base/memory.h"

#include <stdarg.h>

typedef struct {
    struct arena_block *newest;
} arena;

RETURNS_MEMORY void *arena_zeroed(arena *pool, size_t count, size_t size);
RETURNS_MEMORY char *arena_text(arena *pool, const char *text, size_t length);
RETURNS_MEMORY PRINTF_LIKE(2) char *arena_format(arena *pool, const char *format, ...);
RETURNS_MEMORY char *arena_format_list(arena *pool, const char *format, va_list arguments);
void arena_free(arena *pool);

#define ARENA_ARRAY(pool, type, count) ((type *)arena_zeroed(pool, (size_t)(count), sizeof(type)))
