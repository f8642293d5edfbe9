// The captain's own ship: it follows the story, explores, fetches for the pantry, visits shipyards,
// and otherwise trades in whatever the fleets have left.
#pragma once

#include "bot/offers.h"
#include "bot/trade/routes.h"

typedef struct bot_captain {
    char fleet[NAME_SIZE];
    carrier ship;
    int free_modules;
    place_id port;        // where the ship is, or is bound
    place_id yard_wanted; // NO_ID unless a ship has to be bought there
    double gain;          // of its latest trade route
    int64_t idle_until;
    int errands; // run so far, in place of fleets
} bot_captain;

// Sells or stores what it has brought. False while it is waiting for something to do.
bool bot_unload(bot *self);
void bot_depart(bot *self);
void bot_offer_module(const bot *self, offer **offers);
