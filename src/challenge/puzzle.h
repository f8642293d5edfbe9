// A problem to solve on a factory floor: an academy stage or a challenge. book.h loads them.
#pragma once

#include "base/arena.h"
#include "challenge/score.h"
#include "content/problems.h"
#include "factory/design.h"

enum { PUZZLE_MAX_TARGETS = 8 };

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } medal_kind;

// The scores of a solution that is known to work.
typedef struct {
    const char *name;
    score_card scores;
    const char *code; // its share code, or NULL
} puzzle_par;

// guests.c copies all that this points to.
typedef struct {
    const char *id, *title;
    const char *brief, *lesson; // paragraphs that end in '\n'; the lesson is for afterwards, or ""
    const char **hints;
    int32_t difficulty; // from 1, gentle, to 5, devilish
    bool challenge;     // it has limits and boards, unlike a stage or a lesson
    bool optional;      // a stage that can be passed over, so the next opens with it
    file_place source;  // of its targets, for messages

    plot_def map;
    const factory_part *fixed; // must stay as they are
    const factory_part *start; // stand there at first, and may be changed
    const machine_id *parts;   // on offer; never a supply
    const recipe_id *recipes;  // on offer; with none listed, all are
    design_caps caps;

    item_count targets[PUZZLE_MAX_TARGETS]; // a minute
    int64_t limits[SCORE_COUNT];            // of cost, footprint and power; 0 for none
    bool busy;                              // every machine must work all the time
    const puzzle_par *pars;

    bool has_medals;                      // medals.h has what stands in for them otherwise
    score_card medals[MEDAL_COUNT];       // the marks that win each, from MEDAL_BRONZE on
    score_histogram spreads[SCORE_COUNT]; // of the layouts that the solver found; may have no bins

    int hint_count, fixed_count, start_count, part_count, recipe_count, target_count, par_count;
} puzzle_def;

const char *puzzle_difficulty_name(const puzzle_def *puzzle);                  // gentle
reason puzzle_describe_targets(const content *data, const puzzle_def *puzzle); // 60 Circuit, 20 Gas

bool puzzle_offers_part(const puzzle_def *puzzle, machine_id type);
bool puzzle_offers_recipe(const puzzle_def *puzzle, recipe_id recipe);
// Whether any machine here may run it: what a list of recipes should show.
bool puzzle_can_run(const content *data, const puzzle_def *puzzle, recipe_id recipe);
// The fixed part that covers the tile, or NULL.
const factory_part *puzzle_fixed_at(const content *data, const puzzle_def *puzzle, floor_tile tile);

// What a player begins with: the fixed and starting parts, and the caps. Free it with design_free.
factory_design puzzle_start(const puzzle_def *puzzle);

int64_t puzzle_total_target(const puzzle_def *puzzle);
// Works out the balanced score from the other four, to nine decimal places.
void puzzle_balance(const puzzle_def *puzzle, score_card *scores);
// The best that any par reaches. The puzzle must have one.
fraction puzzle_par_score(const puzzle_def *puzzle, score_kind kind);
// Points to the other's pars, and copies its medals and spreads. Nothing else is written, so a
// judge may be at work on the puzzle meanwhile.
void puzzle_take_standards(puzzle_def *puzzle, const puzzle_def *from);

// With all that it points to.
const puzzle_def *puzzle_copy(arena *pool, const puzzle_def *from);
