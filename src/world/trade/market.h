// One good at one port: finite stock and demand that refill, a spread, and a price that moves
// across an order. A deal is priced exactly and rounded once, against the player, so neither a
// round trip nor splitting an order can gain.
#pragma once

#include "world/trade/price.h"

enum { FULL_VALUE = 1000 }; // the permille of its price that fresh cargo fetches

typedef struct {
    const market_rules *rules;
    const listing *listed;
    money middle;     // mills, when rested
    int64_t position; // net units lately bought: from -depth to depth
    bool part_unit;   // one more has begun to come back, and can't be bought until it is whole
    bool buys_nothing;
} market;

market market_now(const world *game, good_at good);
// As it stood at some tick, leaving out trades, whose effect fades.
market market_rested(const world *game, good_at good, int64_t tick);
// As the almanac has it.
market market_normal(const world *game, good_at good);

int64_t market_stock(const market *stall);
int64_t market_demand(const market *stall);

// Dollars for a quantity within the stock, or within the demand.
money market_cost(const market *stall, int64_t quantity);
money market_revenue(const market *stall, int64_t quantity, int32_t value_permille);

// The price of the next unit in dollars, even when none can be dealt.
money market_ask(const market *stall);
money market_bid(const market *stall);

// How many can be sold before a unit would fetch less than `min_price`.
int64_t market_demand_above(const market *stall, money min_price, int32_t value_permille);
// How many can be bought before a unit would cost more than `max_price`.
int64_t market_stock_below(const market *stall, money max_price);

// Records units bought, or if negative, sold.
void market_record(world *game, good_at good, int64_t bought);

money market_lifting_fee(const content *data, good_at good, int64_t quantity);
