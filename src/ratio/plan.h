// The ratio calculator: which machines make an item at a given rate, in exact fractions.
// Rates are per minute.
#pragma once

#include "ratio/book.h"

#include <gmp.h>

// What a plan makes least where there is a choice.
typedef enum {
    RATIO_LEAST_SURPLUS,  // then raw input, then machines
    RATIO_LEAST_RAW,      // then machines, then surplus
    RATIO_LEAST_MACHINES, // then raw input, then surplus
    RATIO_TOTAL_COUNT,
    // Raw input plus surplus, then machines, with no recipe that only uses up surplus. Unless raw
    // items are named, it keeps to a large book's usual recipes (usual.h).
    RATIO_LEAST_WASTE = RATIO_TOTAL_COUNT
} ratio_goal;

typedef struct {
    int item;
    mpq_srcptr rate; // above 0
    ratio_goal goal;
    const int *machines; // better machines to use wherever they fit; a later one wins
    int machine_count;
    int64_t max_work;      // 0 for the usual limit, which is some tens of seconds' worth
    const ratio_raw *raws; // with the book's, all that may be brought in; a later one wins
    int raw_count;
    const bool *without; // by recipe, those not to use; or NULL
} ratio_request;

typedef struct {
    int recipe, machine;
    mpq_t machines;
    mpq_t whole;   // the machines to build
    mpq_t perfect; // the machines at the plan's perfect_rate
    bool disposes; // leads to nothing that was asked for, and only uses up surplus
} ratio_step;

typedef struct {
    int item;
    mpq_t carried; // all that is made or brought in
    mpq_t raw, surplus;
    bool needs_stock; // goes round a loop, which won't start without some
    bool primed;      // goes round a loop, whose machines start with some
} ratio_flow;

typedef struct {
    ratio_step *steps; // growable arrays, in an order that runs from the raw items onwards
    ratio_flow *flows;
    mpq_t totals[RATIO_TOTAL_COUNT]; // raw input counts by its weight
    mpq_t perfect_rate; // the least at which every step has whole machines; 0 with no steps
    mpq_t power;        // drawn by the machines to build
    bool usual_only;    // other recipes were left out
    bool raw_implied;   // it brings in items that nobody named as raw
} ratio_plan;

// Gives NULL and a reason, which names the item to blame, if the request can't be met.
ratio_plan *ratio_solve(const ratio_book *book, const ratio_request *request, reason *why);
void ratio_plan_free(ratio_plan *plan);

// How many of a belt it takes to carry a flow.
void ratio_belts_needed(mpq_t out, const ratio_flow *flow, const ratio_belt *belt);
