// What a floor stands on: its world's look, and the kind of each tile.
#pragma once

#include "content/content.h"
#include "widgets/geometry.h"
#include "widgets/sounds.h"

// In the order of looks_of_grounds.
typedef enum {
    TERRAIN_BENCH,
    TERRAIN_CLOUDS,
    TERRAIN_DEEP,
    TERRAIN_DUNES,
    TERRAIN_FIELDS,
    TERRAIN_GARDEN,
    TERRAIN_ICE,
    TERRAIN_MOON,
    TERRAIN_NIGHT,
    TERRAIN_PLAIN,
    TERRAIN_RINGS,
    TERRAIN_COUNT
} terrain;

// A kind of landscape: a terrain, or one of the forms that TERRAIN_PLAIN takes after its world.
enum {
    BIOME_SULPHUR = TERRAIN_COUNT,
    BIOME_FLOES,
    BIOME_LAKES,
    BIOME_LAVA,
    BIOME_RUBBLE,
    BIOME_COUNT
};

// Zeroed, it is the test bench.
typedef struct {
    terrain look;
    uint32_t color;    // of its world, which it takes after; may be 0
    ui_rect plot;      // in the scene's tiles; if empty, all of the scene
    const char *tiles; // a ground_kind for each tile of the plot, or NULL if all are open
    uint32_t seed;     // for its scenery, so that no two plots have the same
    int pads;          // for ships, east of the plot
    int plain_biome;   // which form of TERRAIN_PLAIN, or 0
} floor_ground;

// The look is the plot's own, or else goes by the first rule, or else by the plot's world.
// Either of the last two may be NULL, and `rules` counts only if `plot` is.
floor_ground floor_ground_of(const content *data, const plot_def *plot, const plot_rules *rules);
int floor_biome(const floor_ground *ground);
// A colour of its biome, shifted as far as its world differs from the one that the biome is drawn
// for.
uint32_t floor_ground_tint(const floor_ground *ground, uint32_t color);
ui_rect floor_pad_tiles(const floor_ground *ground, int pad);
ui_rect floor_extent(const floor_ground *ground); // the tiles of the plot and its pads
// The same from the names that the map gives. The rule's kind may be empty.
floor_ground floor_ground_of_port(const char *kind_name, const char *world_look, uint32_t color);
ui_place floor_ground_sound(const floor_ground *ground);                // the bench has none
ground_kind floor_ground_at(const floor_ground *ground, ui_point tile); // open beyond the plot
uint32_t floor_ground_color(const floor_ground *ground);                // of its open tiles
