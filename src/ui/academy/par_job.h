// Makes a day's puzzle or proves a player's, in the background, and then has the solver set its
// pars and medals.
#pragma once

#include "challenge/daily/daily.h"

typedef struct par_job par_job;

par_job *par_job_for_day(const puzzle_book *book, int day);
par_job *par_job_for_challenge(const puzzle_book *book, const char *code); // from custom_read
void par_job_free(par_job *self);                                          // it may be NULL

// NULL until the puzzle is proven. It can be played from then on, and lasts as long as the job. It
// has no pars at first: they are filled in by a later call. `why` is set if there will be no
// puzzle.
const puzzle_def *par_job_puzzle(par_job *self, reason *why);
bool par_job_is_done(const par_job *self);
