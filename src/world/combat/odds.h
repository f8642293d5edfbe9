// The odds of a fight, found by playing it many times with dice that the real one won't use.
#pragma once

#include "world/combat/battle.h"

enum { ODDS_TRIALS = 200 };

typedef struct {
    int32_t percents[OUTCOME_COUNT];
    // Means.
    int32_t plunder_permille;
    money loot, repairs;
} odds;

// Against this band, or with NULL, against all the bands of a rating.
odds odds_of(const content *data, const vessel *ships, const battlefield *band, int32_t danger,
             bool fleeing);

// What it would cost to mend the damage that this battle has done to these ships.
money odds_repairs(const content *data, const vessel *ships, const battlefield *after);
