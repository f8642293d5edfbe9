// The jar, its upgrades, the pantry and the boost.
#pragma once

#include "bot/offer.h"

enum { BOT_CLICKS_A_SECOND = 5 };

void cook_click(mind *self);
// Stocks the pantry from what is at home, and notes what it still lacks.
void cook_tend_pantry(mind *self);
void cook_spend_energy(mind *self);
// Also notes the kitchen's income.
void cook_add_offers(mind *self, offer **offers);
