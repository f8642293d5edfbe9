// What each kind of world looks like from a floor. The sprites are in assets/art/landscape.svg and
// grounds.svg.
#pragma once

#include "scenes/floor_ground.h"
#include "scenes/sprites.h"

// One of a list of sprites, which ends with a scale of 0.
typedef struct {
    sprite_id sprite;
    double chance, scale;
    int pitch; // of a mark: there is at most one to each square of so many tiles
} strewing;

enum { SHORE_BANDS = 5 };

// A sea, south of the plot. Zeroed, there is none.
typedef struct {
    uint32_t bands[SHORE_BANDS]; // from the dry beach to the deep
    sprite_id beached, afloat;
} shore;

typedef struct {
    uint32_t light, shade; // of its ground, where the sun falls and where it doesn't
    uint32_t stone, accent;
    strewing marks[8];     // flat and faint, so they may lie where one builds
    strewing scenery[7];   // up to two tiles across, where one can't
    strewing landmarks[8]; // up to six
    shore sea;
} landform;

extern const landform landforms[BIOME_COUNT];
