// Sets up what the player has not: recipes from what feeds a machine, stations and schedules.
#pragma once

#include "ui/factory/editor.h"

// Whether that machine may be given the recipe, where it stands.
bool site_offers_recipe(const content *data, const editor_site *site, factory_part part,
                        recipe_id recipe);

// Changes to follow the player's edits, `made`; both are stb_ds arrays. Making them may lead to
// more, further down a line.
floor_edit *guess_settings(const content *data, const editor_site *site, const floor_edit *made);
