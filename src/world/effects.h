// A player's effects (content/effects.h): added up from all their sources, and read by the rules.
#pragma once

#include "world/world.h"

// Works out the sum again, and passes it on to the kitchen, ships and floors, which keep derived
// copies. Call it whenever a source, or the number of ships or plots, changes.
void effects_refresh(const content *data, player *captain);
// The same for a source that is gained in play. An energy gauge that it changes is refilled.
void effects_gain(const world *game, player *captain);

static inline int32_t effect_of(const player *captain, effect_kind kind) {
    return captain->effects.of[kind];
}

ship_fitting effects_fitting(const player *captain);
int effects_free_power(const content *data, const player *captain); // on each plot
// The percent that so much more room on the shelves adds to the price of a jar.
int32_t effects_price_of_room(const content *data, int32_t room);
