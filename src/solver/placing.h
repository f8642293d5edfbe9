// Where nodes, beds and coolers go: quick guesses, which the annealer then keeps or undoes.
#pragma once

#include "solver/sketch.h"

// Puts a lifted node near those that it could trade with. False if it found no room.
bool place_node(sketch *draft, int node);
// The same for every lifted node, working outward from those that stand.
bool place_lifted(sketch *draft);
// Puts it there if the ground suits it, and lifts any nodes in its way.
bool place_by_force(sketch *draft, int node, int x, int y, int dir);

// Adds the beds or coolers that yields need, and removes any that none does. Gives how many it
// found no room for.
int place_helpers(sketch *draft);
