// Raising a shelf by making more of its good: on which plots, and what that would cost.
#pragma once

#include "bot/industry/plots.h"
#include "bot/offers.h"

// Works out afresh what each shelf's next level would cost.
void bot_review_levels(bot *self);
void bot_offer_levels(const bot *self, offer **offers);
// Whether the plot has nothing but what a shelf's good is made from, and so is kept for that.
bool bot_plot_is_for_shelf(const bot *self, const known_plot *plot);
