// The fleets that bring one shelf's good to a world whose chain needs it. Each has that job alone,
// since a chain that waits for a trader's spare room stops, and its own shelf falls.
#pragma once

#include "bot/offers.h"

typedef struct feeder {
    item_id item;
    place_id to;
    char fleet[NAME_SIZE]; // empty until it is bought
    double rate;           // that the chains there take
    double ordered;        // the rate that its orders were written for
} feeder;

// Whether such a fleet can bring it. Traders bring everything else.
bool bot_feeds(const bot *self, item_id item);
// Notes what each world's chains take, and keeps the fleets' orders in step.
void bot_review_feeders(bot *self);
void bot_offer_feeders(const bot *self, offer **offers);
