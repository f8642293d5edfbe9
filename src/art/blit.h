// Copying small pictures straight into an image's pixels. Cairo spends longer setting up each such
// copy than making it, and a crowded floor has thousands.
#pragma once

#include "widgets/geometry.h"

#include <cairo.h>

typedef struct {
    cairo_surface_t *image; // NULL where only Cairo can do it
    ui_rect clip;
} blit_target;

// It holds until the context's clip or transform changes.
blit_target blit_target_of(cairo_t *cairo);
// Lays an ARGB32 image over the target, to the very pixels that Cairo would give.
void blit(blit_target target, cairo_surface_t *picture, ui_point at);
