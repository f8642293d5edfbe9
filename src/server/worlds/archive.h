// Brings a realm back from the database, and makes its checkpoints.
#pragma once

#include "server/worlds/ledger.h"
#include "server/worlds/realm.h"

#include <pthread.h>
#include <stdatomic.h>

// How long the journal is.
typedef struct {
    int64_t number;         // of its last row
    int64_t entries, bytes; // since the checkpoint
    int64_t checkpoint_tick;
    int64_t dropped; // commands that the rules now refuse
} journal_extent;

typedef enum { ARCHIVE_READ, ARCHIVE_EMPTY, ARCHIVE_UNREACHED, ARCHIVE_DAMAGED } archive_outcome;

typedef struct {
    int64_t last;                 // the journal's row to stop at
    const atomic_bool *cancelled; // ends it early, as unreached
    const content *spare;         // see realm_restore
    bool may_drop;                // otherwise a command that the rules refuse counts as damage
} archive_terms;

archive_outcome archive_read(const tenure *held, const archive_terms *terms, realm *out,
                             journal_extent *extent, reason *why);
// In strides, so that it can be cancelled. False if it was.
bool archive_catch_up(realm *state, int64_t tick, const atomic_bool *cancelled);
bool archive_write(const tenure *held, const realm *state, journal_extent *extent);

// Makes a checkpoint on a thread of its own, from the last one and the journal. So play never
// pauses for it, and the way back from a crash is in daily use. A zeroed one is idle.
typedef struct {
    tenure held;
    int64_t number, tick;
    pthread_t thread;
    bool started;
    atomic_bool finished, cancelled;
} archivist;

// False if the last is still being made.
bool archivist_start(archivist *self, const tenure *held, int64_t number, int64_t tick);
void archivist_cancel(archivist *self);
