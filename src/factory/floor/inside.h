// The insides of an engine and a floor, for the files that build and run them.
//
// Nothing outside a line can tell what it does until the shift ends, so a line runs only then, or
// when it is looked at. That is why functions on a const floor may bring its lines up to date.
#pragma once

#include "base/memory.h"
#include "factory/line/cache.h"
#include "factory/line/event.h"
#include "factory/view.h"

#define AMPLE_POWER (INT64_C(1) << 60)

// What many parts have in common is stored once.
typedef struct {
    factory_part settings; // but for its place and direction
    money paid;
    int64_t built; // tick
} part_record;

typedef struct {
    int16_t x, y;
    uint32_t record : 30, dir : 2;
} stored_part;

// How a line stands in this shift.
typedef struct {
    int64_t since;       // the tick at which it stopped, or NO_ID
    int32_t turn;        // its place among its equals when the next shift starts
    int16_t waiting_for; // an item, or NO_ID
    uint8_t status;
} line_standing;

#define STANDING_NEW ((line_standing){.since = NO_ID, .turn = INT32_MAX, .waiting_for = NO_ID})

typedef enum { USES_STATES, USES_OUTLINES, USES_NO_CACHE } cache_method;

// How a line has fared in the cache. It never changes a result.
typedef struct {
    cache_method method;
    int32_t misses; // lately
    int32_t shifts; // since the method or the drift began; with states, since the last miss
    uint32_t drift; // as hidden_change has it
} line_habit;

typedef struct {
    line_layout *layout;
    // Its state before this shift began is `cached`; or `outline`, with the hidden words in
    // `memory`; or, if both are NULL, all in `memory`.
    cached_state *cached, *outline;
    uint8_t *memory; // as the layout says, and then a byte for each tap: whether it is open
    line_habit habit;
    line_standing standing;
    int32_t first_part;
    int16_t clock; // the event engine's time, or NO_ID while the line is at rest
    int16_t ran;   // ticks of this shift that it has run, or NO_ID before its trays are filled
    int8_t priority;
} floor_line;

typedef struct {
    int part;
    int32_t stock;
} floor_station;

typedef struct {
    int stop;
    bool on_round;     // otherwise it is on its way from home to the first stop
    int32_t travelled; // ticks along the leg when this shift began; NO_ID before it first leaves
    item_count cargo;
} train_state;

#define TRAIN_NEW ((train_state){.travelled = NO_ID, .cargo.item = NO_ID})

typedef struct {
    int part;
    train_state state;
    bool routed;
    int stations[PART_MAX_STOPS];
    floor_tile *legs[PART_MAX_STOPS + 1]; // stb_ds arrays: the way to each stop, and last from home
} floor_train;

typedef struct factory_site factory_site;

struct factory_floor {
    factory_engine *engine;
    factory_site *site; // see site.h; NULL until it is run
    const content *data;
    const plot_def *plot; // NULL on the test bench
    plot_rules rules;     // the plot's, or the bench's
    bool infers_rules;    // from its recipes, at each edit
    int64_t tick;
    int64_t free_power, solar_power;
    int64_t spare_power; // while a shift is being started

    stored_part *parts; // line by line in the order of their layouts, and then those in no line
    int32_t *by_position;
    part_record *records;
    floor_line *lines;
    int part_count, line_count, parts_in_lines;
    int longest_part, widest_part;
    part_effect *effects;    // by stored part; NULL if none has any
    floor_station *stations; // stb_ds arrays, the first in order of `part`
    floor_train *trains;

    // What chests have taken in this shift.
    struct floor_outbox {
        uint64_t filled[CONTENT_MAX_ITEMS / 64];
        int64_t collapsed; // foam, which no chest took
        int64_t counts[];  // by item
    } *outbox;

    line_tally *tallies; // by line; NULL unless analysis is counting
};

typedef struct {
    const plot_def *land;
    int index;
    struct plot_layout *layout; // it has no parts if it was refused
} kept_layout;

struct factory_engine {
    const content *data;
    engine_kind kind;
    layout_pool layouts;
    shift_cache cache;
    size_t routine_bytes;      // of all its sites
    factory_floor **floors;    // an stb_ds array
    kept_layout *plot_layouts; // likewise

    // Working memory, which holds nothing between calls.
    event_wheel wheel;
    line_exits exits;
    int tap_capacity;
    int32_t *needs;
    int64_t reserved[CONTENT_MAX_ITEMS]; // of the stock, for lines that are waiting
};

// engine.c
void engine_reserve(factory_engine *engine, line_layout *layout);

// plot_layout.c
void plot_layouts_forget(factory_engine *engine);

// floor.c
static inline const factory_part *floor_settings(const factory_floor *floor, int stored) {
    return &floor->records[floor->parts[stored].record].settings;
}
static inline const machine_def *floor_type(const factory_floor *floor, int stored) {
    return &floor->data->machines[floor_settings(floor, stored)->type];
}
static inline floor_tile floor_place(const factory_floor *floor, int stored) {
    return (floor_tile){floor->parts[stored].x, floor->parts[stored].y};
}
factory_part floor_part(const factory_floor *floor, int stored);
int floor_line_of(const factory_floor *floor, int stored); // or NO_ID
floor_station *floor_station_of(const factory_floor *floor, int stored);
// The rule of this kind, or NULL.
static inline const rule_def *floor_rule(const factory_floor *floor, rule_kind kind) {
    return plot_rule_of_kind(floor->data, &floor->rules, kind);
}
money floor_refund(const factory_floor *floor, money paid, int64_t built);
void floor_release_parts(factory_floor *floor);

static inline void floor_post(const factory_floor *floor, item_id item, int64_t count) {
    floor->outbox->counts[item] += count;
    floor->outbox->filled[(unsigned)item / 64] |= UINT64_C(1) << (unsigned)item % 64;
}

// running.c
static inline uint8_t *line_open_taps(const floor_line *line) {
    return line->memory + line->layout->size.memory_bytes;
}
// What the cache knows of its needs and its power; or NULL.
static inline const cached_state *line_known(const floor_line *line) {
    return line->cached ?: line->outline;
}
// Puts its state before this shift began back in its memory.
void line_leave_cache(floor_line *line);
// Leaves the line's present state at rest in its memory.
void line_catch_up(const factory_floor *floor, floor_line *line);
void floor_catch_up(const factory_floor *floor);
// Runs what is left of the shift, if the line is running, and posts its exits.
void line_end_shift(factory_floor *floor, floor_line *line);
void floor_end_shift(factory_floor *floor);
// The line's state between shifts, at rest.
const uint8_t *line_state_between_shifts(floor_line *line);

// view.c
// By the generators of a line that has caught up.
int64_t line_power_given(const floor_line *line);

// site.c
// For a new floor, which has no shift to end.
void floor_start_shift(factory_floor *floor, factory_warehouse *store);
// Call this before a line leaves the cache, other than by running a shift.
void site_disturb(const factory_floor *floor);
// And this when its lines or its power change.
void floor_leave_site(const factory_floor *floor);

// shift.c
bool floor_condition_holds(const factory_floor *floor, const factory_warehouse *store,
                           part_condition condition);

// Trains belong to no line: they trade with stations' stock at the start of a shift.
void railway_route(factory_floor *floor); // finds each train's stations, and its way
void railway_start_shift(factory_floor *floor, const factory_warehouse *store);
