// Reading and judging a design that was sent, within a budget of processor time.
#pragma once

#include "factory/blueprint.h"
#include "server/challenges/internal.h"

enum { LAYOUT_DIGEST_BYTES = 16 };

// Within the limits on size. Free it with design_free, unless this fails.
bool solution_read(const content *data, const char *text, blueprint *out, reason *why);

// The same for the same parts, whatever their order and the design's name.
void solution_digest(const content *data, const factory_design *design,
                     uint8_t digest[LAYOUT_DIGEST_BYTES]);
// Whether any player's accepted entry has these very parts.
bool solution_is_on_board(server *host, const puzzle_def *puzzle, const factory_design *design);

typedef struct {
    entry_status status; // still waiting if the time ran out
    score_card scores;
    const char *reasons; // a line each, in the pool
} solution_result;

solution_result solution_judge(server *host, const puzzle_def *puzzle, const factory_design *design,
                               int64_t account_id, int64_t limit_ms, arena *pool);

// Gives a waiting entry its result, and puts it on its board if it was accepted.
void solution_settle(database *tx, int64_t entry_id, const solution_result *result);
