// The heart of a plan: how often each recipe must run for every item to balance.
#pragma once

#include "ratio/plan.h"
#include "ratio/simplex.h"

// What a plan may draw on.
typedef struct {
    bool *usable;            // by recipe
    bool *raw;               // by item: it may be brought in
    yaml_fraction *weights;  // by item: what one counts for, whether brought in or mined
    const ratio_plan *limit; // no more of any raw item than this takes, unless free; or NULL
} ratio_supply;

int balance_machine(const ratio_book *book, const ratio_request *request, int recipe);
// The machines that one craft a minute keeps busy.
void balance_machines_per_craft(mpq_t out, const ratio_book *book, int recipe, int machine);
// What one craft adds to the stock of an item. Productivity gives no more of a catalyst back.
void balance_gain(mpq_t out, const ratio_amount *amount, const ratio_machine *machine);

// Fills in the crafts a minute of every recipe, which start at 0. `crafts` and `why` may be NULL.
simplex_result balance_solve(const ratio_book *book, const ratio_request *request,
                             const ratio_supply *supply, mpq_t *crafts, reason *why);

// Which items a plan may bring in: those that were named or else, since few books say what is mined
// or pumped, those that the recipes point to.

// Whether the raw items are all named. A book that lists only free ones leaves the rest open.
bool raw_is_named(const ratio_book *book, const ratio_request *request);

ratio_supply raw_supply(const ratio_book *book, const ratio_request *request);
// The raw items that the recipes point to, with the named ones free, so that a plan brings in
// others only where those aren't enough.
ratio_supply raw_supply_beyond_named(const ratio_book *book, const ratio_request *request);
void raw_supply_free(ratio_supply *supply);
