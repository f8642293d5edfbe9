#include "base/arena.h"

#include <stdalign.h>

enum { BLOCK_BYTES = 16 * 1024 };

struct arena_block {
    struct arena_block *older;
    size_t used, capacity;
    alignas(max_align_t) char bytes[];
};

void *arena_zeroed(arena *pool, size_t count, size_t size) {
    assert(size == 0 || count <= SIZE_MAX / 2 / size);
    size_t bytes = (count * size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    struct arena_block *block = pool->newest;
    if (!block || block->capacity - block->used < bytes) {
        size_t capacity = MAX(bytes, BLOCK_BYTES);
        block = memory_zeroed(1, sizeof *block + capacity);
        block->older = pool->newest;
        block->capacity = capacity;
        pool->newest = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

char *arena_text(arena *pool, const char *text, size_t length) {
    return memcpy(arena_zeroed(pool, length + 1, 1), text, length);
}

char *arena_format_list(arena *pool, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    char *text = arena_zeroed(pool, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(arena *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_format_list(pool, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(arena *pool) {
    while (pool->newest) {
        struct arena_block *older = pool->newest->older;
        free(pool->newest);
        pool->newest = older;
    }
}
