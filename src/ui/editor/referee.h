// Judges one design in the background, so that drawing never waits.
#pragma once

#include "challenge/judge.h"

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
