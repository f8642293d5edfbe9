// Sets up what the player has not: recipes from what feeds a machine, stations and schedules.
#pragma once

#include "ui/editor/editor.h"

// Whether that machine may be given the recipe, where it stands.
bool site_offers_recipe(const content *data, const editor_site *site, factory_part part,
                        recipe_id recipe);

// Changes to follow the player's edits, `made`. Making them may lead to more, further down a line.
// A recipe that is set is changed only if it is among those `guessed` earlier, or on a copy just
// built. All three lists are stb_ds arrays.
floor_edit *guess_settings(const content *data, const editor_site *site, const floor_edit *made,
                           const factory_part *guessed);
