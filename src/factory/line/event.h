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

// What to note as a line runs. Each may be NULL.
typedef struct {
    line_tally *tally;
    bool *touched; // by node: it took an item, or had somewhere to give one
} event_watch;

// What is special about a node, so that the usual ones can have code of their own.
typedef enum {
    ROUTE_ANY,
    ROUTE_BUFFER,
    // These have one output, which lets every item through.
    ROUTE_RUN_TO_RUN,
    ROUTE_RUN_TO_BUFFER,
    ROUTE_MACHINE_TO_RUN,
    // And these meet no fork or join but at the far end of a run, so they can run ahead.
    ROUTE_LONE_RUN_TO_RUN,
    ROUTE_LONE_RUN_TO_CHEST,
    ROUTE_LONE_SUPPLY,
    ROUTE_LONE_MACHINE,
    ROUTE_LONE_FEEDER, // a run that leads to a lone machine
} event_route;

// A node, with pointers in place of the layout's numbers. Lines of one layout take turns to use it.
typedef struct event_actor {
    struct event_actor *next, **place; // in the wheel's list for `wake_at`
    node_ports *ports;                 // of the line that is running: its holder, or its belt_run
    struct event_actor *taker;         // its first output
    struct event_actor **links;        // its outputs, then its inputs
    const line_craft *craft;
    int16_t wake_at;
    uint8_t route;
    uint8_t port : 7;    // its number among that taker's inputs
    bool contending : 1; // in this tick
    line_node node;
} event_actor;

// Working memory, which holds nothing between calls. Zeroed, it is ready to reserve.
typedef struct {
    event_actor *first[SHIFT_TICKS]; // by tick: the last to ask to be woken then
    uint64_t busy[(SHIFT_TICKS + 63) / 64];
    event_actor nobody; // stands in for the actor after the last
    int node_capacity;
    event_actor **contenders; // whose offers others may contest in this tick
    event_actor **contested;  // those that they are made to
    event_actor **starters;   // machines that may start in this tick
    best_offer *offers;       // by node

    // The call that is under way.
    const line_layout *layout;
    line_exits *exits;
    event_watch watch;
    int start, end, contender_count;
    event_actor **last_starter;
} event_wheel;

// Readies the wheel and the layout for event_run.
void event_reserve(event_wheel *wheel, line_layout *layout);
void event_free(event_wheel *wheel);

// From rest to time 0, and from time `now` back to rest.
void event_load(const line_layout *layout, uint8_t *memory);
void event_unload(const line_layout *layout, uint8_t *memory, int now);

// Runs a loaded line for at most a shift.
void event_run(event_wheel *wheel, const line_layout *layout, uint8_t *memory, int now, int ticks,
               line_exits *exits, event_watch watch);

// For event_run, and kept out of its way.
void event_tally_item(item_tally **counts, int item);
void event_tally_start(node_tally *tally, const line_craft *craft, const part_holder *holder,
                       bool started);
