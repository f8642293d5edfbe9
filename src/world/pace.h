// How much of a long absence to play through at a time. A career may cost a microsecond for each
// shift or many milliseconds, so the pieces start small and follow what the last one took.
#pragma once

#include "world/world.h"

// Zeroed, it is ready to start.
typedef struct {
    int64_t shifts;
} catch_up_pace;

// The ticks of the next piece.
int64_t pace_next(const catch_up_pace *self, const world *game, int64_t owed);
// After each piece, with how long it took and how long one should, in any one unit.
void pace_note(catch_up_pace *self, int64_t took, int64_t aim);
