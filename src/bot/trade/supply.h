// The fleets that keep shelves supplied from other worlds: one for each, grown a ship at a time.
#pragma once

#include "bot/offers.h"
#include "bot/shelves.h"

// Notes what each can carry, with the planets where they are.
void bot_review_supply(bot *self, const fleet_info *info);
void bot_offer_supply(const bot *self, offer **offers);

// A fleet that carries one good back and forth between two ports.
typedef struct {
    double minutes; // a lap
    double lost;    // the share of a load that collapses on the way
    double carried; // what it can be relied on to bring
} shuttle;

shuttle bot_shuttle(const bot *self, item_id item, place_id from, place_id to, int64_t hold,
                    int64_t speed);
// Whether such a ship is fast enough for the good, and might be on sale at home or at its source.
bool bot_ship_suits(const bot *self, item_id item, place_id source, ship_type_id type);
// Buys it for that fleet, or for a new one if that is NULL. Gives the fleet, or NULL if refused.
const fleet_update *bot_buy_for_shelf(bot *self, item_id item, place_id source, const char *fleet,
                                      ship_type_id type);
