// Borrows for what pays back far sooner than a loan is due, and repays once that costs little.
#pragma once

#include "bot/offer.h"

// The ship must be docked.
void loans_review(mind *self, const offer *saving_for);
