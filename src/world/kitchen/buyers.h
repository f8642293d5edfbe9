// The buyers, who spend the till's takings on upgrades.
#pragma once

#include "world/command.h"

// Buys what is worth buying, and sets when to look again.
void buyers_look(const world *game, player *captain);
// Has them look at the next sale: there may be cash, or prices, that they didn't expect.
void buyers_wake(const world *game, player *captain);

typedef struct {
    bool exists;
    upgrade which;
    money price;
    money cash; // that the player must have first
} buyer_plan;
// Of the upgrades whose buyer is on, the one that pays back soonest, if it is worth having.
buyer_plan buyers_plan(const world *game, const player *captain);
