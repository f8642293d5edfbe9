// Fonts, and a store of pictures that are rasterised once and then copied.
#pragma once

#include "art/shapes.h"

typedef struct art_context art_context;

art_context *art_open(void);
void art_close(art_context *art);
// Call between frames: once the store has outgrown its budget, it drops what was used longest ago.
void art_tidy(art_context *art);
void art_forget(art_context *art);
size_t art_stored_bytes(const art_context *art);
// A key with no picture, which ages as pictures do.
void art_note(art_context *art, uint64_t key);
bool art_has_note(art_context *art, uint64_t key);

// An SVG gets shapes and outlines where a screen gets pixels.
bool art_is_vector(cairo_t *cairo);
ui_rect art_clip_bounds(cairo_t *cairo);

// Draws with the origin at the top left of a clear picture of this size.
typedef void (*art_sketch)(cairo_t *cairo, art_context *art, ui_point size, const void *subject);

typedef struct {
    art_sketch sketch;
    const void *subject;
    uint64_t key; // a hash of all that the sketch reads from its subject
    bool opaque;  // the sketch covers all of the picture
} art_sprite;

void art_stamp(art_context *art, cairo_t *cairo, ui_rect box, art_sprite sprite, double opacity);
// An opaque picture, baked at `size` and stretched over `place`. Only `part` of that is drawn.
void art_stretch(art_context *art, cairo_t *cairo, art_sprite sprite, ui_point size, ui_rect place,
                 ui_rect part);
// Stamps are many times quicker between these, even if the context is scaled. The clip must stay as
// it is.
void art_begin_batch(art_context *art, cairo_t *cairo);
void art_end_batch(art_context *art);

// A screen can't wait for many pictures to be baked. What can make do with an old picture tries for
// the new one in each frame, and is refused once the frame's allowance is spent.

void art_hurry(art_context *art, int microseconds); // sets that allowance; at first it is endless
bool art_is_hurried(const art_context *art);
bool art_is_baked(art_context *art, art_sprite sprite, ui_point size);
bool art_try_baking(art_context *art, art_sprite sprite, ui_point size); // true if it is baked now
// Between these nothing is drawn, and each stamp only tries baking. True if none was refused.
void art_begin_rehearsal(art_context *art, cairo_t *cairo);
bool art_end_rehearsal(art_context *art);
bool art_is_behind(const art_context *art); // something was refused in this frame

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
