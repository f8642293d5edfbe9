// Searches for solutions to any puzzle, knowing only its rules. docs/solver.md tells how.
// The same puzzle, seed and effort give the same solutions on every computer.
#pragma once

#include "base/arena.h"
#include "challenge/puzzle.h"

enum {
    SOLVER_MAX_TILES = 10000, // on a larger map it finds nothing
    SOLVER_MAX_MACHINES = 64, // nor if the targets need more
    SOLVER_MAX_EFFORT = 3600000,
};

typedef struct {
    uint64_t seed;
    int64_t effort; // about a millisecond each
    int enough;     // it stops early with a front of this many; 0 for never
} solver_options;

typedef struct {
    factory_design design; // the judge has passed it
    score_card scores;
    bool offered; // it came by solver_offer, and the search has not equalled it
} solver_solution;

typedef struct solver_search solver_search;

// The content and the puzzle must outlast it.
solver_search *solver_start(const content *data, const puzzle_def *puzzle, solver_options options);
// Does about a millisecond's work. False once there is no more to do.
bool solver_step(solver_search *search);
void solver_free(solver_search *search);

// The rest may be asked between any two steps.

int solver_progress(const solver_search *search); // from 0 to 1,000
int solver_found(
    const solver_search *search); // solutions with different scores, on the front or not
// Why it has found none.
reason solver_explain(const solver_search *search);
// An stb_ds array, cheapest first, in which none dominates another. It lasts until the next step.
const solver_solution *solver_front(const solver_search *search);
// The best that the search itself has reached on each score. It must have found something.
score_card solver_best(const solver_search *search);

// Judges a known design, which must have passed design_check, and lets it compete for the front.
// The search takes no notice of it. False if it is not a solution.
bool solver_offer(solver_search *search, const factory_design *design, reason *why);

// The same for each of the puzzle's pars that has a code.
void solver_offer_pars(solver_search *search);

// Gives a puzzle the pars, medals and spreads that follow from the front, which must not be empty.
// The pars and their codes are put in `pool`.
void solver_set_standards(const solver_search *search, arena *pool, puzzle_def *puzzle);
