// What each port makes of each good in normal times, worked out from the content.
#pragma once

#include "world/world.h"

// Prices inside the market are in thousandths of a dollar, so that cheap goods can still move.
enum { MILLS_PER_DOLLAR = 1000 };
enum { LISTING_MAX_DEPTH = 10000000 };

typedef struct listing {
    money normal;    // mills
    money deviation; // mills
    int64_t depth;   // the units that it can sell, and buy, when rested
    // Of the names, so that adding a port or a good leaves the other prices as they were.
    uint64_t port_hash, hash;
    int32_t ask_percent; // 100, but for a shop's markup
    bool on_sale;
    bool wanted; // the port lists it as something that it uses
} listing;

listing *listings_build(const content *data);
// Only one port sells a tier's ingredient, and nobody can climb without it. So that market grows
// with the number of players, or the first to come would keep it empty.
void listings_fit_players(world *game);
const listing *listing_of(const world *game, good_at good);
