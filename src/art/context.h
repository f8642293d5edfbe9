// Fonts, and a store of pictures that are rasterised once and then copied.
#pragma once

#include "art/shapes.h"

typedef struct art_context art_context;

art_context *art_open(void);
void art_close(art_context *art);
// Call between frames: it forgets everything once the store has outgrown its budget.
void art_tidy(art_context *art);
void art_forget(art_context *art);

// An SVG gets shapes and outlines where a screen gets pixels.
bool art_is_vector(cairo_t *cairo);

// Draws with the origin at the top left of a clear picture of this size.
typedef void (*art_sketch)(cairo_t *cairo, art_context *art, ui_point size, const void *subject);

typedef struct {
    art_sketch sketch;
    const void *subject;
    uint64_t key; // a hash of all that the sketch reads from its subject
} art_sprite;

void art_stamp(art_context *art, cairo_t *cairo, ui_rect box, art_sprite sprite, double opacity);
// Small stamps are quicker between these. The clip and the transform must stay as they are.
void art_begin_batch(art_context *art, cairo_t *cairo);
void art_end_batch(art_context *art);

typedef struct {
    int pixels;
    int weight; // 400 is regular and 700 bold
} art_font;

int art_text_width(art_context *art, art_font font, const char *text);
// In the current source, from `x`, with its capitals centred on `middle`.
void art_write(art_context *art, cairo_t *cairo, art_font font, const char *text, int x,
               double middle);
// As outlines centred on a point, shrunk to `width` if need be, for pictures that are scaled.
void art_write_fitted(art_context *art, cairo_t *cairo, art_font font, const char *text, double x,
                      double middle, double width);
