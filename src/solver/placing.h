// Where nodes, beds and coolers go: quick guesses, which the annealer then keeps or undoes.
#pragma once

#include "solver/sketch.h"

// Puts a lifted node near those that it could trade with. False if it found no room.
bool place_node(sketch *draft, int node);
// The same for every lifted node, working outward from those that stand.
bool place_lifted(sketch *draft);
// Puts it there if the ground suits it, and lifts any nodes in its way.
bool place_by_force(sketch *draft, int node, int x, int y, int dir);

// The tiles between two standing nodes, and many more if only a train could join them.
int place_distance(const sketch *draft, int a, int b);

// Adds the beds or coolers that yields need, and removes any that none does. `lacking` gets,
// for each node, how many it found no room for; a negative count is of those to spare.
void place_helpers(sketch *draft, int *lacking);
