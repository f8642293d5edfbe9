// Where a list of standing orders comes from: a message, or a route.
#pragma once

#include "world/world.h"

#include <jansson.h>

typedef struct {
    fleet_order orders[FLEET_MAX_ORDERS];
    int count;
} order_list;

bool order_list_read(const content *data, const json_t *rows, order_list *out, reason *why);

typedef enum {
    ROUTE_TRADE,  // buy at `from`, sell at `to`
    ROUTE_SUPPLY, // buy what the item is made of, wherever it is sold, and unload it at `to`
    ROUTE_SELL,   // load at `from`, sell at `to`
    ROUTE_HAUL,   // load at `from`, unload at `to`
} route_kind;

// Each input is bought at the nearest port that sells it; one that none sells, by its own inputs.
// It keeps half of the warehouse free. The list is empty if there is nothing to buy.
order_list order_list_for_supply(const world *game, const player *captain, item_id item,
                                 place_id to, int64_t hold);

// Buys at `from` and sells at `to`, with limits that keep the trade a paying one, and carries back
// whatever normally pays best.
order_list order_list_for_route(const world *game, const player *captain, item_id item,
                                place_id from, place_id to, int64_t hold);
