// Puzzles and verdicts as the command line shows them, for people and as JSON.
#pragma once

#include "challenge/judge.h"

json_t *challenge_limits_to_json(const puzzle_def *puzzle);
json_t *challenge_rates_to_json(const content *data, const item_count *rates, int count);

// What --challenge adds to the report of `starjar measure`.
json_t *challenge_verdict_to_json(const puzzle_def *puzzle, int version,
                                  const puzzle_verdict *verdict);
void challenge_print_verdict(const puzzle_def *puzzle, const puzzle_verdict *verdict);
