// The layouts that a pack gives a plot: decoded, stood on the plot, and run there.
// The first is the ready-made line. The later ones are better, and players are never shown them.
#pragma once

#include "factory/analysis.h"
#include "factory/edit.h"

typedef struct plot_layout {
    factory_part *parts; // where they stand on the plot; an stb_ds array
    money cost;          // to build them all on the empty plot
    int32_t tier;        // the latest of its machines and recipes

    // With the plot's free power before any research, and no shortage of supplies.
    item_id product;     // of what it makes for its chests, the good that is worth most in all
    fraction rate;       // of that, a minute
    item_rate *supplied; // what it takes from the warehouse, a minute; an stb_ds array
} plot_layout;

// `index` is from 0. It takes milliseconds, so keep the result. It refuses a layout that can't be
// decoded, doesn't fit or makes nothing, and then there is nothing to free.
bool plot_layout_read(const content *data, const plot_def *land, int index, plot_layout *out,
                      reason *why);
void plot_layout_free(plot_layout *layout);
// Only its parts, without running them: an stb_ds array, or NULL if it is refused.
factory_part *plot_layout_parts(const content *data, const plot_def *land, int index, reason *why);

// The same, read once and kept for as long as the engine. NULL if the plot has no such layout, or
// it is refused.
const plot_layout *plot_layout_get(factory_engine *engine, const plot_def *land, int index);

floor_edit *plot_layout_edits(const plot_layout *layout); // that build it; an stb_ds array
// Whether the floor has these parts and no others.
bool plot_layout_is_built(const plot_layout *layout, const factory_floor *floor);
