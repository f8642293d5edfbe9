// A puzzle in the form that the search asks about most quickly: its tiles, the parts and recipes
// on offer, and which parts join. Nothing in it changes during a search.
#pragma once

#include "challenge/puzzle.h"

enum {
    RATE_UNIT = 240, // one a minute. The fastest belt's load then fits in 16 bits
    RATE_SLACK = 8,  // what rounding may leave unmet
    SITE_MAX_RECIPES = 32,
    SITE_MAX_ITEMS = 48,
    SITE_MAX_SIZES = 4, // of machine for one recipe
    SITE_MAX_BELTS = 8,
    SHAPE_COUNT = (int)PART_KIND_COUNT * DIR_COUNT,
};

// A kind of part and the way that it faces, in one number.
static inline int shape_of(part_kind kind, int dir) {
    return (int)kind * DIR_COUNT + dir;
}
static inline part_kind shape_kind(int shape) {
    return (part_kind)(shape / DIR_COUNT);
}
static inline int shape_dir(int shape) {
    return shape % DIR_COUNT;
}
static inline int reverse(int dir) {
    return dir ^ 2;
}
static inline bool is_upright(int dir) {
    return dir & 1;
}

typedef struct {
    int16_t x, y;
    int16_t deposit; // an item, or NO_ID
    int16_t region;  // belts and tunnels can't leave it; only trains can
    int16_t fixed;   // in the puzzle's fixed parts, or NO_ID
    bool open;       // anything may be built here
    bool carries;    // it is open, or has a fixed belt or the like
    bool takes_track, stops_tunnels;
} site_tile;

typedef struct {
    int item; // in the site's items
    int count;
} site_amount;

typedef struct {
    recipe_id id;
    site_amount inputs[CONTENT_MAX_RECIPE_ITEMS], outputs[CONTENT_MAX_RECIPE_ITEMS];
    int input_count, output_count;
    machine_id sizes[SITE_MAX_SIZES]; // the machines on offer for it, fastest first
    int size_count;
    part_kind kind;
    int room;                         // for a miner, the tiles of its deposits
    const rule_def *yields, *seasons; // the rules that its machines are under, or NULL
} site_recipe;

typedef struct {
    item_id id;
    int64_t supplied; // the most that the fixed supplies bring
    int target;       // a minute, or 0
} site_item;

typedef struct {
    const content *data;
    const puzzle_def *puzzle;

    // Tiles are numbered row by row, with a closed border all round.
    site_tile *tiles;
    int tile_count, stride, step[DIR_COUNT];
    int *ore; // a growable array: the open tiles that have a deposit
    int region_count;

    machine_id cheapest[PART_KIND_COUNT]; // on offer, or NO_ID
    machine_id belts[SITE_MAX_BELTS];     // and mergers, which can stand in for them
    int belt_count;
    int reach; // the furthest that an exit can be from its entrance, or 0
    bool sideways;
    const rule_def *foam;
    uint8_t faces[PART_KIND_COUNT];          // the ways that it may face, as bits
    uint8_t joins[SHAPE_COUNT][SHAPE_COUNT]; // the headings by which one gives to the other

    site_recipe recipes[SITE_MAX_RECIPES]; // those whose ingredients can be had
    site_item items[SITE_MAX_ITEMS];
    int recipe_count, item_count;
} solver_site;

solver_site *site_new(const content *data, const puzzle_def *puzzle);
void site_free(solver_site *site);

// NO_ID if it is off the map.
static inline int site_tile_at(const solver_site *site, int x, int y) {
    bool on_map = MIN(x, y) >= 0 && x < site->puzzle->map.width && y < site->puzzle->map.height;
    return on_map ? (y + 1) * site->stride + x + 1 : NO_ID;
}

// Items a minute that a belt, a chest or the like can pass.
static inline int site_capacity(const solver_site *site, machine_id type) {
    return TICKS_PER_MINUTE * RATE_UNIT / site->data->machines[type].period_ticks;
}

static inline bool site_has_railway(const solver_site *site) {
    return site->cheapest[PART_TRACK] != NO_ID && site->cheapest[PART_STATION] != NO_ID &&
           site->cheapest[PART_TRAIN] != NO_ID;
}

int site_find_item(const solver_site *site, item_id id); // or NO_ID
// What one craft adds to the stock of an item, or takes from it.
int site_gain(const site_recipe *recipe, int item);
// Crafts a minute, through a whole cycle of any seasons and at full yield.
int64_t site_crafts(const solver_site *site, const site_recipe *recipe, machine_id type);
// The part that raises a yield under this rule, or NO_ID if none is on offer.
machine_id site_helper(const solver_site *site, const rule_def *rule);
