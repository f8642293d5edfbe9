// The writers of each kind of file. Each appends to an stb_ds array of bytes.
#pragma once

#include "art/export/poster.h"

bool png_write(const poster *sheet, uint8_t **bytes);
bool svg_write(const poster *sheet, uint8_t **bytes);
// Runs the poster's design on.
bool gif_write(const poster *sheet, design_run *run, uint8_t **bytes);

static inline void bytes_append(uint8_t **bytes, const void *more, size_t count) {
    if (count) {
        memcpy(arraddnptr(*bytes, count), more, count);
    }
}
