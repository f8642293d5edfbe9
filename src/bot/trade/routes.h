// Trade as rates. Flows say where goods can be had and where they are wanted, less what fleets
// already carry. A route is the best that a ship could do between two ports with what is left.
#pragma once

#include "bot/trade/ports.h"

typedef enum {
    FROM_MARKET,
    FROM_GLUT,    // made beyond what the local market takes
    FROM_FACTORY, // made, and otherwise sold on the spot
    TO_MARKET,
    TO_WAREHOUSE, // for a factory or a delivery
    FLOW_ENDS
} flow_end;

// Of one good at one port.
typedef struct {
    double rates[FLOW_ENDS];
    double for_warehouses[TO_MARKET]; // by source: a warehouse outbids a market for what it needs
    double worth;                     // of a unit brought to the warehouse
    double target;                    // the stock to keep there
} flow;

typedef struct port_flows {
    flow *goods;       // by item
    item_id *supplied; // those that can be had there
    int supplied_count;
} port_flows;

static inline flow *flow_at(const bot *self, place_id place, item_id item) {
    return &self->flows[place].goods[item];
}

// Starts again from the markets, the factories and the delivery.
void bot_reset_flows(bot *self);
// What one unit costs at a source, or brings at a sink, before a load moves the price.
double bot_flow_price(const bot *self, place_id place, item_id item, flow_end end);

// A ship or a fleet.
typedef struct {
    double hold;
    int64_t speed, ships; // speed 100 is normal
    money upkeep;         // for a game year in flight
    double stop_seconds;
    double budget; // for one load
} carrier;

// One good that it carries.
typedef struct {
    item_id item;
    place_id from, to;
    flow_end source, sink;
    double target;     // as planned, since orders may be written when the need has briefly passed
    double rate, load; // a load is for one lap
} haul;

enum { ROUTE_MAX_HAULS = 8 };

typedef struct {
    place_id ends[2]; // the same for one that only stocks a warehouse from the local market
    haul hauls[ROUTE_MAX_HAULS];
    int haul_count;
    double minutes; // a lap
    double gain;
    double outlay; // on its dearest load
} trade_route;

// NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared
#define EACH_HAUL(each, route) \
    for (const haul *each = (route)->hauls; (each) < (route)->hauls + (route)->haul_count; (each)++)
// NOLINTEND(bugprone-macro-parentheses)

// Neither books anything.
trade_route bot_route_between(bot *self, const carrier *ship, place_id a, place_id b);
// Among all the ports that have been seen, allowing for the flight from `start` unless that is
// NO_ID.
trade_route bot_best_route(bot *self, const carrier *ship, place_id start);
// 1 takes a route's share of the flows, and -1 gives it back.
void bot_book_route(bot *self, const trade_route *route, int sign);
