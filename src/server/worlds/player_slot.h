// One player in a running world: their session, their notices and the queue of their requests. It
// runs on the world's thread.
//
// Each round gives the queue a short turn, charged to the player's allowance, so a flood delays
// only its sender. The numbered messages of batches are carried out in order and once each, however
// the batches overtake each other or are sent again.
#pragma once

#include "protocol/chain/forecaster.h"
#include "server/worlds/notices.h"
#include "server/worlds/shared_state.h"

// What the slots of a world share.
typedef struct {
    shared_state *state;
    int64_t first_notice; // for a new slot: past the ids of all that have closed
    int64_t now_ms;
    price_log prices;
    json_t *journal;  // entries that are not stored yet
    envelope *outbox; // which must wait until they are
    const standing *(*standings)(void *context);
    void *context;
    forecaster *forecaster;
} slot_context;

typedef struct player_slot player_slot;

// The player starts as away.
player_slot *slot_open(slot_context *shared, player_id id);
// What still waits is returned to its gateway.
void slot_close(player_slot *self);

// Takes the envelope.
void slot_accept(player_slot *self, envelope asked);
// Takes one turn. True if more could be done at once.
bool slot_serve(player_slot *self, int64_t (*cpu_ns)(void));
// Makes a notice of what has happened by itself, and notes when the player has gone.
void slot_pulse(player_slot *self);

// A player is online for a short while after they send anything, and present for longer.
bool slot_is_online(const player_slot *self);
bool slot_is_present(const player_slot *self);
// In a full world the highest loses their place first. -1 while the place is held.
int64_t slot_eviction_rank(const player_slot *self);
