// Running a world for the length of one lease: loading it, and then rounds of play. In each round
// the commands are carried out, stored in one commit, and only then answered.
#pragma once

#include "server/worlds/archive.h"
#include "server/worlds/hall.h"

typedef struct {
    tenure held;
    postman post;
    int64_t checkpoint_entries;
    bool may_drop;
    ledger_figures *figures;
    const atomic_bool *cancelled;

    realm state;
    hall *hall;
    journal_extent journal;
    archivist archivist;
    int64_t origin_tick, origin_ms; // the clock: that tick was at that uptime
    int64_t note_due_ms;
} reign;

// The fields up to `cancelled` are the caller's. Loads the world, moves it on to `configured` if it
// can, and catches up. Only ARCHIVE_READ leaves it ready for play.
archive_outcome reign_begin(reign *self, const content *configured, reason *why);

hall_round reign_play(reign *self, envelope *arrived);
// After any outcome but LEDGER_STORED, memory is ahead of the database and the reign must end.
ledger_outcome reign_store(reign *self, hall_round *round);
// Sends the round's envelopes if it was stored. If not, says so in place of each answer.
void reign_release(reign *self, hall_round *round, ledger_outcome outcome);
// Keeps the listing fresh and the journal short. False if the world has another owner.
bool reign_tidy(reign *self);

// With `checkpoint`, all that is in memory must have been stored.
void reign_end(reign *self, bool checkpoint);
