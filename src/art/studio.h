// Fonts, and a store of pictures that are rasterised once and then copied.
#pragma once

#include "art/shapes.h"

typedef struct art_studio art_studio;

art_studio *studio_open(void);
void studio_close(art_studio *studio);
// Call between frames: it forgets everything once the store has outgrown its budget.
void studio_tidy(art_studio *studio);
void studio_forget(art_studio *studio);

// Draws with the origin at the top left of a clear picture of this size.
typedef void (*art_sketch)(cairo_t *cairo, art_studio *studio, ui_point size, const void *subject);

typedef struct {
    art_sketch sketch;
    const void *subject;
    uint64_t key; // a hash of all that the sketch reads from its subject
} art_sprite;

void studio_stamp(art_studio *studio, cairo_t *cairo, ui_rect box, art_sprite sprite,
                  double opacity);
// Small stamps are quicker between these. The clip and the transform must stay as they are.
void studio_begin_batch(art_studio *studio, cairo_t *cairo);
void studio_end_batch(art_studio *studio);

typedef struct {
    int pixels;
    int weight; // 400 is regular and 700 bold
} art_font;

int studio_text_width(art_studio *studio, art_font font, const char *text);
// In the current source, from `x`, with its capitals centred on `middle`.
void studio_write(art_studio *studio, cairo_t *cairo, art_font font, const char *text, int x,
                  double middle);
// As outlines centred on a point, shrunk to `width` if need be, for pictures that are scaled.
void studio_write_fitted(art_studio *studio, cairo_t *cairo, art_font font, const char *text,
                         double x, double middle, double width);
