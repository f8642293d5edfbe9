#define STB_DS_IMPLEMENTATION
#include "base/memory.h"

static void *or_abort(void *block) {
    if (!block) {
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return or_abort(calloc(MAX(count, 1), MAX(size, 1)));
}

void *memory_resize(void *block, size_t size) {
    return or_abort(realloc(block, MAX(size, 1)));
}

void *memory_copy(const void *block, size_t size) {
    void *copy = memory_resize(NULL, size);
    return size ? memcpy(copy, block, size) : copy;
}

char *memory_copy_text(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}
