// Raising a shelf by making more of its good: on which plots, and what that would cost.
#pragma once

#include "bot/industry/plots.h"
#include "bot/offers.h"

// Works out afresh what each shelf's next level would cost.
void bot_review_levels(bot *self);
void bot_offer_levels(const bot *self, offer **offers);
