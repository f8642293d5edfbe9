// Giving a fleet its standing orders, from a message or a route; pausing it; sending it somewhere.
#pragma once

#include "world/command.h"

extern const char *const order_action_names[DO_COUNT + 1]; // ends with NULL

// What makes an order impossible for a fleet with this much hold, whatever the prices do.
halt orders_fault(const world *game, const fleet_order *wanted, int64_t hold);

bool orders_only_trade(const fleet *self); // none of them uses a warehouse

// A fleet that can be given orders, which the captain's can't.
fleet *orders_find_fleet(const world *game, const player *captain, const char *name, reason *why);
// The fleet that a route would go to, or NULL if it would need a new one.
fleet *orders_idle_fleet(const player *captain);

typedef struct {
    fleet_order orders[FLEET_MAX_ORDERS];
    int count;
} order_list;

// Replaces a fleet's orders, and sets it to work.
void orders_assign(const world *game, player *captain, fleet *self, const order_list *list,
                   fleet_duty duty);

typedef enum {
    ROUTE_TRADE,  // buy at `from`, sell at `to`
    ROUTE_SUPPLY, // buy what the item is made of, wherever it is sold, and unload it at `to`
    ROUTE_SELL,   // load at `from`, sell at `to`
    ROUTE_HAUL,   // load at `from`, unload at `to`
} route_kind;

// Each input is bought at the nearest port that sells it; one that none sells, by its own inputs.
// For a good that ruled plots there make, the inputs are whatever their supplies draw.
// It keeps half of the warehouse free. The list is empty if there is nothing to buy.
order_list order_list_for_supply(const world *game, const player *captain, item_id item,
                                 place_id to, int64_t hold);

// Buys at `from` and sells at `to`, with limits that keep the trade a paying one, and carries back
// whatever normally pays best.
order_list order_list_for_route(const world *game, const player *captain, item_id item,
                                place_id from, place_id to, int64_t hold);
