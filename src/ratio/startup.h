// Starts a plan up in the mind's eye, to find the order of its steps and the loops to prime.
#pragma once

#include "ratio/plan.h"

// `raw` and `flows` are indexed by item. Reorders the plan's steps, and sets each flow's
// needs_stock.
void startup_order(const ratio_book *book, const bool *raw, ratio_plan *plan, ratio_flow *flows);
