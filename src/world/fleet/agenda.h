// Runs fleets, and the fights that captains leave unanswered, in the order in which they fall due.
// Ties go by player and then by fleet, so how time is cut up makes no difference.
#pragma once

#include "world/world.h"

typedef struct {
    int64_t tick;
    player_id player;
    int32_t fleet;
} appointment;

// A heap. It holds while no command is applied.
typedef struct {
    appointment *heap;
} agenda;

agenda agenda_open(const world *game);
void agenda_close(agenda *self);

// Does all that is due up to and at `until`, and leaves the world at that tick.
void agenda_run(agenda *self, world *game, int64_t until);

bool agenda_has_fleet_at_work(const player *captain);
