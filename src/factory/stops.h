// What keeps a floor from its steady rates just now. Analysis assumes that none of it happens.
#pragma once

#include "factory/view.h"

typedef enum {
    STOP_NO_POWER,  // the whole line stands still
    STOP_NO_STOCK,  // likewise, waiting for `item`
    STOP_RAN_OUT,   // a supply has no `item`, but is optional, or too new to have stopped its line
    STOP_CONDITION, // a supply or station is shut by its condition on `item`
} stop_cause;

typedef struct {
    stop_cause cause;
    int line;
    floor_tile at; // the supply or station, or else the line's anchor
    item_id item;
    int64_t ticks; // for which a whole line has stood still
} floor_stop;

static inline bool stop_is_of_whole_line(const floor_stop *stop) {
    return stop->cause <= STOP_NO_STOCK;
}

// An stb_ds array, in the order of the lines. Without a `store`, only whole lines are listed.
floor_stop *floor_stops(const factory_floor *floor, const factory_warehouse *store);
