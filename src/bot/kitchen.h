// The kitchen: clicks, upgrades, buyers, boosts, and a pantry that is filled by hand.
#pragma once

#include "bot/offers.h"

void bot_click(bot *self);
void bot_sell_jars(bot *self); // unless the till does
// Stocks the pantry from what is at home, and notes what it still lacks.
void bot_stock_pantry(bot *self);
void bot_spend_energy(bot *self);
// Also notes the kitchen's income.
void bot_offer_upgrades(bot *self, offer **offers);
// Leaves upgrades to the buyers while they pay back at once, or while it is away.
void bot_review_buyers(bot *self, bool leaving);
