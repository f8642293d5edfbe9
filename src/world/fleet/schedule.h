// Runs fleets, and the fights that captains leave unanswered, in the order in which they fall due.
// Ties go by player and then by fleet, so how time is cut up makes no difference.
#pragma once

#include "world/world.h"

typedef struct {
    int64_t tick;
    player_id player;
    int32_t fleet;
} schedule_entry;

// A heap. It holds while no command is applied.
typedef struct {
    schedule_entry *heap;
} schedule;

schedule schedule_open(const world *game);
void schedule_close(schedule *self);

// Does all that is due up to and at `until`, and leaves the world at that tick.
void schedule_run(schedule *self, world *game, int64_t until);

bool schedule_has_fleet_at_work(const player *captain);
