// The rules as they bear on parts together: neighbours, tunnels, and how far foam has come.
#pragma once

#include "factory/floor/wiring.h"

// Sets each part's effect, but for foam. It does nothing to a draft whose effects are settled.
void effects_settle(floor_draft *draft);
// Works out its heat and waste from the neighbours that it has counted.
void effects_settle_yield(const floor_draft *draft, part_effect *effect);
// Marks the wires on which foam collapses, and the parts that it reaches.
void effects_trace_foam(floor_draft *draft, floor_wiring *wiring);

// part_obeys_rules, and that it is no entrance to a tunnel under a gap or a hedge.
bool draft_part_allowed(const floor_draft *draft, int index, reason *why);
// The exit that an entrance pairs with, or NO_ID.
int draft_tunnel_exit(const floor_draft *draft, int entrance);
// The buffer that a gate counts: to its left, or else right, ahead or behind. NO_ID if none.
int draft_gate_buffer(const floor_draft *draft, int gate);
// The part across one of its edges, or NO_ID.
int draft_neighbor(const floor_draft *draft, int index, int edge);
