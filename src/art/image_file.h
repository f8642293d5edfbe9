// What Cairo writes, kept in memory.
#pragma once

#include "base/long_text.h"

#include <cairo.h>

// A cairo_write_func_t that adds to the long_text `file`.
cairo_status_t art_take_bytes(void *file, const unsigned char *bytes, unsigned count);

bool png_append(cairo_surface_t *image, long_text *file);
