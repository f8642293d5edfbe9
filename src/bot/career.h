// The climb through the tiers: the kitchen, the deliveries and research.
#pragma once

#include "bot/offers.h"

void bot_click(bot *self);
// Stocks the pantry from what is at home, and notes what it still lacks.
void bot_stock_pantry(bot *self);
void bot_spend_energy(bot *self);
// Also notes the kitchen's income.
void bot_offer_upgrades(bot *self, offer **offers);

// Asks how the career stands, and brings the report up to date.
const career_info *bot_read_career(bot *self);
// Brings the estimates up to date, delivers what is due, and buys the next tier if it can. True if
// it did.
bool bot_review_career(bot *self);
// Whether crates should now go to the delivery rather than to market.
bool bot_delivery_is_due(const bot *self);
void bot_buy_research(bot *self);
