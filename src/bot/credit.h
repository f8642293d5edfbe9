// A bot's loans: for a tier that only money still holds up, and for what pays back far sooner than
// a loan is due.
#pragma once

#include "bot/offers.h"

// The ship must be docked. True if it borrowed.
bool bot_review_loans(bot *self, const offer *saving_for);
