// Bronze, silver and gold on each of a puzzle's scores, and where a score stands among the layouts
// that the solver found.
#pragma once

#include "challenge/puzzle.h"

const char *medal_title(medal_kind medal); // Bronze

// Whether it is a challenge with marks of its own, or pars to set them by. A stage's or a lesson's
// par is only the plain answer, which is easily beaten.
bool medals_are_offered(const puzzle_def *puzzle);
// The score that wins it. Without marks of its own, a puzzle gives gold for its best par, silver
// within a tenth of that and bronze within a quarter, or at the target or limit if that is nearer.
fraction medal_mark(const puzzle_def *puzzle, score_kind kind, medal_kind medal);
// The best whose mark this score equals or beats.
medal_kind medal_for(const puzzle_def *puzzle, score_kind kind, fraction score);
// The medal that the nearest mark beyond this score wins, or MEDAL_NONE after gold.
medal_kind medal_after(const puzzle_def *puzzle, score_kind kind, fraction score);

// The share of a histogram that is in bins wholly worse than the score, from 0 to 100.
int spread_percent_beaten(const score_histogram *spread, score_kind kind, fraction score);
