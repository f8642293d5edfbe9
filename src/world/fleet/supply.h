// Keeping a kitchen shelf supplied. A fleet with that duty loads what the player's floors made on
// one world, buys there what is lacking, and unloads at home.
#pragma once

#include "world/fleet/fleet.h"

// Whether a fleet could be sent to fetch this good from this world.
bool supply_has_source(const world *game, const player *captain, good_at source, reason *why);
// Where most is made, or else the nearest port that sells it. NO_ID if there is neither.
place_id supply_best_source(const world *game, const player *captain, item_id item);

// Each of these is in units a minute.
typedef struct {
    int64_t made;    // by the player's floors there, just now
    int64_t sold;    // by the port, as far as a shelf can use it
    int64_t carried; // what the fleets that already fetch it have the hold for
    int64_t needed;  // the larger supply, but no more than a shelf that is held down takes
} supply_rates;
supply_rates supply_rates_at(const world *game, const player *captain, good_at source);
int64_t supply_carried_by(const world *game, const fleet_rating *ships, good_at source);
// Of a load, what has not collapsed by the time that it is home, in WHOLE_SHARE.
int64_t supply_share_landed(const world *game, const fleet_rating *ships, good_at source);

// The source of the shelf that the fleet supplies. False if it has another duty.
bool supply_source_of(const fleet *self, good_at *source);
bool supply_fetches(const fleet *self, good_at source);
// Whether a trade route may buy this: it is offered, and no shelf counts on the port's stock.
bool supply_leaves_for_trade(const world *game, const player *captain, good_at source);
// How many more such a fleet should buy now.
int64_t supply_shortfall(const world *game, const player *captain, const fleet *self,
                         const fleet_rating *ships, good_at source);

typedef struct {
    ship_type_id type; // NO_ID if neither end of the route has a ship for sale
    money price;
    int64_t carried; // a minute, by the ship and any fleet that it joins
    int64_t share;   // see supply_share_landed
    money landed;    // a minute of today's supply, in WHOLE_SHARE
} ship_offer;
// The cheapest ship with which the fleets would keep up as the shelf grows, or failing that the
// best that the player can pay for. It would join `joins`, which may be NULL.
ship_offer supply_fitting_ship(const world *game, const player *captain, const fleet *joins,
                               good_at source);

typedef struct {
    const fleet *fleet; // NULL for one of the captain's ships
    const vessel *ship; // that ship, or the fleet's first; NULL if none is free
    fleet_rating rated;
} free_ships;
// A fleet with no orders, or else the spare ship. For a good that collapses, whichever of all such
// would bring most home.
free_ships supply_free_ships(const world *game, const player *captain, good_at source);
