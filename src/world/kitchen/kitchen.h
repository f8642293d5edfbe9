// The kitchen: batches of jars, three upgrades, the tiers, the boost, the till and hired hands.
#pragma once

#include "world/command.h"

// No price beyond this level fits in money.
enum { KITCHEN_MAX_LEVEL = 120 };

// Brings the kitchen up to the world's tick. It takes a step for each thing that changes, such as
// a shelf running out or a buyer's purchase, however many ticks lie between.
void kitchen_run(const world *game, player *captain);
// Only as far as the player's cash needs: to the last sale or purchase.
void kitchen_collect(const world *game, player *captain);
// Whether that would only add to the cash, and so can be left until the cash is short.
bool kitchen_can_wait(const world *game, const player *captain);

// Dollars a jar, jars a batch before the shelves and the boost, or batches a second.
money kitchen_value(const content *data, const kitchen *room, upgrade which);
money kitchen_batch(const content *data, const kitchen *room);   // whole jars, with both
int64_t kitchen_hands(const content *data, const kitchen *room); // their clicks a second, at most
// Dollars a second with the hands, and without the player's clicks.
bool kitchen_has(const content *data, const kitchen *room, automation which);
money kitchen_income(const content *data, const kitchen *room);
money kitchen_steady_income(const content *data, const kitchen *room); // nor the boost
money kitchen_stock_value(const content *data, const kitchen *room);
int64_t kitchen_levels_bought(const kitchen *room); // of all three upgrades, on this tier
int64_t kitchen_clicks_this_second(const kitchen *room);
// What could go toward a tier: cash, and what the jars in stock would leave.
money kitchen_funds(const world *game, const player *captain);

typedef struct {
    bool available;
    money price, next_value;
    money payback_seconds; // without clicking or the boost
} upgrade_offer;
upgrade_offer kitchen_offer(const content *data, const kitchen *room, upgrade which);
void kitchen_buy_levels(player *captain, upgrade which, int64_t levels, money price);

int32_t kitchen_boost_factor(const content *data, const kitchen *room);
int32_t kitchen_boost_seconds(const content *data, const kitchen *room);
void kitchen_boost(const content *data, kitchen *room); // adds one, free of charge
// Slow cooking starts its wait again.
void kitchen_notice_command(const world *game, player *captain);
