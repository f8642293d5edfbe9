// The plainest line for a good, and a place to build it: a supply and a belt for each input, the
// machine, a belt and a chest, with solar panels where the plot is short of power.
#pragma once

#include "factory/edit.h"
#include "world/world.h"

typedef struct {
    place_id place;
    int32_t plot; // its number there
    money lease;  // 0 if it is the player's already
    bool leased;
    money cost;        // of the parts; on a plot yet to be leased, at their listed prices
    floor_edit *edits; // an stb_ds array, which the caller frees
} starter_line;

// The world where `product` is made, or else one with a plot, home first. NO_ID if there is none.
place_id starter_line_works(const content *data, const player *captain, item_id product);

// On the plot of that world where it comes cheapest. A line that makes `item` on the way to another
// `product` stops while there is plenty, and so does one for science.
bool starter_line_plan(const world *game, const player *captain, item_id item, item_id product,
                       starter_line *out, reason *why);
