// A frame's draw commands as pixels.
#pragma once

#include "art/context.h"
#include "widgets/backend.h"
#include "widgets/preferences.h"

enum { PAINTER_FRAME_MS = 16, PAINTER_BAKING_US = 3000 };

typedef struct {
    art_context *art;
    ui_display display; // refers to the painter, which must therefore stay where it is
    int scale_percent;  // the player's
    bool color_blind;
    // The back end sets these before it resizes. A point is `density` pixels; 0 counts as 1.
    double density;
    bool touch; // fingers work it, and not a mouse
    // If the back end has called art_hurry: the last frame made do with stretched pictures, and
    // another should follow even if nothing changes.
    bool behind;
} art_painter;

void painter_open(art_painter *painter, int width, int height);
void painter_close(art_painter *painter);
// Everything is designed at 1280×720, and scales from there. For fingers, or where that would
// make it too small, the layout is compact, and a pixel of the design is a point or more.
void painter_resize(art_painter *painter, int width, int height);
// Takes up the scale and the palette. True if either changed, and all must be laid out and painted
// again.
bool painter_follow(art_painter *painter, const preferences *chosen);

// Paints the commands that reach into `region`, and nothing outside it.
void painter_paint(art_painter *painter, cairo_t *cairo, draw_list drawing,
                   const cairo_region_t *region);
// Saves what was painted as a PNG, and tells the player.
void painter_save_screenshot(cairo_surface_t *picture, ui_context *ui);
// A command's box, with room for what may overhang it.
ui_rect painter_reach(const draw_command *command);

// Finds the parts of the screen that a frame has changed, so that only they are painted again.

// A hash of what was drawn on each patch of the screen. Zeroed, everything counts as changed.
typedef struct {
    ui_point size;
    uint64_t *patches;
} damage_map;

// The caller destroys the region.
cairo_region_t *painter_damage(const art_painter *painter, damage_map *map, draw_list drawing);
void damage_forget(damage_map *map);
