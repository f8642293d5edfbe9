// Sets up what the player has not: recipes from what feeds a machine, stations and schedules.
#pragma once

#include "factory/edit.h"

// What narrows the choice of recipes on a floor. Zeroed, nothing does.
typedef struct {
    const plot_def *plot;    // whose deposits decide what a miner digs
    int tier;                // those of a later one are not offered
    const recipe_id *listed; // the only ones offered, if there are any
    int listed_count;
} recipe_limits;

// Whether that machine may be given the recipe, where it stands.
bool recipe_is_offered(const content *data, recipe_limits limits, factory_part part,
                       recipe_id recipe);

// Whether the machine still has a recipe that was `guessed` for it, which is an stb_ds array.
bool guess_is_among(const factory_part *guessed, const factory_part *part);

// Changes to follow the player's edits, `made`. Making them may lead to more, further down a line.
// A recipe that is set is changed only if it is among those `guessed` earlier, or on a copy just
// built. All three lists are stb_ds arrays.
floor_edit *guess_settings(const content *data, const factory_floor *floor, recipe_limits limits,
                           const floor_edit *made, const factory_part *guessed);
