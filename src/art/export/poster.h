// The layout of an exported picture: a heading, the floor, and a row of scores.
#pragma once

#include "art/export/design_run.h"

typedef struct {
    art_context *art;
    const design_run *run;
    ui_point size;
    double scale;                  // of the texts, and the space around them
    ui_rect heading, floor, cards; // the first and last are empty without a caption
    floor_view view;
    ui_point corner; // the tile of the view at which the design starts
} poster;

poster poster_lay_out(art_context *art, const design_run *run);
// Everything but the floor, which is all that changes from one frame to the next.
void poster_paint_frame(const poster *sheet, cairo_t *cairo);
// With `arrivals`, which is kept from frame to frame, items pop as machines take them.
void poster_paint_floor(const poster *sheet, cairo_t *cairo, int time_ms, floor_arrivals *arrivals);

// The words on an exported picture: the design's name, who made it and for what, and its scores.

// Printable, and never empty.
reason caption_name(const factory_design *design);
// The scores in a sentence, for those who can't see the picture.
reason caption_summary(const design_run *run);
void caption_paint(const poster *sheet, cairo_t *cairo);

// Runs the poster's design on, and appends the file.
bool gif_write(const poster *sheet, design_run *run, long_text *bytes);
