// The kitchen: batches of jars, three upgrades, the tiers, the pantry and the boost.
#pragma once

#include "world/command.h"

// No price beyond this level fits in money.
enum { KITCHEN_MAX_LEVEL = 120 };

// Takes the same time however many ticks pass. `now` is the tick at their end.
void kitchen_advance(const content *data, kitchen *room, int64_t ticks, int64_t now);

// Dollars a jar, jars a batch before the pantry and the boost, or batches a second.
money kitchen_value(const content *data, const kitchen *room, upgrade which);
money kitchen_batch(const content *data, const kitchen *room);  // with pantry and boost
money kitchen_income(const content *data, const kitchen *room); // a second, without clicking
money kitchen_stock_value(const content *data, const kitchen *room);
int64_t kitchen_clicks_this_second(const kitchen *room);
int64_t kitchen_pantry_units(const content *data, const kitchen *room); // the opened one included
int64_t kitchen_pantry_capacity(const content *data, const kitchen *room);
// What could go toward a tier: cash, and what the jars in stock would leave.
money kitchen_funds(const world *game, const player *captain);

typedef struct {
    bool available;
    money price, next_value;
    money payback_seconds; // without clicking or the boost
} upgrade_offer;
upgrade_offer kitchen_offer(const content *data, const kitchen *room, upgrade which);
