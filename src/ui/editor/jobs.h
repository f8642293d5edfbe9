// Measuring and judging designs in the background, so that drawing never waits.
#pragma once

#include "challenge/judge.h"
#include "factory/analysis.h"

// Analyses one design after another. Only the newest one counts.
typedef struct analyst analyst;

enum { ANALYST_POLL_MS = 20 }; // how often a screen should look while it is busy

// The content must outlive it. With `rates_only` it looks for no bottlenecks.
analyst *analyst_new(const content *data, bool rates_only);
void analyst_free(analyst *self);

// Copies the design, which must have passed design_check, and cancels any analysis under way.
void analyst_submit(analyst *self, const factory_design *design);
// The newest result, which lasts until the next call; NULL before the first. For a large design,
// one with rates alone comes before the one with bottlenecks.
const factory_analysis *analyst_result(analyst *self);
// Whether analyst_result has yet to give the whole analysis of the last design.
bool analyst_is_busy(const analyst *self);

// Judges one design by a puzzle's rules.
typedef struct referee referee;

// Copies the design. The content and the puzzle must outlive the referee.
referee *referee_start(const content *data, const puzzle_def *puzzle, const factory_design *design);
// The same, but its work begins only with the first referee_take.
referee *referee_new(const content *data, const puzzle_def *puzzle, const factory_design *design);
// True once it has finished: the verdict is then the caller's, and the referee is to be freed.
bool referee_take(referee *self, puzzle_verdict *out);
// Calls off any judging under way. It may be NULL.
void referee_free(referee *self);

// The judge names things as a design file does. This turns iron_plate into iron plate.
void referee_reword(char *fault);
