// Draws the sprites of assets/art/, at any size.
#pragma once

#include "art/context.h"
#include "scenes/sprites.h"

ui_point art_sprite_size(sprite_id id); // of its frame, in the units of its sheet
// As shapes, in the units of its sheet, with the top left of its frame at (x, y). It is for
// sketches that put several sprites together, or write on one.
void art_draw_sprite(cairo_t *cairo, sprite_look look, double x, double y);
// Moves and scales the context so that the frame, drawn at (0, 0), fits the middle of that size.
void art_fit_sprite(cairo_t *cairo, sprite_id id, ui_point size);
// As large as fits the box, from a bitmap that is kept for each look and size.
void art_stamp_sprite(art_context *art, cairo_t *cairo, ui_rect box, sprite_look look,
                      double opacity);
