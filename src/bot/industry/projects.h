// What to build next: which product, on which plot, how much of it and by what chain of rows.
// Taking its offer lays it out and builds it.
#pragma once

#include "bot/industry/plots.h"
#include "bot/offers.h"

typedef struct {
    chain rows;
    production_line line; // without its parts or gain
    double fullest;       // the share of the best belt that its busiest lane takes
    double cost;          // roughly, with its power
    double one_machine;   // the rate of one of the last row's machines
} chain_plan;

typedef struct project {
    int plot;
    chain_plan plan;
    offer terms; // with no gain if nothing would pay
    int64_t planned_at;
} project;

void bot_review_project(bot *self);
