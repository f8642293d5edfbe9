// The dispatcher moves trading fleets to routes on which they add more to the player's income. It
// looks at a fleet only during that fleet's own stop, so how time is cut up makes no difference.
#pragma once

#include "world/command.h"
#include "world/fleet/orders.h"

bool dispatcher_is_hired(const content *data, const player *captain);
bool dispatcher_manages(const content *data, const player *captain, const fleet *self);

// For a fleet in port. Gives whether it now has other orders.
bool dispatcher_review(const world *game, player *captain, fleet *self);
// For a fleet that has paused for losing money. It is moved if a route would pay, and otherwise is
// due again later, since a tier or a new port may bring one.
void dispatcher_watch(const world *game, player *captain, fleet *self);
// Another route with which all the fleets together would earn more. Empty if there is none.
order_list dispatcher_better_route(const world *game, const player *captain, const fleet *self);
