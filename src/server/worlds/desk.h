// One player's waiting requests. Each round gives them a short turn, so that a flood waits at its
// own desk and nobody else's.
#pragma once

#include "server/worlds/batch.h"

typedef struct {
    envelope asked;
    int64_t arrived_ms;
    batch numbered; // once an ENVELOPE_BATCH has been read
} desk_job;

typedef struct {
    seat seat;
    desk_job *jobs; // oldest first
    link_progress *links;
} desk;

desk *desk_open(commons *shared, player_id id);
// What still waits is returned to its door.
void desk_close(desk *self);

// Takes the envelope.
void desk_accept(desk *self, envelope asked);
// Takes one turn. True if more could be done at once.
bool desk_serve(desk *self, int64_t (*cpu_ns)(void));
