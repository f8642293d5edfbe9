// Copying and stretching bitmaps by hand. Cairo spends longer setting up a small copy than making
// it, and in a browser it has no vector instructions.
#pragma once

#include "widgets/geometry.h"

#include <cairo.h>

// The pixels of an image surface, RGB24 or ARGB32.
typedef struct {
    uint32_t *first;
    int pitch, width, height;
} bitmap;

bitmap bitmap_of(cairo_surface_t *image);

// Each lays `from` on `to` with its top left at `at`, and touches only `area`, which must lie
// within both.
void bitmap_copy(bitmap to, ui_rect area, bitmap from, ui_point at);
// To the very pixels that Cairo would give. `opacity` runs to 255.
void bitmap_blend(bitmap to, ui_rect area, bitmap from, ui_point at, int opacity);

// Copies `from`, smoothly stretched over `place`.
void bitmap_stretch(bitmap to, ui_rect area, bitmap from, ui_rect place);
