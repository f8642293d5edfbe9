// One attempt to lay out one plan: a run of annealing, from hot to cold. Now and then the best
// sketch so far goes to the judge. If the engine doesn't bear out its flows, the run goes back to
// the last sketch that did work.
#pragma once

#include "challenge/judge.h"
#include "solver/anneal.h"
#include "solver/drawing.h"
#include "solver/prospects.h"

enum { ATTEMPT_MEMORY = 1 << 14 };

typedef struct {
    sketch draft;
    annealer annealing;
    solver_findings *found;

    solver_plan plan;
    int moves, moves_made, next_check;
    int failures; // of checks in a row
    int heat;     // at the start
    sketch_copy best, proven;
    int64_t best_energy, proven_energy; // INT64_MAX while there is none

    // While the judge has the best sketch, the annealer's own waits in `paused`.
    puzzle_trial *trial;
    puzzle_verdict verdict;
    factory_design design;
    first_style style;
    int trial_steps;
    int64_t check_began; // work
    bool restless;       // a design has been slow to settle, which priority splitters usually cure
    sketch_copy paused;
    // Recent designs by their hashes, with the lowest bit set if they worked.
    uint64_t judged[ATTEMPT_MEMORY], design_hash;
} layout_attempt;

layout_attempt *attempt_new(const solver_site *site, dice *luck, solver_findings *found);
void layout_attempt_free(layout_attempt *attempt);

// Lays out `attempt->plan`. `start` may be NULL, or a sketch of another plan to take places from.
void layout_attempt_begin(layout_attempt *attempt, const int64_t *weights, const kept_sketch *start,
                          int moves);
// Makes one move, or runs the engine for one shift. False once it is over.
bool attempt_step(layout_attempt *attempt);
// The best sketch that worked, or NULL.
const sketch_copy *attempt_result(const layout_attempt *attempt);
