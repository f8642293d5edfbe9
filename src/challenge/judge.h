// Judging a design against a puzzle: a pure function, so that the game and a server agree.
#pragma once

#include "challenge/puzzle.h"
#include "factory/analysis.h"

enum { JUDGE_MAX_PLACED_FAULTS = 20 }; // of one kind; any more are counted in one last fault

typedef enum {
    FAULT_FIXED_PART,
    FAULT_OWN_SUPPLY,
    FAULT_NOT_OFFERED,
    FAULT_OFF_MAP,
    FAULT_OFF_DEPOSIT,
    FAULT_WORLD_RULE,
    FAULT_LIMIT,
    FAULT_UNSETTLED,
    FAULT_TARGET,
    FAULT_NOT_BUSY,
    FAULT_KIND_COUNT
} fault_kind;

typedef struct {
    fault_kind kind;
    bool placed;
    floor_tile at;
    char text[256];
} puzzle_fault;

typedef struct {
    bool valid;
    puzzle_fault *faults;               // an stb_ds array: every reason why it is not valid
    fraction rates[PUZZLE_MAX_TARGETS]; // what counts toward each target
    score_card scores;                  // worked out even if it is not valid
    factory_analysis *analysis;         // NULL if it is too large for any map
} puzzle_verdict;

// The design must have passed design_check. It runs under the puzzle's caps, never its own.
// `options.effort` is ignored, so that a verdict never depends on who asks; set `rates_only`
// unless you want bottlenecks. False, with nothing to free, if it was cancelled.
bool judge_design(const content *data, const puzzle_def *puzzle, const factory_design *design,
                  analysis_options options, puzzle_verdict *out);
void verdict_free(puzzle_verdict *verdict);

// The same in short steps, as analysis_step takes. `out` is the trial's until judge_finish.
typedef struct puzzle_trial puzzle_trial;
puzzle_trial *judge_start(const content *data, const puzzle_def *puzzle,
                          const factory_design *design, analysis_options options,
                          puzzle_verdict *out);
bool judge_step(puzzle_trial *judged);
bool judge_finish(puzzle_trial *judged); // frees the trial

// The cost, footprint and power that count against limits. The other two scores are 0.
score_card judge_usage(const content *data, const factory_design *design);
// What counts toward a target: the rate that settled lines deliver, less what supplies bring.
fraction judge_net_rate(const content *data, const factory_analysis *analysis, item_id item);

// What advice on the puzzle must keep to, and aim for.
advice_terms judge_terms(const puzzle_def *puzzle);

// The design as it is run: with the puzzle's caps, and unset miners digging what is under them.
factory_design judge_prepare(const content *data, const puzzle_def *puzzle,
                             const factory_design *design);

// Whether a player may build this part, or change one to this: for an editor.
bool judge_part(const content *data, const puzzle_def *puzzle, const factory_part *part,
                reason *why);
