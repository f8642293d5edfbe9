// The best that a ship could do between two ports, with what the flows have left.
#pragma once

#include "bot/trade/flows.h"

enum { ROUTE_MAX_HAULS = 8 };

typedef struct {
    double hold, speed; // speed 100 is normal
    double upkeep;      // for a minute in flight
    double stop_seconds;
    double budget; // for one load
} carrier;

typedef struct {
    place_id ends[2]; // the same for one that only stocks a warehouse from the local market
    haul hauls[ROUTE_MAX_HAULS];
    int haul_count;
    double minutes; // a lap
    double gain;
    double outlay; // on its dearest load
} ship_route;

// Neither books anything.
ship_route route_between(mind *self, const carrier *ship, place_id a, place_id b);
// Among all the ports that have been seen, allowing for the flight from `start` unless that is
// NO_ID.
ship_route route_best(mind *self, const carrier *ship, place_id start);
void route_book(mind *self, const ship_route *route, int sign);
