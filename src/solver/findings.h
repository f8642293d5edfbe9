// All that the judge has passed: the front, and the scores of the rest.
#pragma once

#include "solver/solver.h"

typedef struct {
    solver_solution *front; // an stb_ds array, cheapest first
    score_card *cards;      // an stb_ds array: each set of scores that the search has found, once
    score_card best;        // among those
} solver_findings;

void findings_add(solver_findings *found, const factory_design *design, const score_card *scores,
                  bool offered);
void findings_free(solver_findings *found);

void findings_set_standards(const solver_findings *found, const content *data, arena *pool,
                            puzzle_def *puzzle);
