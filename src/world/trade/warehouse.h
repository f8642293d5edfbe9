// Warehouses: moving goods to and from the hold, setting them aside, and standing orders.
#pragma once

#include "world/command.h"

// Carries out the standing orders. Called on the minute.
void warehouse_sell_surplus(world *game, player *captain);
// Whether any standing order has goods that it might yet sell.
bool warehouse_has_surplus(const player *captain);
