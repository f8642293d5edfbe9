// A running world and its players, with no clock, database or network of its own. Envelopes go in,
// and each round gives journal entries and the envelopes to send once those are stored.
#pragma once

#include "server/worlds/envelope.h"
#include "server/worlds/realm.h"

typedef struct hall hall;

// The realm must outlive it. `cpu_ns` is what players' time is measured by.
hall *hall_open(realm *state, int64_t fence, int64_t (*cpu_ns)(void));
// Gives back whatever was still waiting, as replies for the doors.
envelope *hall_close(hall *self);

typedef struct {
    json_t *journal;
    envelope *outbox;
    int64_t wait_ms; // until the next round is due, if no envelope comes first
} hall_round;

// Takes the growable array of envelopes. The world first moves on to `tick`.
hall_round hall_run(hall *self, envelope *arrived, int64_t tick, int64_t now_ms);

// Takes a growable array of banned accounts' ids, in place of the last. Their places go first.
void hall_leave_off_board(hall *self, int64_t *accounts);
// Where to get that array afresh when a full world needs a place.
typedef int64_t *ban_reader(void *context);
void hall_follow_bans(hall *self, ban_reader *read, void *context);
// `players`, `online`, `packs` and the board's `entries`.
json_t *hall_summary(hall *self);
