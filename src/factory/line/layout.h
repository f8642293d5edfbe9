// A line with its geometry taken away: nodes, the links between them, and what it asks of the
// world at the start of a shift. Copies of one line share a layout, and so their cached shifts.
#pragma once

#include "factory/line/table.h"
#include "factory/part.h"

// Times within a line count ticks from when its state was last at rest, and fit 16 bits.
enum { NEVER = INT16_MAX, CLOCK_LIMIT = 16000 };

typedef enum {
    NODE_RUN,    // tiles that each hold one item, with forks and joins only at the ends
    NODE_BUFFER, // or the short queue of a splitter, a merger or a gate
    NODE_MACHINE,
    NODE_GENERATOR,
    NODE_SUPPLY,
    NODE_CHEST,
    NODE_STATION,
    NODE_COOLER,
} node_kind;

enum {
    NODE_TAKES_IN_TURN = 1,   // otherwise the lowest input goes first
    NODE_HAS_FIRST = 2,       // output 0 is served whenever it can be
    NODE_TAKES_IN_BURSTS = 4, // its inputs need not wait a period for each other
    NODE_GIVES_IN_BURSTS = 8, // nor its outputs
    // Make-believe, for finding what a fix would gain.
    NODE_DRAINED = 16,  // what it makes goes straight to a chest
    NODE_SWALLOWS = 32, // what it has no room or use for is taken off its belts

    NODE_IS_GATE = 64,
    NODE_OPENS_OVER = 128, // a gate: over its level, and not under it
};

// These are compared as bytes, so none has padding.

typedef struct {
    uint32_t state;      // where its cells or its holder lie in the line's memory
    uint32_t ports;      // where its ports do: in its holder, or its belt_run
    uint32_t first_part; // within the line
    uint32_t first_link; // its outputs, then its inputs
    union {
        int32_t tap;    // a station has this and the next
        int32_t buffer; // the node that a gate counts, or NO_ID
    };
    uint16_t period; // between items, or of a craft
    uint16_t length; // tiles of a run, places in a buffer, or items in a full tray
    int16_t item;    // of a supply or station, or the filter on output 0
    union {
        uint16_t craft;
        uint16_t level; // a gate's
    };
    uint8_t kind, flags, input_count, output_count;
} line_node;

typedef struct {
    int32_t node;
    int16_t port;      // for an output, which of that node's inputs it is
    int16_t collapses; // the item that is lost on the way, or NO_ID
} line_link;

typedef struct {
    int16_t input_items[CONTENT_MAX_RECIPE_ITEMS], output_items[CONTENT_MAX_RECIPE_ITEMS];
    uint16_t inputs[CONTENT_MAX_RECIPE_ITEMS], outputs[CONTENT_MAX_RECIPE_ITEMS];
    uint8_t input_count, output_count;
    uint16_t shifts; // that a generator burns for; 0 for a machine with no recipe
    int32_t power;   // that a generator gives
    int32_t waste;   // percent of crafts that give nothing
} line_craft;

// The season is an ingredient that no belt brings, so waiting for it needs no rule of its own.
enum { SEASON_INPUT = CONTENT_MAX_RECIPE_ITEMS - 1, SEASON_SUPPLY = SHIFT_TICKS };

typedef enum {
    TAP_PLAIN,       // every supply of one item that is neither optional nor conditional
    TAP_SUPPLY,      // one that is
    TAP_STATION_OUT, // from a station's stock to its tray
    TAP_STATION_IN,  // from its belts to its stock
    TAP_SEASON,      // open while the line's seasonal machines may start crafts
} tap_kind;

// A way between the line and the world that is open or shut for a whole shift.
typedef struct {
    int32_t kind, item, part;
    int32_t condition_item, condition_amount;
    int16_t condition_over, optional;
} line_tap;

typedef struct {
    int32_t part_count, node_count, link_count, craft_count, tap_count;
    int32_t plain_taps;        // these come first, and are open whenever the line runs
    int32_t generators, gates; // how many
    int32_t season_tap;        // or NO_ID
    int32_t state_bytes;       // the state at rest: all that the cache and saves see
    int64_t memory_bytes;      // with the event engine's belt runs after it
    int64_t power;
} layout_sizes;

typedef struct {
    table_entry entry;
    uint64_t serial; // never used again, so the cache can outlive the layout
    int users;
    layout_sizes size;
    const line_node *nodes;
    const line_link *links;
    const line_craft *crafts;
    const line_tap *taps;
    const item_def *items;      // the content's
    struct event_actor *actors; // one block, which the event engine makes
} line_layout;

typedef struct {
    hash_table layouts;
    uint64_t serials;
} layout_pool;

// Gives the pool's copy of `wanted`, whose sizes and arrays are filled in.
line_layout *layout_share(layout_pool *pool, const line_layout *wanted);
void layout_release(layout_pool *pool, line_layout *layout);

static inline const line_link *node_outputs(const line_layout *layout, const line_node *node) {
    return layout->links + node->first_link;
}

static inline const line_link *node_inputs(const line_layout *layout, const line_node *node) {
    return node_outputs(layout, node) + node->output_count;
}

// NULL unless it is a machine or a generator.
static inline const line_craft *layout_craft_of(const line_layout *layout, const line_node *node) {
    bool crafts = node->kind == NODE_MACHINE || node->kind == NODE_GENERATOR;
    return crafts ? &layout->crafts[node->craft] : NULL;
}

static inline int node_part_count(const line_node *node) {
    return node->kind == NODE_RUN ? node->length : 1;
}

// The node that holds the line's part number `part`.
const line_node *layout_node_of(const line_layout *layout, int part);
