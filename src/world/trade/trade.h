// Orders: buying and selling at the port where the ship is docked.
#pragma once

#include "world/command.h"
#include "world/trade/holdings.h"
#include "world/trade/market.h"

enum { TRADE_ORDERS_KEPT = 50 }; // older ones live on in the totals

// The largest quantity that this order could have for the hold, or for the warehouse, with the
// other quantity as it is.
int64_t trade_most(const world *game, const player *captain, order wanted, bool for_hold);

// Whether the port sells it, and the player's tier has opened it.
bool trade_is_offered(const world *game, const player *captain, good_at good);

// Whether the player's factories have ever made it. Its cost is then mostly a figure in the books.
good_totals *trade_totals(const world *game, player *captain, good_at good); // added if need be
bool trade_has_made(const player *captain, item_id item);

// What a sale at that port pays, with the player's effects, for goods that cost so much.
money trade_with_bonus(const world *game, const player *captain, good_at good, money revenue,
                       money cost);
// Sells goods already in hand, where `stall` is that market as it is now. Gives the profit over
// what they cost.
money trade_sell_lot(world *game, player *captain, good_at good, const market *stall, lot goods);
// Pays a market for goods, which the caller then stores.
void trade_pay(world *game, player *captain, good_at good, int64_t quantity, money cost);
