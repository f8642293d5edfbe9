// The story as something to do. A chapter opens with its world (see ladder.h), and has a task of a
// few steps, each of which tells more of it. Nothing else waits on a task: once a later chapter
// opens, it lapses and its chapter is told in full. Chapters count from 1, as tiers do.
#pragma once

#include "world/command.h"

// The first chapter that only awaits the captain's landing, or 0.
int32_t story_awaited(const content *data, const player *captain);
// The latest chapter that is open, or 0.
int32_t story_latest(const content *data, const player *captain);
// Of an open chapter's task.
int story_steps_told(const content *data, const player *captain, int32_t chapter);

// The next step of the latest chapter's task, or NULL if there is none.
const task_step *story_next_step(const content *data, const player *captain);
// Until that step's wait is over.
int64_t story_ticks_to_wait(const world *game, const player *captain);

// How things stand with one of the goods that a step asks for.
typedef struct {
    int64_t at_hand; // in the hold, and in the warehouse where the step is done
    int64_t to_buy;  // so that enough arrives; 0 if there is enough
    place_id seller; // the nearest to the ship, or NO_ID
} story_errand;
story_errand story_errand_for(const world *game, const player *captain, const task_step *step,
                              item_count owed);
