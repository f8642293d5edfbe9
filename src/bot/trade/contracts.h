// A bot's contracts: it takes the best that a fleet would fill with time to spare. And the
// rival, whom it undercuts when that would cost less than sitting her out.
#pragma once

#include "bot/offers.h"

// Chooses `self->contract`, which is then saved or borrowed for like any other offer.
void bot_review_contracts(bot *self);
void bot_answer_rival(bot *self);
