// The heart of a plan: how often each recipe must run for every item to balance.
#pragma once

#include "ratio/plan.h"

int balance_machine(const ratio_book *book, const ratio_request *request, int recipe);
// The machines that one craft a minute keeps busy.
void balance_machines_per_craft(mpq_t out, const ratio_book *book, int recipe, int machine);

// Fills in the crafts a minute of every recipe.
bool balance_solve(const ratio_book *book, const ratio_request *request, const bool *made,
                   mpq_t *crafts, reason *why);
