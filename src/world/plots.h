// Leased plots: where the factory engine meets the player's cash and warehouses.
#pragma once

#include "world/command.h"

extern const command_rule plots_lease_rule, plots_edit_rule;

// `number` is from 1, as players count.
const plot *plots_find(const world *game, const player *captain, place_id place, int64_t number,
                       reason *why);

// Runs all of a player's floors up to the world's tick.
void plots_run(const world *game, player *captain);

// Gives a plot, whose place and number are set, its floor from a saved state.
bool plots_restore_floor(const world *game, plot *leased, const char *state, reason *why);
