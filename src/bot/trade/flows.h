// Where goods can be had and where they are wanted, as rates, less what fleets already carry.
#pragma once

#include "bot/trade/atlas.h"

typedef enum {
    FROM_MARKET,
    FROM_GLUT,  // made beyond what the local market takes
    FROM_WORKS, // made, and otherwise sold on the spot
    TO_MARKET,
    TO_WAREHOUSE, // for works or a delivery
    FLOW_ENDS
} flow_end;

typedef struct {
    double rates[FLOW_ENDS];
    double for_stores[TO_MARKET]; // by source: a warehouse outbids a market for what it needs
    double worth;                 // of a unit brought to the warehouse
    double target;                // the stock to keep there
} flow;

// One good that a ship carries.
typedef struct {
    item_id item;
    place_id from, to;
    flow_end source, sink;
    double target;     // as planned, since orders may be written when the need has briefly passed
    double rate, load; // a load is for one lap
} haul;

typedef struct flows {
    flow *all;         // by port and item
    item_id **sources; // by port: a growable array of what can be had there
} flows;

flows *flows_new(const content *rules);
void flows_free(flows *self);
// Starts again from the markets, the works and the delivery.
void flows_reset(mind *self);
// The most that is left for a haul.
double flows_left(const mind *self, const haul *carried);
// 1 takes a haul's share, and -1 gives it back.
void flows_book(mind *self, const haul *carried, int sign);

static inline flow *flows_at(const mind *self, place_id place, item_id item) {
    return &self->flows->all[place * self->rules->item_count + item];
}

// What one unit costs at a source, or brings at a sink, before a load moves the price.
double flows_price(const mind *self, place_id place, item_id item, flow_end end);
