// A fleet's stop at a port: landing, carrying out its standing orders, and leaving or waiting.
#pragma once

#include "world/fleet/fleet.h"

// What a shared market sells only to captains in person. Fleets never sleep, and would otherwise
// leave nothing for those who have none yet.
int64_t stop_stock_kept(const world *game, good_at good);

// Does what the fleet was due to do at the world's tick, and sets when it is next due.
// It touches no other fleet.
void stop_step(world *game, player *captain, fleet *self, const fleet_rating *rated);
