// A day's ground: its shape, and where its supplies, deposits and chest stand.
#pragma once

#include "challenge/daily/plan.h"

enum {
    SITE_MAX_WIDTH = 24,
    SITE_MAX_HEIGHT = 14,
    SITE_MAX_TILES = SITE_MAX_WIDTH * SITE_MAX_HEIGHT
};

typedef struct {
    int width, height;
    char ground[SITE_MAX_TILES]; // a ground_kind for each tile, row by row
    deposit_def deposits[PLAN_MAX_SOURCES];
    factory_part
        fixed[PLAN_MAX_SOURCES + ORDER_MAX_PRODUCTS]; // a chest for each target comes first
    int deposit_count, fixed_count;
} day_site;

static inline bool site_contains(const day_site *site, floor_tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < site->width && tile.y < site->height;
}

static inline int tiles_apart(floor_tile a, floor_tile b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// With about `room` open tiles, and that share of its walls worn away. False if what the plan needs
// finds no place.
bool site_draw(const content *data, const day_theme *theme, const day_plan *plan, uint64_t seed,
               int room, int worn_percent, day_site *out);
item_id site_deposit_at(const day_site *site, floor_tile tile); // or NO_ID
