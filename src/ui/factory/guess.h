// Sets up what the player has not: recipes from what feeds a machine, stations and schedules.
#pragma once

#include "factory/edit.h"

// Changes to follow the player's edits, `made`; both are stb_ds arrays. Making them may lead to
// more, further down a line.
floor_edit *guess_settings(const content *data, const factory_floor *floor, const floor_edit *made);
