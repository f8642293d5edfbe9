// A bot's quarrel with pirates: it arms the captain's fleet, storms the bases that are worth the
// trip, and gives the orders.
#pragma once

#include "bot/state.h"

// Answers the pirates who have stopped it, unless its standing answer will do.
void bot_meet_pirates(bot *self);
// In port: repairs and arms, and storms any base there that it can take. Gives the port of the base
// to go for next, or NO_ID.
place_id bot_hunt_pirates(bot *self);
