// The event engine: belts are rings of times, and a node sleeps until it can next do something.
#pragma once

#include "factory/line/rules.h"

// What a line did, for analysis.
typedef struct {
    int64_t crafts;
    int64_t starved, blocked; // times that it was looked at and could not start, by cause
} node_tally;

typedef struct {
    item_id item;
    int64_t count;
} item_tally;

typedef struct {
    node_tally *nodes;
    item_tally **links; // an stb_ds array for each output in the layout's links
} line_tally;

typedef struct {
    int32_t node, next;
} wheel_entry;

// Working memory, which holds nothing between calls. Zeroed, it is ready to reserve.
typedef struct {
    int32_t first[SHIFT_TICKS]; // by tick: its newest entry, or 0
    uint64_t busy[(SHIFT_TICKS + 63) / 64];
    wheel_entry *entries;
    int entry_capacity, node_capacity;
    int16_t *wake_at;    // by node
    int32_t *contenders; // nodes whose offers others may contest in this tick
    int32_t *contested;  // those that they are made to
    int32_t *starters;   // machines that may start in this tick
    best_offer *offers;  // by node
} event_wheel;

void event_reserve(event_wheel *wheel, int node_count);
void event_free(event_wheel *wheel);

// From rest to time 0, and from time `now` back to rest.
void event_load(const line_layout *layout, uint8_t *memory);
void event_unload(const line_layout *layout, uint8_t *memory, int now);

// What to note as a line runs. Each may be NULL.
typedef struct {
    line_tally *tally;
    bool *touched; // by node: it took an item, or had somewhere to give one
} event_watch;

// Runs a loaded line for at most a shift.
void event_run(event_wheel *wheel, const line_layout *layout, uint8_t *memory, int now, int ticks,
               line_exits *exits, event_watch watch);

// For event_run, and kept out of its way.
void event_grow_entries(event_wheel *wheel);
void event_tally_item(item_tally **counts, int item);
void event_tally_start(node_tally *tally, const line_craft *craft, const part_holder *holder,
                       bool started);
