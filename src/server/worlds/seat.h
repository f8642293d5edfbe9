// One player in a running world: their session, their notices, and the guards on what they send.
#pragma once

#include "protocol/session.h"
#include "server/worlds/allowance.h"
#include "server/worlds/feed.h"
#include "server/worlds/realm.h"
#include "server/worlds/ticker.h"

// What the seats of a world share.
typedef struct {
    realm *realm;
    int64_t first_notice; // for a new seat: past the ids of all that have closed
    int64_t now_ms;
    ticker prices;
    json_t *journal;  // entries that are not stored yet
    envelope *outbox; // which must wait until they are
    const standing *(*standings)(void *context);
    void *context;
} commons;

typedef struct {
    commons *shared;
    session talk;
    feed notices;
    allowance allowed;
    int64_t prices_told, prices_due_ms;
    int64_t heard_ms;
    bool present; // notices are made only for those who are
    tally away;   // while they are not
} seat;

// The player starts as away. A seat must not move in memory.
void seat_open(seat *self, commons *shared, player_id id);
void seat_close(seat *self);

// Call it for whatever a player sends. One who was away is told what happened meanwhile.
void seat_hear(seat *self);
// Makes a notice of what has happened by itself, and notes when the player has gone.
void seat_pulse(seat *self);
bool seat_is_online(const seat *self);
// Since the player last sent anything, to within an hour. It outlasts a restart.
int64_t seat_ticks_unseen(const seat *self);

// `link` names the sender, for the echo.
json_t *seat_answer(seat *self, const json_t *message, const char *link);
json_t *seat_answer_text(seat *self, const char *text, size_t size);
