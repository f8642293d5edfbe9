// Reading a floor, cheaply enough for every frame. Looking never changes a result.
// Parts are numbered by y and then x; an edit renumbers parts, lines and trains.
#pragma once

#include "factory/floor.h"
#include "factory/world_rules.h"

typedef enum {
    MACHINE_WORKING,
    MACHINE_STARVED,
    MACHINE_BLOCKED,
    MACHINE_UNPOWERED,
    MACHINE_IDLE,
} machine_status;
const char *machine_status_name(machine_status status);

typedef struct {
    factory_part part;
    int line;     // NO_ID for solar panels, track and trains
    money refund; // for taking it down now
    machine_status status;
    int progress; // in thousandths: of the craft, or of the item's way across the tile

    // Belts, tunnels, splitters and mergers. For a buffer, the item that leaves next.
    item_id item;  // NO_ID if empty
    part_dir from; // the edge that it came in by: DIR_WEST on a straight belt running east

    // Machines: a row for each item of the recipe. A supply's tray is outputs[0].
    item_count inputs[CONTENT_MAX_RECIPE_ITEMS], outputs[CONTENT_MAX_RECIPE_ITEMS];
    int input_count, output_count;
    int stored; // in a buffer or station

    uint8_t fed_from, feeds; // the edges that are joined to other parts, each as 1 << part_dir

    part_effect effect;
    bool resting; // a gate that is shut, or a machine whose season it is not
} part_view;

const plot_rules *floor_rules(const factory_floor *floor);
int floor_part_count(const factory_floor *floor);
int floor_part_at(const factory_floor *floor, int x, int y); // NO_ID on an empty tile
part_view floor_view_part(const factory_floor *floor, int index);

typedef enum { LINE_RUNNING, LINE_WAITING, LINE_UNPOWERED } line_status;
const char *line_status_name(line_status status);

typedef struct {
    floor_tile anchor; // one of its parts
    int part_count, priority;
    int64_t power;
    line_status status;
    item_id waiting_for;   // while LINE_WAITING
    int64_t stopped_ticks; // how long it has not been running
} line_view;

int floor_line_count(const factory_floor *floor);
line_view floor_view_line(const factory_floor *floor, int index);

typedef enum { TRAIN_MOVING, TRAIN_AT_STATION, TRAIN_NO_SCHEDULE, TRAIN_NO_ROUTE } train_status;

typedef struct {
    floor_tile home; // where its part stands
    train_status status;
    int stop; // in its schedule: where it is, or is going
    floor_tile at;
    part_dir heading;
    int progress; // thousandths of the way from `at` to the next tile
    item_count cargo;
} train_view;

int floor_train_count(const factory_floor *floor);
train_view floor_view_train(const factory_floor *floor, int index);

typedef struct {
    int64_t used;   // by the lines that are running
    int64_t wanted; // by all of them
    int64_t supplied;
} power_view;
power_view floor_view_power(const factory_floor *floor);

// Its parts in their order here, with its free power and its rules as the caps. The caller frees
// it.
factory_design floor_design(const factory_floor *floor);

// Adds to `counts`, by item, all that is on the floor. A craft under way counts as its inputs,
// and foam that has collapsed counts until the shift ends.
void floor_count_items(const factory_floor *floor, int64_t counts[CONTENT_MAX_ITEMS]);

// What keeps a floor from its steady rates just now. Analysis assumes that none of it happens.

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
