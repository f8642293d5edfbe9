// Giving a fleet its standing orders, pausing it and sending it somewhere.
#pragma once

#include "world/command.h"

extern const char *const order_action_names[DO_COUNT + 1]; // ends with NULL

// What makes an order impossible for a fleet with this much hold, whatever the prices do.
halt orders_fault(const world *game, const fleet_order *wanted, int64_t hold);

// The fleet that a route would go to, or NULL if it would need a new one.
fleet *orders_idle_fleet(const player *captain);
