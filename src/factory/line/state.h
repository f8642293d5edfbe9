// The state of a line at rest: a cell for each tile that carries one item, and a holder for every
// other part. Times count from now and stop at 0, so equal states have equal bytes.
#pragma once

#include "factory/line/layout.h"

typedef struct {
    int16_t item;       // NO_ID if empty
    uint16_t wait : 12; // ticks until the item may leave, or until an empty tile may take one
    uint16_t take_turn : 2, give_turn : 2;
} tile_cell;

static inline tile_cell cell_make(int item, int wait, int take_turn, int give_turn) {
    return (tile_cell){(int16_t)item, (unsigned)wait & 0xfffU, (unsigned)take_turn & 3U,
                       (unsigned)give_turn & 3U};
}

typedef struct {
    // No sooner than. A chest or supply that works in bursts keeps, in the one that it has no use
    // for, the time when it would have finished had it kept to its period.
    int16_t take_at, give_at;
    uint8_t take_turn, give_turn; // the input, and the output, to try first
} node_ports;

typedef struct {
    node_ports ports;
    int16_t done_at; // NEVER unless a craft is under way
    uint16_t inputs[CONTENT_MAX_RECIPE_ITEMS];
    union {
        uint16_t outputs[CONTENT_MAX_RECIPE_ITEMS]; // machine
        uint16_t burning;                           // generator: shifts left, this one included
        struct {
            uint16_t queued; // buffer
            uint16_t shut;   // gate: 0, or the length of its queue, so that it counts as full
        };
        struct {
            uint16_t tray; // supply, station
            uint16_t open; // station: it has room for this shift's intake
        };
    };
    int16_t queue[]; // buffer: the next to leave first, and zeros after the last
} part_holder;

// A machine has no queue. In its place is the part of a craft that its yield has earned so far.
static inline int16_t *machine_carry(part_holder *holder) {
    return holder->queue;
}

static inline int machine_carried(const part_holder *holder) {
    return holder->queue[0];
}

static inline tile_cell *state_cells(uint8_t *memory, const line_node *node) {
    return (tile_cell *)(memory + node->state);
}

static inline part_holder *state_holder(uint8_t *memory, const line_node *node) {
    return (part_holder *)(memory + node->state);
}

// Of one part of the node.
size_t state_part_bytes(const line_node *node);
// Sets one part of the node from `old`, fitted to the node's limits, or to cold if that is NULL.
void state_set_part(uint8_t *memory, const line_node *node, int index, const void *old);

// What the line would ask for, were a shift to start: `amounts` by tap, and returns the power that
// its generators would give.
int64_t state_needs(const line_layout *layout, uint8_t *memory, int32_t *amounts);
// Fills the trays behind open taps, lights the generators, and sets the gates and the season.
void state_begin_shift(const line_layout *layout, uint8_t *memory, const uint8_t *open);
// Makes the holders' times count from `now`.
void state_rebase_holders(const line_layout *layout, uint8_t *memory, int now);
