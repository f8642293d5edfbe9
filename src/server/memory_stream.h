#pragma once

#include "base/base.h"

// As open_memstream. Failure aborts, as running out of memory does.
static inline FILE *memory_stream(char **text, size_t *size) {
    FILE *stream = open_memstream(text, size);
    if (!stream) {
        abort();
    }
    return stream;
}
