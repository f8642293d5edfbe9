// Sets up what the player has not: recipes from what feeds a machine, stations and schedules.
#pragma once

#include "factory/edit.h"
#include "factory/editing/offers.h"

// Whether the machine still has a recipe that was `guessed` for it, which is an stb_ds array.
bool guess_is_among(const factory_part *guessed, const factory_part *part);

// A design doesn't say which recipes were guessed. This gives the machines that have just the one
// that their belts would give them, as an stb_ds array.
factory_part *guess_recognise(const content *data, const factory_floor *floor,
                              recipe_limits limits);

// Changes to follow the player's edits, `made`. Making them may lead to more, further down a line.
// A recipe that is set is changed only if it is among those `guessed` earlier, or on a copy just
// built. All three lists are stb_ds arrays.
floor_edit *guess_settings(const content *data, const factory_floor *floor, recipe_limits limits,
                           const floor_edit *made, const factory_part *guessed);
