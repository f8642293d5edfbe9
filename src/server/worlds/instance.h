// A running world: it gives players their slots, serves each in turn, and keeps the wealth board.
// Envelopes go in, and each round gives journal entries and the envelopes to send once those are
// stored. It has no clock, database, network or lock, so a runner's thread or a test can drive it.
#pragma once

#include "server/worlds/envelope.h"
#include "server/worlds/shared_state.h"

typedef struct instance instance;

// The state must outlive it. `cpu_ns` is what players' time is measured by.
instance *instance_open(shared_state *state, int64_t fence, int64_t (*cpu_ns)(void));
// Gives back whatever was still waiting, as replies for the gateways.
envelope *instance_close(instance *self);

typedef struct {
    json_t *journal;
    envelope *outbox;
    int64_t wait_ms; // until the next round is due, if no envelope comes first
} round_result;

// Takes the growable array of envelopes. The world first moves on to `tick`.
round_result instance_run(instance *self, envelope *arrived, int64_t tick, int64_t now_ms);

// Takes a growable array of banned accounts' ids, in place of the last. Their places go first.
void instance_set_banned(instance *self, int64_t *accounts);
// Where to get that array afresh when a full world needs a place.
typedef int64_t *ban_reader(void *context);
void instance_follow_bans(instance *self, ban_reader *read, void *context);
// `players`, `online`, `packs` and the board's `entries`.
json_t *instance_summary(instance *self);
