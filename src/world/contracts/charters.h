// A fleet's charter for a contract. It puts its own orders by, fetches what is still owed from one
// port, from the player's warehouse first, and takes its orders up again when the contract ends.
#pragma once

#include "world/contracts/contracts.h"
#include "world/fleet/fleet.h"

// A forecast at today's stocks and normal prices, with no pirates.
typedef struct {
    const fleet *fleet; // the captain's, if it is a spare ship
    const vessel *ship; // that ship, or the fleet's first; NULL if nobody can go
    place_id source;
    bool in_time;
    int64_t ends;  // the tick of its last delivery
    money cost;    // of the goods that it would buy
    money forgone; // what the fleet would have earned meanwhile
} charter_plan;

// For the fleet of that name. With none: of those that are idle or only trade, the one that would
// be in time and is missed least, or else the quickest.
charter_plan charter_choose(const world *game, const player *captain, const contract *terms,
                            const char *name, reason *why);
// The quote's quantity becomes the number of a ship in the fleet that goes.
bool charter_can_start(const world *game, const player *captain, const contract *terms,
                       const char *name, quote *out, reason *why);
void charter_start(const world *game, player *captain, const contract *terms, const quote *checked);

// The open contract that a fleet works for, or NULL.
contract *charter_contract(const player *captain, const fleet *self);
// How many more it should take aboard.
int64_t charter_shortfall(const player *captain, const fleet *self);
// Gives a fleet its own orders back if its contract has ended.
void charter_end_if_over(const world *game, player *captain, fleet *self);
// For a forecast, which looks past them: drops every contract, and ends the charters.
void charters_forget(const world *game, player *captain);
