// Perks: each tier offers a few, and the player keeps one of them. The choice can wait.
#pragma once

#include "world/command.h"

perk_id perks_kept(const content *data, const player *captain, int32_t tier); // or NO_ID
bool perks_can_choose(const content *data, const player *captain, perk_id which, reason *why);
// The first perk of the latest tier whose choice is still open, or NO_ID.
perk_id perks_on_offer(const content *data, const player *captain);
