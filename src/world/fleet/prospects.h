// What a fleet could expect to earn on each trade route, lap after lap.
#pragma once

#include "world/fleet/fleet.h"
#include "world/fleet/orders.h"

typedef struct {
    item_id item, back; // `back` is the return load, or NO_ID
    place_id from, to;
    int64_t lap_seconds;
    money profit_per_hour;
    money gain_out, gain_back; // on each load
    int64_t share;             // of the load out, that lands; in WHOLE_SHARE
} prospect;

enum { PROSPECTS_KEPT = 20 };

// At normal prices between the ports that the player has seen, after fuel, upkeep and likely tolls.
// Markets are shared with the player's fleets other than `except`. Best first; gives the count.
// Each is listed once, under the load that gains more.
int prospects_find(const world *game, const player *captain, const fleet_rating *ships,
                   const fleet *except, prospect out[PROSPECTS_KEPT]);

// The same estimate, an hour, for the route that a fleet is on. 0 if its orders are not a route.
money prospects_of_fleet(const world *game, const player *captain, const fleet *self);
// Of all the player's fleets, if `changed` had these orders instead. Both may be NULL.
money prospects_of_all(const world *game, const player *captain, const fleet *changed,
                       const order_list *orders);
