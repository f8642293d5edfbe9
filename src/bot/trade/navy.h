// A bot's fleets: buying them, giving them routes, and selling the outworn.
#pragma once

#include "bot/offer.h"
#include "bot/trade/routes.h"

typedef struct {
    char name[NAME_SIZE];
    ship_route route;
    bool retiring;
    place_id detour; // where it is selling an old route's cargo, or NO_ID
    place_id port;   // where it is, or is bound
    int64_t in_port_from, in_port_until;
} crew;

typedef struct navy {
    crew *crews;
    int turn;          // of the next crew to look for a better route
    offer next_ship;   // with no gain if none would pay
    int next_count;    // how many of them to a fleet
    int64_t *sold_out; // by port and ship type: until this tick
    int launched;

    // The captain's part.
    place_id port;        // where the ship is, or is bound
    place_id yard_wanted; // NO_ID unless a ship has to be bought there
    char own_name[NAME_SIZE];
    carrier own_ship;
    double own_gain;
    int free_modules;
    int64_t idle_until;
} navy;

navy *navy_new(const content *rules);
void navy_free(navy *self);
// Rebuilds the flows, and finds some of the fleets better routes.
void navy_review(mind *self);
// The cash that fleets need in hand to fill their holds.
double navy_float(const mind *self);
// From a row of `fleet.info`, or of `shipyard.info`.
carrier navy_carrier(const mind *self, const json_t *row);

// In shipyard.c.
void navy_price_ships(mind *self);
void navy_add_offers(mind *self, offer **offers);

// In orders.c. `state` is the fleet's row of `fleet.info`, or NULL for a new one.
void navy_give_orders(mind *self, crew *ship, const json_t *state);
