// A challenge in the making: a design from the test bench, and what its maker has chosen so far.
#pragma once

#include "challenge/custom/custom.h"

enum { OUTLINE_USUAL_MARGIN = 2, OUTLINE_MAX_MARGIN = 16 };

typedef struct {
    item_id item;
    int64_t made, wanted; // a minute; it is no target if none is wanted
} outline_target;

// Zeroed, it is empty.
typedef struct {
    char title[256], brief[256];
    factory_design design; // in the workshop's parts, from 0,0; terminals first and belts last
    bool *fixed;           // by part
    bool *offered;         // by machine
    int64_t margin;        // free tiles on each side
    outline_target targets[PUZZLE_MAX_TARGETS];
    int target_count;
    int64_t used[SCORE_COUNT], limits[SCORE_COUNT];
} challenge_outline;

// From a design in the bench's content. It fixes the supplies and chests, and offers the parts that
// suit the design. There is nothing to free if it fails.
bool outline_open(const content *data, const content *bench_data, const factory_design *bench,
                  challenge_outline *out, reason *why);
// The choices that made a challenge, for editing it again.
challenge_outline outline_of(const content *data, const custom_challenge *challenge);
void outline_free(challenge_outline *outline);

// Given the analysis of its design: targets at what that makes, and limits a quarter over its use.
bool outline_suggest_goals(const content *data, challenge_outline *outline,
                           const factory_analysis *analysis, reason *why);
// Then takes over earlier choices, as far as this design can meet them.
void outline_recall(const content *data, challenge_outline *outline,
                    const challenge_outline *earlier);

// Whether the proof builds one, so that it is on offer whatever was chosen.
bool outline_needs(const challenge_outline *outline, machine_id type);

// What a player would be given, with the arrays in the pool. Each miner has a deposit round it.
puzzle_def outline_puzzle(const content *data, const challenge_outline *outline, arena *pool);
// For custom_read, which checks it. The caller frees it.
RETURNS_MEMORY char *outline_code(const content *data, const challenge_outline *outline);
