// The history of what factories deliver, for graphs, records and uptime. Each good has a fixed
// number of buckets on each of four scales, so a month takes no more room than a minute.
#pragma once

#include "factory/edit.h"
#include "world/world.h"

typedef enum { SCALE_SHIFTS, SCALE_MINUTES, SCALE_TEN_MINUTES, SCALE_ALL_TIME } output_scale;

output_history *output_find(const world *game, const player *captain, good_at good); // or NULL

// Where to stop next, from `tick`, on the way to the world's tick: at every shift near the end of
// an advance, and before that not at all, since those buckets will have scrolled away.
int64_t output_next_sample(const world *game, int64_t tick);

// For what happened since the last sample, up to and including `tick`.
void output_record(const world *game, player *captain, good_at good, int64_t delivered,
                   int64_t taken, int64_t tick);
// Notes records and uptime, and awards milestones. Called on the minute.
void output_close_minute(const world *game, player *captain);
// In the minute just closed: delivered, less what supplies took, since that was only passed round.
int64_t output_net(const output_history *history);
// What the player's machines made of a good on every world, in the minute that is ending. Goods
// that came from a supply don't count, however long they were on the way. Call it once a minute.
int64_t output_count_made(const world *game, player *captain, item_id item);

typedef struct {
    int64_t bucket_ticks;
    int64_t counts[OUTPUT_BUCKETS]; // oldest first; the bucket still filling is left out
    int count;
} output_series;
output_series output_read(const world *game, const output_history *history, output_scale scale);

// What the player's floors there deliver a minute just now, which shows a new line within seconds.
// Output that comes in bursts is averaged.
int64_t output_rate_now(const world *game, const player *captain, good_at good);

json_t *output_buckets_to_json(const int64_t *buckets);
bool output_buckets_from_text(const char *text, int64_t *buckets);

// Milestones: rates of output that unlock parts and give bonus energy, and are kept for good.

// When it was reached, or NULL.
const milestone_mark *milestone_reached(const player *captain, const milestone_def *milestone);
const milestone_def *milestone_next(const content *data, const player *captain); // or NULL

// The milestone that is still needed, or NULL.
const milestone_def *milestone_for_part(const content *data, const player *captain,
                                        machine_id type);
const milestone_def *milestone_for_bots(const content *data, const player *captain);
// Whether every part that these edits build is unlocked. `edits` is an stb_ds array.
bool milestone_allows(const world *game, const player *captain, const floor_edit *edits,
                      reason *why);
