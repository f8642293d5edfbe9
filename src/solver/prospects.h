// The plans that the search knows of, and which to lay out next. Each score is a goal with
// favorites of its own. A plan is judged by its nodes' scores and a guess at its belts', and the
// guess is hopeful until the plan has had a fair trial.
#pragma once

#include "solver/findings.h"
#include "solver/sketch.h"

enum { PROSPECTS_MAX_KEPT = 10 }; // sketches for each goal

typedef struct {
    roster_genes genes;
    uint64_t key;
    int family, links;
    int64_t rate, least[SCORE_BALANCED];
    struct {
        int trials;
        bool works;
        int64_t used[SCORE_BALANCED]; // by the best sketch that works
    } goals[SCORE_COUNT];
} prospect;

// Plans with the same recipes and trains, which tend to need belts alike and to fail alike.
typedef struct {
    uint64_t key;
    int failures;
    int leaders[SCORE_COUNT]; // the prospect that has done best for each goal, or NO_ID
} prospect_family;

typedef struct {
    int prospect;
    solver_plan plan;
    sketch_copy sketch; // which the engine has shown to work
} kept_sketch;

typedef struct {
    const solver_site *site;
    const solver_findings *found;
    dice *luck;
    int failures[SCORE_COUNT]; // of trials in a row
                               // These are stb_ds arrays.
    prospect *all;
    prospect_family *families;
    kept_sketch *kept[SCORE_COUNT];
} prospect_list;

void prospects_free(prospect_list *list);

// Thinks up one more plan: a new one for NO_ID, or else a variation on that prospect.
void prospects_breed(prospect_list *list, int parent);
// The most promising for a goal, or NO_ID if none could improve on what has been found.
int prospects_choose(prospect_list *list, score_kind goal);
// How to price parts in laying it out.
void prospects_weigh(prospect_list *list, int index, score_kind goal, int64_t *weights);

// A sketch to start from: of that prospect if there is one, or else of another; or NULL.
const kept_sketch *prospects_recall(prospect_list *list, int index, score_kind goal);
// Ends a trial with the best sketch that worked, which may be NULL.
void prospects_report(prospect_list *list, int index, score_kind goal, const solver_plan *plan,
                      const sketch_copy *best);
