// Really makes a bottleneck's fix, by ordinary messages, and measures what it gains.
#pragma once

#include "world/world.h"

// The first of `career.bottlenecks` that has a fix, or NULL. The caller releases it.
json_t *top_fix_of(const world *game);

// Sends the row's messages, and lets time pass for flights and for saving up.
bool top_fix_send(world *game, const json_t *row, reason *why);

typedef struct {
    bool made;
    reason refusal;                 // if it wasn't
    int64_t minutes;                // that it took to fly, and to save up
    money promised, gained, income; // a minute; the income is without the fix
} fix_outcome;

// Plays two copies of the career through the same hours, with its real prices and pirates, and
// makes the fix in one. The buyers are switched off in both, since each would buy other upgrades.
fix_outcome top_fix_make(const world *game, const json_t *row);
