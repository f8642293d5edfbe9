// A world's rows in the database: a checkpoint, the journal since, and a summary for listings. The
// world's thread writes them, except that routine checkpoints have a thread of their own.
//
// Every write is one statement that checks the fence, so an owner who is paused holds no lock, and
// one who has been replaced changes nothing.
#pragma once

#include "content/content.h"
#include "server/db/db.h"

#include <jansson.h>
#include <pthread.h>
#include <stdatomic.h>

// Only declared, since routes and pages can't include the world: each has a type called `account`.
typedef struct shared_state shared_state;

extern const char *const storage_migrations[];

// The right to write a world. The fence goes up each time that a server claims it.
typedef struct held_lease {
    database *db;
    const char *world;
    int64_t fence;
} held_lease;

typedef enum { WRITE_STORED, WRITE_FENCED, WRITE_FAILED } write_outcome;

// For the statements here and in archive.c. Locking the row makes a take-over wait for the write,
// or the write see the take-over.
#define STILL_OWNER "EXISTS (SELECT 1 FROM worlds WHERE name = $1 AND fence = $2 {for_update})"
#define LEASE_PARAMETERS(held) DB_TEXT((held)->world), DB_INT((held)->fence)
write_outcome storage_outcome(int64_t changed);

// Long texts are stored compressed, in a column after that of their size. The caller frees each.
typedef struct {
    void *bytes; // NULL if the text is too long
    size_t size;
} packed_text;
packed_text storage_pack(const char *text);
char *storage_unpack(const db_rows *rows, int size_column); // empty if it is damaged

// The journal has a row for each commit, numbered from 1, which holds a list of entries.
write_outcome storage_append(const held_lease *held, int64_t number, const char *entries);

// How long the journal is.
typedef struct {
    int64_t number;         // of its last row
    int64_t entries, bytes; // since the checkpoint
    int64_t checkpoint_tick;
    int64_t dropped; // commands that the rules refuse
} journal_extent;

typedef enum { LOAD_DONE, LOAD_EMPTY, LOAD_FAILED, LOAD_DAMAGED } load_outcome;

typedef struct {
    int64_t last;                 // the journal's row to stop at
    const atomic_bool *cancelled; // ends it early, as LOAD_FAILED
    const content *spare;         // see shared_state_restore
    bool may_drop;                // otherwise a command that the rules refuse counts as damage
    bool is_passing;              // it is not to be played, and so gets less memory
} load_options;

load_outcome storage_load(const held_lease *held, const load_options *options, shared_state *out,
                          journal_extent *extent, reason *why);
// Stores the state as it is after the last row of `extent`, and drops the rows up to there.
bool storage_checkpoint(const held_lease *held, shared_state *state, journal_extent *extent);

// Makes a checkpoint on a thread of its own, from the last one and the journal. So play never
// pauses for it, and the way back from a crash is in daily use. A zeroed one is idle.
typedef struct {
    held_lease held;
    int64_t number, tick;
    pthread_t thread;
    bool started;
    atomic_bool finished, cancelled;
} checkpointer;

// False if the last is still being made.
bool checkpointer_start(checkpointer *self, const held_lease *held, int64_t number, int64_t tick);
void checkpointer_cancel(checkpointer *self);

// Notes which tick it is now, and what the world's listing and board show.
write_outcome storage_write_summary(const held_lease *held, int64_t tick, const json_t *summary);
// The tick that the world would be at had it never stopped, or -1 if the database failed.
int64_t storage_tick_due(const held_lease *held);
// Ends the lease, so that another server can take the world at once.
void storage_release(const held_lease *held);

// The ids of the accounts to leave off the board, as a growable array.
int64_t *storage_banned(database *db);

// The summaries as last stored, a few seconds ago. Any thread of any server can read them.
// Rows of name, owner, milliseconds of lease, tick and summary, for one world or, with "", for all.
db_rows storage_summaries(database *db, const char *name);
