// A fleet at work: landing, trading at a stop, and leaving or waiting.
#pragma once

#include "world/world.h"

// Does what the fleet was due to do at the world's tick, and sets when it is next due.
// It touches no other fleet.
void work_step(world *game, player *captain, fleet *self);
