// Makes a day's puzzle in the background, and then has the solver set its pars and medals.
#pragma once

#include "challenge/daily/daily.h"

typedef struct day_job day_job;

day_job *day_job_new(const puzzle_book *book, int day);
void day_job_free(day_job *self); // it may be NULL

// NULL until the puzzle is proven. It can be played from then on, and lasts as long as the job. It
// has no pars at first: they are filled in by a later call. `why` is set if there will be no
// puzzle.
const puzzle_def *day_job_puzzle(day_job *self, reason *why);
bool day_job_is_done(const day_job *self);
