// The signs that tell parts apart, each in a tile of 48 units about the origin.
#pragma once

#include "art/art.h"

// `phase` runs from 0 to 1 through a working machine's motion. Parts that carry items face east.
void art_emblem(cairo_t *cairo, const placed_part *part, double phase);
// The pistons, burners or pipes that fill a long machine on both sides of its emblem.
void art_works(cairo_t *cairo, const placed_part *part, double phase);
uint32_t art_trim(const placed_part *part); // 0 for a part that has none
