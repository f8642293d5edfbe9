// A puzzle's pars, medals and spreads as JSON: what `starjar solve` writes, and the workshop keeps
// in standards/ID.json.
#pragma once

#include "base/arena.h"
#include "challenge/puzzle.h"

enum { STANDARDS_MAX_BYTES = 1 << 20 };

// The puzzle must have medals.
json_t *standards_to_json(const puzzle_def *puzzle);
// They replace any that the puzzle has. Pars are put in `pool`. On failure the puzzle is unchanged.
bool standards_from_json(const json_t *root, arena *pool, puzzle_def *puzzle, reason *why);
