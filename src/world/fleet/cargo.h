// What a fleet carries. The captain's cargo is among the player's holdings, and every other
// fleet's is its own; this hides the difference.
#pragma once

#include "world/trade/holdings.h"

int64_t cargo_quantity(const player *captain, const fleet *self, item_id item);
// Neither checks for room. Taking gives the cost and age that go with the goods.
void cargo_add(const world *game, player *captain, fleet *self, item_id item, lot goods);
lot cargo_take(const world *game, player *captain, fleet *self, item_id item, int64_t quantity);

// The kinds of goods aboard. Taking all of one moves those after it down.
int cargo_kinds(const player *captain, const fleet *self);
fleet_cargo cargo_row(const player *captain, const fleet *self, int index);

int64_t cargo_space_used(const world *game, const player *captain, const fleet *self);
money cargo_worth(const world *game, const player *captain, const fleet *self); // at mean prices

// Whether the cargo would still fit with this much less hold. `what` holds it: "That module".
bool cargo_can_spare(const world *game, const player *captain, const fleet *self, int64_t space,
                     const char *what, reason *why);
