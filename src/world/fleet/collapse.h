// Goods that collapse in a hold. Each second takes the same share of what is aboard, so the goods
// have no age, and there is none to reset by reloading them. The seconds are the world's, so it
// makes no difference when they are caught up with.
#pragma once

#include "world/world.h"

// Before an advance, while every hold is up to date.
void collapse_start(const world *game, player *captain);
// During one: these bring one fleet's hold, or all of the player's, up to the world's tick.
void collapse_run(const world *game, player *captain, fleet *self);
void collapse_run_all(const world *game, player *captain);

// What would be left of this many after so long in a hold, to the nearest unit.
int64_t collapse_left_of(const content *data, item_id item, int64_t quantity, int64_t ticks);
// The same for what a fleet has aboard, allowing for the unit that has begun to go.
int64_t collapse_left_aboard(const content *data, const fleet *self, item_id item, int64_t quantity,
                             int64_t ticks);
// How many to load for this many to be left.
int64_t collapse_load_for(const content *data, item_id item, int64_t quantity, int64_t ticks);
// The percent that is lost, where this much of WHOLE_SHARE is left.
int collapse_percent(int64_t share_left);
