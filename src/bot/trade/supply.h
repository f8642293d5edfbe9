// The fleets that keep shelves supplied from other worlds: one for each, grown a ship at a time.
#pragma once

#include "bot/offers.h"

// Notes what each can carry, with the planets where they are.
void bot_review_supply(bot *self, const fleet_info *info);
void bot_offer_supply(const bot *self, offer **offers);
