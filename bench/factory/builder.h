// What the factory benchmarks share: laying out parts, and generating lines as players build them.
#pragma once

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "factory/edit.h"
#include "factory/view.h"
#include "platform/clock.h"

typedef struct {
    const content *data;
    floor_edit *edits; // an stb_ds array
    uint64_t seed;
    int64_t rolls;
    int even_percent; // of splitters
    int machines;
    bool one_chest; // for each line, so that all its blocks share a belt
} builder;

static inline content *load_content(void) {
    reason why;
    content *data = content_load(NULL, 0, &why);
    if (!data) {
        fprintf(stderr, "%s\n", why.text);
        exit(1);
    }
    return data;
}

static inline double cpu_seconds(void) {
    return (double)clock_cpu_ns() / 1e9;
}

static inline int roll(builder *site, int low, int high) {
    return low + (int)(random_at(site->seed, 0, 0, site->rolls++) % (uint64_t)(high - low + 1));
}

// `setting` is a recipe, or a supply's item, or NULL.
static inline factory_part *lay(builder *site, const char *type, int x, int y, part_dir dir,
                                const char *setting) {
    factory_part part = part_make(content_find_machine(site->data, type, NULL), x, y, dir);
    if (setting && text_equal(type, "supply")) {
        part.item = content_find_item(site->data, setting, NULL);
    } else if (setting) {
        part.recipe = content_find_recipe(site->data, setting, NULL);
        site->machines++;
    }
    arrput(site->edits, ((floor_edit){EDIT_BUILD, part}));
    return &arrlast(site->edits).part;
}

static inline void lay_belts(builder *site, const char *type, int x, int y, int count) {
    for (int i = 0; i < count; i++) {
        lay(site, type, x + i, y, DIR_EAST, NULL);
    }
}

// Miner, belts, smelter, belts, chest.
static inline void lay_simple_line(builder *site, int y, int before, int after) {
    lay(site, "miner", 0, y, DIR_EAST, "iron_ore");
    lay_belts(site, "belt", 1, y, before);
    lay(site, "smelter", before + 1, y, DIR_EAST, "iron_plate");
    lay_belts(site, "belt", before + 2, y, after);
    lay(site, "chest", before + after + 2, y, DIR_EAST, NULL);
}

// Builds what has been laid, and starts afresh.
static inline void build(builder *site, factory_floor *floor, factory_warehouse *store) {
    floor_apply_edits(floor, site->edits, LENGTH(site->edits), store);
    arrfree(site->edits);
}

// Rows. Each takes a trunk that runs east from `at`, and moves `at` to where its own output goes
// on.

static inline void lay_tap(builder *site, int x, int y, part_side side) {
    bool even = roll(site, 0, 99) < site->even_percent;
    lay(site, even ? "splitter" : "priority_splitter", x, y, DIR_EAST, NULL)->first =
        even ? SIDE_FRONT : side;
}

static inline void lay_miners(builder *site, floor_tile *at, const char *belt, const char *ore,
                              int count) {
    for (int i = 0; i < count; i++, at->x += 2) {
        lay(site, "miner", at->x, at->y + 2, DIR_NORTH, ore);
        lay(site, "belt", at->x, at->y + 1, DIR_NORTH, NULL);
        lay_belts(site, belt, at->x, at->y, 2);
    }
}

static inline void lay_supply(builder *site, floor_tile *at, const char *belt, const char *item) {
    int belts = roll(site, 1, 6);
    lay(site, "supply", at->x, at->y, DIR_EAST, item);
    lay_belts(site, belt, at->x + 1, at->y, belts);
    at->x += belts + 1;
}

static inline void lay_row(builder *site, floor_tile *at, const char *belt, const char *type,
                           const char *recipe, int count) {
    for (int i = 0; i < count; i++, at->x += 2) {
        lay_tap(site, at->x, at->y, SIDE_RIGHT);
        lay_belts(site, belt, at->x + 1, at->y, i < count - 1);
        factory_part machine = *lay(site, type, at->x, at->y + 1, DIR_SOUTH, recipe);
        for (int y = 1 + site->data->machines[machine.type].length; y < 4; y++) {
            lay(site, "belt", at->x, at->y + y, DIR_SOUTH, NULL);
        }
        lay_belts(site, "express_belt", at->x, at->y + 4, 2);
    }
    at->y += 4;
}

// Cable comes along the trunk, and iron along a second one below the machines.
static inline void lay_circuit_row(builder *site, floor_tile *at, const char *belt,
                                   const char *type, int count) {
    lay_belts(site, belt, at->x, at->y, 2);
    lay(site, "supply", at->x, at->y + 3, DIR_EAST, "iron_plate");
    lay_belts(site, "fast_belt", at->x + 1, at->y + 3, 1);
    at->x += 2;
    for (int i = 0; i < count; i++, at->x += 3) {
        int onward = i < count - 1 ? 2 : 0;
        lay_tap(site, at->x, at->y, SIDE_RIGHT);
        lay_belts(site, belt, at->x + 1, at->y, onward);
        lay_tap(site, at->x, at->y + 3, SIDE_LEFT);
        lay_belts(site, "fast_belt", at->x + 1, at->y + 3, onward);
        lay(site, type, at->x, at->y + 1, DIR_SOUTH, "circuit");
        lay(site, "belt", at->x + 1, at->y + 1, DIR_EAST, NULL);
        lay(site, "belt", at->x + 2, at->y + 1, DIR_SOUTH, NULL);
        lay(site, "tunnel_in", at->x + 2, at->y + 2, DIR_SOUTH, NULL);
        lay(site, "tunnel_out", at->x + 2, at->y + 4, DIR_SOUTH, NULL);
        lay_belts(site, "express_belt", at->x, at->y + 5, 3);
    }
    at->y += 5;
}

typedef enum {
    MAKES_IRON,
    MAKES_COPPER,
    MAKES_GEARS,
    MAKES_CABLE,
    MAKES_CIRCUITS,
    MAKES_COUNT
} product;

// Up to `most` machines in one to three rows, in ratios that are only roughly right.
static inline void lay_block(builder *site, floor_tile *at, product kind, int most) {
    static const char *const trunks[] = {"belt", "fast_belt", "express_belt", "express_belt"};
    const char *belt = trunks[roll(site, 0, COUNT_OF(trunks) - 1)];
    const char *assembler = roll(site, 0, 3) ? "assembler" : "advanced_assembler";
    bool iron = kind == MAKES_IRON || kind == MAKES_GEARS;
    const char *plate = iron ? "iron_plate" : "copper_plate";
    int limit = site->machines + most;
    if (kind <= MAKES_COPPER || (kind != MAKES_CIRCUITS && most >= 12 && roll(site, 0, 1))) {
        int miners = roll(site, 1, CLAMP_TO(most / 4, 1, 8));
        lay_miners(site, at, belt, iron ? "iron_ore" : "copper_ore", miners);
        int smelters = miners * 3 / 2 + roll(site, -1, 1);
        lay_row(site, at, belt, "smelter", plate, MAX(1, smelters));
    } else {
        lay_supply(site, at, belt, kind == MAKES_CIRCUITS ? "copper_cable" : plate);
    }
    int count = roll(site, 4, 12);
    count = CLAMP_TO(limit - site->machines, 1, count);
    if (kind == MAKES_CIRCUITS) {
        lay_circuit_row(site, at, belt, assembler, count);
    } else if (kind > MAKES_COPPER) {
        lay_row(site, at, belt, assembler, kind == MAKES_GEARS ? "gear_wheel" : "copper_cable",
                count);
    }
}

// One line of about `machines` machines. Its blocks each feed a chest on a spine that joins them,
// and spill down the spine to the next. Returns the y below it.
static inline int lay_line(builder *site, int y, int machines) {
    enum { BLOCK_HEIGHT = 12 };
    product kind = (product)roll(site, 0, MAKES_COUNT - 1);
    floor_tile *ends = NULL;
    int spine = 0, top = y;
    for (int goal = site->machines + machines; site->machines < goal; y += BLOCK_HEIGHT) {
        floor_tile at = {0, y};
        lay_block(site, &at, kind, goal - site->machines);
        arrput(ends, at);
        spine = MAX(spine, at.x + 1);
    }
    for (int row = top, block = 0; block < LENGTH(ends); row++) {
        if (row == ends[block].y + 1 && site->one_chest && block < LENGTH(ends) - 1) {
            lay(site, "express_belt", spine, row, DIR_SOUTH, NULL);
            block++;
        } else if (row == ends[block].y + 1) {
            lay(site, "priority_splitter", spine, row, DIR_SOUTH, NULL)->first = SIDE_LEFT;
            lay(site, "chest", spine + 1, row, DIR_EAST, NULL);
            block++;
        } else if (row >= ends[0].y) {
            lay(site, "express_belt", spine, row, DIR_SOUTH, NULL);
        }
    }
    for (int block = 0; block < LENGTH(ends); block++) {
        lay_belts(site, "express_belt", ends[block].x, ends[block].y, spine - ends[block].x);
    }
    arrfree(ends);
    return y + 2;
}

// Differing lines of 10 to 150 machines, `machines` in all or a few more.
static inline void lay_plot(builder *site, int machines) {
    for (int y = 0, goal = site->machines + machines; site->machines < goal;) {
        int wanted = roll(site, 10, 150), left = goal - site->machines;
        y = lay_line(site, y, MAX(10, MIN(wanted, left)));
    }
}
