// Where pirates lie in wait, and who turns up.
#pragma once

#include "world/combat/battle.h"

// A flight is as dangerous as the worse of its ends: 0 where no pirate haunts that rating.
int32_t pirates_danger(const content *data, place_id from, place_id to);
int32_t pirates_ambush_percent(const content *data, int32_t danger);

// Replaces the pirates' side with a band of this rating.
void pirates_muster(const content *data, int32_t danger, uint64_t dice, battlefield *field);
