// What the painters of the ground share. It is drawn in square patches, each of which is kept as a
// bitmap. Within a patch a tile is 40 units, as in the sheets, from the plot's north-west corner.
#pragma once

#include "art/floor.h"

enum { TILE = 40 };
enum { MOST_PATCH_TILES = 64, PATCH_MARGIN = 2, PATCH_SPAN = MOST_PATCH_TILES + 2 * PATCH_MARGIN };

// What a tile is, as a sum of these.
enum {
    IS_LAND = 1,
    IS_SKY = 2,
    IS_OPEN = 4, // to build on
    IS_DOMED = 8,
    IS_PAD = 16, // a plot's own, for chests
    IS_ROCK = 32,
    IS_HEDGE = 64,
    IS_PLOT = 128,
};

typedef struct {
    art_context *art;
    cairo_t *cairo;
    const floor_picture *floor;
    floor_ground ground; // moved so that its plot begins at (0, 0)
    ui_rect tiles;
    int pixels; // to a tile
    uint32_t color;
    unsigned kinds;                                 // of all its tiles together
    uint8_t kinds_by_tile[PATCH_SPAN * PATCH_SPAN]; // with its margin
} ground_patch;

// From 0 to 1, and always the same for that place on that ground.
double patch_chance(const ground_patch *patch, int x, int y, int purpose);
// With its middle at that point, in tiles. Its first three tints are shades of `stone`.
void patch_put(const ground_patch *patch, sprite_id id, uint32_t stone, double x, double y,
               double scale);

// landscape.c: the world that the plot lies in.
bool landscape_floats(const floor_ground *ground);
uint32_t landscape_stone(const floor_ground *ground);
uint32_t landscape_far_color(const floor_ground *ground);              // of most of it
unsigned landscape_kinds_at(const ground_patch *patch, ui_point tile); // beyond the plot
void landscape_draw_backdrop(const ground_patch *patch);               // covers the patch
void landscape_draw_marks(const ground_patch *patch);
void landscape_draw_scenery(const ground_patch *patch);

// ground_plot.c: all of a patch, once its other members are set.
void ground_draw_patch(ground_patch *patch);
