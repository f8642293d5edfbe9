// The climb through the tiers: the deliveries and research.
#pragma once

#include "bot/offers.h"

// Brings the estimates up to date, delivers what is due, and buys the next tier if it can. True if
// it did.
bool bot_review_career(bot *self);
// Whether crates should now go to the delivery rather than to market.
bool bot_delivery_is_due(const bot *self);
// Whether the next tier has waited a while for nothing else.
bool bot_delivery_is_late(const bot *self);
void bot_buy_research(bot *self);
