// The captain's own ship: it explores, fetches for the pantry, visits shipyards, and otherwise
// trades in whatever the fleets have left.
#pragma once

#include "bot/mind.h"

// Sells or stores what it has brought. False while it is waiting for something to do.
bool captain_unload(mind *self);
void captain_depart(mind *self);
