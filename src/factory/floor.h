// A factory floor: its parts, everything on and in them, and the passing of time.
// edit.h changes a floor, and view.h reads one.
#pragma once

#include "factory/design.h"
#include "factory/engine.h"

// The store that a world's floors share. Its owner may change any of it between calls.
typedef struct {
    int64_t capacity, used; // in units of item_def.space
    int64_t stock[CONTENT_MAX_ITEMS];
    // If capped, no stock is raised over its cap, and goods that have a bin take no space.
    bool capped;
    int64_t cap[CONTENT_MAX_ITEMS];

    // Running totals by item. The floors only ever add to them.
    int64_t delivered[CONTENT_MAX_ITEMS]; // by chests, whether or not there was room
    int64_t returned[CONTENT_MAX_ITEMS];  // from parts removed or reset, likewise
    int64_t taken[CONTENT_MAX_ITEMS];     // by supplies
    int64_t scrapped[CONTENT_MAX_ITEMS];  // delivered or returned with no room left
    int64_t lost[CONTENT_MAX_ITEMS];      // foam that collapsed, and half-made goods taken down
} factory_warehouse;

// Adds what fits to the stock, and scraps the rest.
void warehouse_store(factory_warehouse *store, const content *data, item_id item, int64_t count);

typedef struct factory_floor factory_floor;

// An empty plot at world tick `tick`. `plot` must outlive it; NULL has no edges, and any ore.
factory_floor *floor_new(factory_engine *engine, const plot_def *plot, int free_power,
                         int64_t tick);
// The same floor on this engine, which may be its own. Then the two share their cached shifts.
factory_floor *floor_copy(const factory_floor *floor, factory_engine *engine);
void floor_free(factory_floor *floor);

// It counts from the next shift.
void floor_set_free_power(factory_floor *floor, int free_power);

int64_t floor_tick(const factory_floor *floor);
int floor_count_recipe(const factory_floor *floor, recipe_id recipe); // parts that are set to it
money floor_paid(const factory_floor *floor);                         // for all of its parts

// Brings all the floors that share a warehouse, which stand at one tick, up to tick `until`.
// A shift starts on reaching each multiple of SHIFT_TICKS, and only then is the warehouse touched.
// Advancing in pieces equals advancing at once, given the floors in the same order.
void floor_advance(factory_floor *const *floors, int count, factory_warehouse *store,
                   int64_t until);
// Every good that advancing these floors may read or change in their warehouse, in order, as an
// stb_ds array. It is theirs, and holds until one of them is edited.
const item_id *floor_goods(factory_floor *const *floors, int count);

// The whole state, tick included, by names. It is the same on every engine.
json_t *floor_to_json(const factory_floor *floor);
// Timers and contents are fitted to today's content; an unknown name is refused.
factory_floor *floor_from_json(factory_engine *engine, const plot_def *plot, int free_power,
                               const json_t *state, reason *why);
// Covers all that floor_to_json does, without holding it all in memory.
uint64_t floor_hash(const factory_floor *floor);
