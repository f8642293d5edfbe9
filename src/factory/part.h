// One thing built on a floor, with its settings: an entity of the design format.
#pragma once

#include "base/grid.h"
#include "content/content.h"

#include <jansson.h>

enum {
    SHIFT_TICKS = 360,
    SHIFTS_PER_MINUTE = TICKS_PER_MINUTE / SHIFT_TICKS,
    PART_MAX_COORDINATE = 30000, // either side of zero
    PART_MAX_PRIORITY = 9,       // either side of zero
    PART_MAX_STATION = 99,
    PART_MAX_STOPS = 8,
};

// Clockwise, with x growing east and y south.
typedef enum { DIR_EAST, DIR_SOUTH, DIR_WEST, DIR_NORTH, DIR_COUNT } part_dir;
typedef enum { SIDE_FRONT, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } part_side;

typedef grid_point floor_tile;

// "While the warehouse holds under (or over) so many of an item." A gate's has no item, and counts
// all that is in the buffer beside it.
typedef struct {
    item_id item; // NO_ID for no condition
    int32_t amount;
    bool over;
} part_condition;

typedef struct {
    uint8_t station; // its number
    bool unload;     // otherwise load
    bool wait;       // until full, or empty; otherwise leave at once
} train_stop;

typedef struct {
    machine_id type;
    int32_t x, y; // its north-west tile
    part_dir dir;
    recipe_id recipe;         // miner, crafter, generator; NO_ID leaves it idle
    item_id item;             // supply, station; NO_ID leaves it idle
    item_id filter;           // priority splitter
    part_side first;          // priority splitter
    part_condition condition; // supply, station, gate
    bool optional;            // supply
    int8_t priority;          // a line has the highest that is not 0 among its parts
    uint8_t station;          // station: the number that schedules call it by, from 1
    uint8_t stop_count;       // train
    train_stop schedule[PART_MAX_STOPS];
} factory_part;

static inline bool part_has_level(const factory_part *part) {
    return part->condition.item == NO_ID && (part->condition.over || part->condition.amount);
}

// A part with no settings.
factory_part part_make(machine_id type, int x, int y, part_dir dir);

const char *part_dir_name(part_dir dir);
const char *part_side_name(part_side side);
part_dir part_dir_turned(part_dir dir, int quarters_clockwise);
part_dir part_side_dir(part_dir facing, part_side side);
floor_tile tile_toward(floor_tile from, part_dir dir);
floor_tile part_dir_step(part_dir dir);                  // the tile that way from 0, 0
part_dir tile_direction(floor_tile from, floor_tile to); // along a row or a column

typedef struct {
    part_kind kind;
    part_dir dir;
} part_facing;

// The wiring rule, for the engines and the pictures alike: whether items pass from a part to the
// one that it touches toward `heading`. Tunnels are paired in floor/wiring.c.
bool part_gives_to(part_facing giver, part_facing taker, part_dir heading);

// A full belt has no slack, so it never makes up the time that it spends waiting for its turn.
// Parts that serve their sides in turn can serve them all at once instead, for this many items.
enum { PART_BURST = 4 };

// How many items a part can queue, or 0 if it has no queue.
static inline int part_queue_size(const machine_def *type) {
    part_role role = part_kinds[type->kind].role;
    return role == ROLE_BUFFER ? type->capacity : role == ROLE_JUNCTION ? PART_BURST : 0;
}

// Whether its whole state is one tile's worth of belt.
static inline bool part_is_cell(const machine_def *type) {
    return part_kinds[type->kind].role == ROLE_CELL;
}

// A plot's supplies and chests each cost more than the last.
static inline bool part_is_terminal(const machine_def *type) {
    return type->kind == PART_SUPPLY || type->kind == PART_CHEST;
}

// The tiles along its length, from its north-west one. A wide part stands on others too.
floor_tile part_tile(const factory_part *part, int index);
// Every tile that it stands on, the south-east one last: 0 <= index < machine_area(type).
floor_tile part_covered_tile(const machine_def *type, const factory_part *part, int index);
floor_tile part_far_tile(const content *data, const factory_part *part); // its south-east one
bool part_covers(const content *data, const factory_part *part, floor_tile tile);
grid_rect part_bounds(const content *data, const factory_part *part);

typedef struct {
    floor_tile tile;
    part_dir outward;
} part_edge;

static inline int part_edge_count(const machine_def *type) {
    return 2 * (type->length + type->width);
}
// Its edges, clockwise from the left of its front.
part_edge part_edge_at(const machine_def *type, const factory_part *part, int index);

bool part_can_run(const content *data, machine_id type, recipe_id recipe);
// Gives a generator with no recipe the first that it can run, and a gate with no level the usual.
void part_fill_defaults(const content *data, factory_part *part);
int part_craft_ticks(const content *data, machine_id type, recipe_id recipe);
// Negative for a part that gives power.
int part_power_draw(const machine_def *type);

bool part_equal(const factory_part *a, const factory_part *b);
// Alike in all but place and direction.
bool part_same_settings(const factory_part *a, const factory_part *b);
bool part_same_schedule(const factory_part *a, const factory_part *b);

// Whether it lies within the limits, and its settings are ones that its type has.
bool part_check(const content *data, const factory_part *part, reason *why);

// Settings at their defaults are left out.
json_t *part_to_json(const content *data, const factory_part *part);
bool part_from_json(const content *data, const json_t *entity, factory_part *out, reason *why);

// What lies under a plot. A NULL plot is the test bench, which has whatever a miner is set to dig.
item_id plot_deposit_at(const plot_def *plot, int x, int y); // or NO_ID

bool part_within_plot(const content *data, const plot_def *plot, const factory_part *part,
                      reason *why);

// Gives a miner with no recipe the one for its deposit, and refuses one on the wrong deposit.
bool part_fit_miner(const content *data, const plot_def *plot, factory_part *part, reason *why);
