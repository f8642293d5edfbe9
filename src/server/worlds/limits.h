// What one player can cost the server; docs/worlds.md states the same. The rates are enforced by an
// allowance, a token bucket for each player that only their world's thread touches.
#pragma once

#include "base/reason.h"

enum {
    // Each has a steady rate, and a reserve for bursts.
    WORLDS_MESSAGES_A_SECOND = 200,
    WORLDS_MESSAGES_BURST = 600,
    WORLDS_BYTES_A_SECOND = 256 << 10,
    WORLDS_BYTES_BURST = 2 << 20,
    WORLDS_EDITS_A_SECOND = 1000,
    WORLDS_EDITS_BURST = 5000,
    WORLDS_CPU_US_A_SECOND = 50000,
    WORLDS_CPU_US_BURST = 500000,

    WORLDS_PARTS = 10000, // built or planned, on all of a player's plots

    WORLDS_REQUESTS_WAITING = 32, // of one account, at one server
    WORLDS_BATCH_WINDOW = 128,    // messages past the last that the client has an answer to
    WORLDS_LINKS = 4,             // whose answers are remembered

    WORLDS_STREAMS = 4,
    WORLDS_STREAMS_IN_ALL = 2000, // at one server
    WORLDS_STREAM_BYTES = 256 << 10,
    WORLDS_NOTICES_KEPT = 256,
    WORLDS_NOTICE_BYTES_KEPT = 128 << 10,
    WORLDS_PRICES_EVERY_MS = 1000, // at most
    WORLDS_AWAY_AFTER_MS = 120000, // with no stream and no message
    WORLDS_HEARTBEAT_MS = 4000,
    WORLDS_PLACE_HELD_DAYS = 7, // in a full world, for an absent player whose career is at work
};

typedef enum { SPEND_MESSAGES, SPEND_BYTES, SPEND_CPU_US, SPEND_EDITS, SPEND_COUNT } spending;

// Each kind refills at its steady rate, up to its burst. A zeroed allowance is full.
typedef struct {
    int64_t used[SPEND_COUNT]; // in thousandths
    int64_t refilled_ms;
} allowance;

void allowance_refill(allowance *self, int64_t now_ms);
bool allowance_covers(const allowance *self, spending kind, int64_t amount, reason *why);
// May overdraw, since time is known only once it is spent.
void allowance_spend(allowance *self, spending kind, int64_t amount);

// Whether there is room for one more message.
bool allowance_is_open(const allowance *self, reason *why);
