// Simulated annealing on a sketch. A move lifts some nodes or paths and puts them back another way.
// It is kept if it raises the energy by no more than the heat allows. That allowance is drawn
// first, so that the router can give up on a bad move early.
#pragma once

#include "solver/router.h"

typedef struct {
    sketch *draft;
    belt_router *router;
    int64_t energy; // the price, with fines for broken limits and for faults
    int faults;     // ports that are short, missing beds or coolers, and loops that never start

    // A port that stays short is fined more and more, until the fault is worth moving elsewhere.
    int32_t arrears[PLAN_MAX_NODES][PLAN_MAX_PORTS];
    int32_t helper_arrears[PLAN_MAX_NODES]; // the same, for each missing bed or cooler
    int needy, needs;                       // a node that lacks some of those, and how many; or 0
    int urgent;                             // the node whose ports this move joins first, or NO_ID
} annealer;

// Each starts it on the sketch as it stands. The first places and joins whatever is lifted, and
// is false if it found no room.
bool anneal_build(annealer *state);
void anneal_resume(annealer *state);

// `heat` is a price. True if the move was kept.
bool anneal_move(annealer *state, int heat);
