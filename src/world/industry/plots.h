// Leased plots: where the factory engine meets the player's cash and warehouses.
#pragma once

#include "factory/edit.h"
#include "factory/view.h"
#include "world/command.h"

// `number` is from 1, as players count.
const plot_def *plots_land(const content *data, place_id place, int64_t number, reason *why);
const plot *plots_find(const world *game, const player *captain, place_id place, int64_t number,
                       reason *why);

// The player's machines that are set to a recipe, and the world that has most of them.
typedef struct {
    int machines;
    place_id place; // NO_ID if there are none
} machine_census;
machine_census plots_census(const player *captain, recipe_id recipe);

bool plots_makes(const content *data, const plot *leased, item_id item); // some machine is set to
// What the supplies draw on the ruled plots that make a good there, each with its number of
// supplies, as an stb_ds array. Such a plot holds a whole chain, so this is all that it needs.
item_count *plots_shipped_in(const content *data, const player *captain, good_at product);

// What is stopped there now, as an stb_ds array.
floor_stop *plots_stops(const world *game, const player *captain, const plot *leased);

// Runs all of a player's floors up to the world's tick.
void plots_run(const world *game, player *captain);
void plots_run_at(const world *game, player *captain, place_id place); // those of one place
// The same, unless they can neither touch this good nor feel it, since it has a bin of its own.
void plots_run_for(const world *game, player *captain, good_at good);

// Gives a plot, whose place and number are set, its floor from a saved state.
bool plots_restore_floor(const world *game, plot *leased, const char *state, reason *why);

// The construction bots build what cash allows. Called on the minute.
void plots_run_bots(const world *game, player *captain);
json_t *plots_plan_to_json(const content *data, const factory_part *planned);
bool plots_plan_from_text(const content *data, const char *text, factory_part **out, reason *why);
