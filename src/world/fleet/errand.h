// One standing order at its port: how much of it can be done now, and doing that.
#pragma once

#include "world/trade/market.h"

typedef struct {
    world *game;
    player *captain;
    fleet *fleet;
    int64_t hold;
    money kept_back; // of its budget, for the flights ahead
} errand;

typedef struct {
    int64_t moved;
    halt obstacle;   // why no more than that
    bool unfinished; // waiting might move more
} errand_result;

// What a shared market sells only to captains in person. Fleets never sleep, and would otherwise
// leave nothing for those who have none yet.
int64_t errand_stock_kept(const world *game, good_at good);

// Looking changes nothing that can be seen, though it may bring factories up to date.
errand_result errand_look(const errand *job, const fleet_order *wanted);
errand_result errand_do(const errand *job, const fleet_order *wanted);

// Leaves in the warehouse, as far as it fits, any cargo that no order names.
void errand_drop_strays(const errand *job);
