// A bot's fleets: buying them, giving them routes as standing orders, and selling the outworn.
#pragma once

#include "bot/offers.h"
#include "bot/trade/routes.h"

typedef struct {
    char name[NAME_SIZE];
    trade_route route;
    bool retiring;
    place_id detour; // where it is selling an old route's cargo, or NO_ID
    place_id port;   // where it is, or is bound
    int64_t in_port_from, in_port_until;
} bot_fleet;

typedef struct bot_fleets {
    bot_fleet *all;
    int turn;          // of the next to look for a better route
    offer next_ships;  // with no gain if none would pay
    int64_t *sold_out; // by port and ship type: until this tick
    int launched;
} bot_fleets;

// Rebuilds the flows, finds some of the fleets better routes, and chooses the next ships.
void bot_review_fleets(bot *self);
// The cash that fleets need in hand to fill their holds.
double bot_working_capital(const bot *self);

// Whether a port that it has seen builds such ships, and wasn't sold out a moment ago.
bool bot_might_sell(const bot *self, place_id place, ship_type_id type);
void bot_note_sold_out(bot *self, place_id place, ship_type_id type);
