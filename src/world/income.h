// What a player earns a second: the kitchen as it stands, and the rest as it has lately been.
#pragma once

#include "world/world.h"

enum { INCOME_MINUTES = 15 }; // a slow fleet's lap

bool income_close_minute(player *captain);     // whether it changed anything
bool income_is_at_rest(const player *captain); // it would not

// Cash from markets and scrap, less what goods and flights cost: in all, and lately a second, which
// is never below 0.
money income_takings(const player *captain);
money income_elsewhere(const player *captain);
money income_total(const content *data, const player *captain);
// At that income, until the next tier's price is in hand; -1 at the last tier.
int64_t income_seconds_to_tier(const world *game, const player *captain);
int64_t income_seconds_to_tier_at(const world *game, const player *captain, money income);
// For each rise in what the player's totals have as spent, since their sum is wanted every minute.
void income_count_spending(player *captain, money amount);
