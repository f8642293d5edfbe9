// What to build next: which product, on which plot, and how much of it; and building it.
#pragma once

#include "bot/industry/chains.h"
#include "bot/offers.h"

typedef struct project {
    int plot;
    chain_plan plan;
    offer terms; // with no gain if nothing would pay
    int64_t planned_at;
} project;

void bot_review_project(bot *self);
