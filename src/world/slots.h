// Passing a slot in a shared world from one player to another. Everyone else keeps their id.
//
// A career that has no slot is stored as the state of a world with that one player. Its kitchen,
// energy, flight and bank accounts go on meanwhile, being closed forms. Its fleets and factories
// wait, since they would have to be stepped, and with the markets to themselves. So its shelves use
// up what they hold, and draw no more.
#pragma once

#include "world/world.h"

#include <jansson.h>

// Each gives a player at the world's tick, who must then be handed a slot.
player slots_start_career(world *game, const char *name);
bool slots_resume_career(world *game, const json_t *career, player *out, reason *why);

// Gives the career of the player who had the slot.
json_t *slots_hand_over(world *game, player_id slot, player arriving);
