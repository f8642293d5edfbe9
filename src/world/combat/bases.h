// Pirates' bases. The pirates of a lane come from its more dangerous end. Their base there hoards
// what they take from a player, and has a bounty on it. Beating a band wins a share of both, and
// storming the base wins the rest, and clears its lanes until it is rebuilt.
//
// Nothing here can be farmed: a hoard holds no more than the player lost, and a bounty is paid once
// in each tier. In a shared world each player has their own quarrel with each base.
#pragma once

#include "world/world.h"

bool bases_has_one(const content *data, place_id place, reason *why); // standing or not
// Of a port with pirates. One that the player has had no dealings with is all zero.
pirate_base bases_at(const player *captain, place_id place);
// The rating of a lane for this player, for a flight that starts at that tick.
int32_t bases_danger(const content *data, const player *captain, place_id from, place_id to,
                     int64_t tick);
// For one that starts now.
int32_t bases_ambush_percent(const world *game, const player *captain, place_id from, place_id to);

typedef struct {
    money loot, bounty;
} prize;
// For storming the base, or for beating one of its bands. Nothing, at a port with no base.
prize bases_prize(const content *data, const player *captain, place_id place, bool stormed);

void bases_add_to_hoard(const content *data, player *captain, place_id place, money taken);
// Gives the prize, which the caller pays.
prize bases_defeat(const world *game, player *captain, place_id place, bool stormed);
