// Which parts pass items to which. Every order here goes by a part's own facing, never by the
// compass or the order of building.
#pragma once

#include "factory/floor/draft.h"
#include "factory/floor/groups.h"

typedef struct {
    int from, to;
    int side;       // of `to`, by which its inputs are ordered
    int port;       // its place in that order
    bool collapses; // foam that passes along it
} part_wire;

// Two parts that pass each other nothing, and yet are in one line.
typedef struct {
    int a, b;
} part_tie;

typedef struct {
    part_wire *wires;  // by `from`, and then in the order that it tries them
    int *first_output; // by part, into `wires`; and one more at the end
    int *inputs;       // indices into `wires`, by `to` and then `port`
    int *first_input;  // by part, into `inputs`; and one more at the end
    bool *has_first;   // by part: its first wire leaves by a priority splitter's `first` side
    part_tie *ties;    // an stb_ds array: gates with their buffers, and coolers with what they cool
} floor_wiring;

// Also sets the effects of the draft's parts. The draft must be sorted.
floor_wiring wiring_of(floor_draft *draft);
void wiring_free(floor_wiring *wiring);

// Under the sideways rule, whether parts that would be joined anywhere else still are.
bool wiring_passes_sideways(part_kind giver, part_kind taker, part_dir heading);

// Joins the parts of each line, as groups.h has it. The caller frees it.
int *wiring_join_lines(const floor_draft *draft, const floor_wiring *wiring);
// The lines, in order of their first parts, and then one group of all the parts that are in none.
group_list wiring_lines(const floor_draft *draft, const floor_wiring *wiring);

static inline int wiring_output_count(const floor_wiring *wiring, int part) {
    return wiring->first_output[part + 1] - wiring->first_output[part];
}

static inline int wiring_input_count(const floor_wiring *wiring, int part) {
    return wiring->first_input[part + 1] - wiring->first_input[part];
}

static inline const part_wire *wiring_output(const floor_wiring *wiring, int part, int index) {
    return &wiring->wires[wiring->first_output[part] + index];
}

static inline const part_wire *wiring_input(const floor_wiring *wiring, int part, int index) {
    return &wiring->wires[wiring->inputs[wiring->first_input[part] + index]];
}
