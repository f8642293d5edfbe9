// Finds the parts of the screen that a frame has changed, so that only they are painted again.
#pragma once

#include "art/paint.h"

// A hash of what was drawn on each patch of the screen. Zeroed, everything counts as changed.
typedef struct {
    ui_point size;
    uint64_t *patches;
} damage_map;

// The caller destroys the region.
cairo_region_t *damage_since_last(damage_map *map, ui_point size, draw_list drawing);
void damage_forget(damage_map *map);
