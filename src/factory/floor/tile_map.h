// A number for each of some tiles, anywhere within the limits. Zeroed, it is empty.
#pragma once

#include "factory/part.h"

typedef struct {
    struct tile_slot *slots;
    int bits, count;
} tile_map;

int tile_map_get(const tile_map *map, floor_tile tile); // or NO_ID
void tile_map_set(tile_map *map, floor_tile tile, int value);
void tile_map_free(tile_map *map);

// Whether a part could reach it. Farther tiles have no key.
static inline bool tile_within_limits(floor_tile tile) {
    return MIN(tile.x, tile.y) > -32000 && MAX(tile.x, tile.y) < 32000;
}

// Orders tiles by y and then x, and is never 0.
static inline uint32_t tile_key(floor_tile tile) {
    return (uint32_t)(tile.y + 32768) << 16 | (uint32_t)(tile.x + 32768);
}
