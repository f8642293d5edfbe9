// What a player knows of the markets, and the best trades that it suggests.
#pragma once

#include "world/trade/market.h"

typedef enum { KNOWN_LIVE, KNOWN_FROM_VISIT, KNOWN_FROM_ALMANAC } knowledge;

knowledge routes_knowledge(const world *game, const player *captain, place_id place);
// Live where the ship is docked, else as last seen, else at its normal price.
market routes_known_market(const world *game, const player *captain, good_at good);

// Of the ports that the player has seen, leaving out `except`: who pays most, or NO_ID.
place_id routes_best_buyer(const world *game, const player *captain, item_id item, place_id except);

// Of the ports that would sell it to the player, the nearest, and one that was seen before any that
// was not. NO_ID if there is none.
place_id routes_nearest_seller(const world *game, const player *captain, item_id item, place_id to);

typedef struct {
    item_id item;
    place_id from, to;
    int64_t quantity;
    int64_t seconds; // from where the ship will next be, by way of `from`
    money cost;      // of the goods, and lifting them
    money profit, profit_per_minute;
    int64_t share; // that lands, in WHOLE_SHARE
} route;

enum { ROUTES_KEPT = 20, BUYERS_KEPT = 5 };

// Trades between ports that the player has seen, each with as much as the hold, the markets and
// the player's cash allow. Fills `out` best first, and gives the count.
int routes_find(const world *game, const player *captain, route out[ROUTES_KEPT]);

typedef struct {
    route best[BUYERS_KEPT]; // the best first, and one for each buyer
    int count;
} good_routes;

// The same trades, with each good listed once.
int routes_find_by_good(const world *game, const player *captain, good_routes out[ROUTES_KEPT]);
