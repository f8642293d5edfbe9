// The ports that a bot has seen, their normal prices, and how far apart they are.
#pragma once

#include "bot/state.h"

// One good at one port. It is all 0 where the port is unseen or the good is locked.
typedef struct {
    double ask, bid; // the ask is 0 if it is not on sale
    double depth;    // the units that would empty the market
    bool wanted;
    double slope; // the share by which each unit traded moves the price
} known_market;

typedef struct known_port {
    bool seen;
    known_market *markets; // by item
    double *seconds;       // to each port, at speed 100
} known_port;

// Follows the planets round, and reads any port that has been seen since the last time.
void bot_review_ports(bot *self);
void bot_read_port(bot *self, place_id place);

// The nearest seen port that sells it, or NO_ID.
place_id bot_nearest_seller(const bot *self, item_id item, place_id from);
// The nearest unseen port that the almanac says deals in the present tier's goods, or NO_ID.
place_id bot_port_to_see(const bot *self, place_id from);

static inline const known_market *market_at(const bot *self, place_id place, item_id item) {
    return &self->ports[place].markets[item];
}

static inline double seconds_between(const bot *self, place_id from, place_id to) {
    return self->ports[from].seconds[to];
}

// Any port is nearer than NO_ID.
static inline bool is_nearer(const bot *self, place_id from, place_id place, place_id other) {
    return other == NO_ID ||
           seconds_between(self, from, place) < seconds_between(self, from, other);
}
