// Reads the measures of content/measures.h, and judges conditions on them. Milestones and
// achievements both go through this.
#pragma once

#include "world/world.h"

// From 0 to CONDITION_MAX. The condition's bounds play no part.
int64_t measure_of(const world *game, const player *captain, const condition_def *wanted);
bool condition_holds(const world *game, const player *captain, const condition_def *wanted);
