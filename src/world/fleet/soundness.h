// Checks on a player's fleets as they come out of a save, where no single column can show a fault.
#pragma once

#include "world/world.h"

bool fleets_are_sound(const world *game, const player *captain, reason *why);
