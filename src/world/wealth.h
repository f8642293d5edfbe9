// What a player is worth, and what each trade has brought in.
#pragma once

#include "world/world.h"

// Cash and deposits less loans, with jars, goods, ships and plots at what they would fetch.
// It can be negative.
money wealth_of(const world *game, const player *captain);

// Since the career began. Earnings are after running costs, and before what was invested.
money wealth_earned(const player *captain, trade_kind trade);
money wealth_invested(const player *captain, trade_kind trade);
// While the player was on that tier, which counts from 1 and has been reached.
money wealth_earned_on(const player *captain, int32_t tier, trade_kind trade);
