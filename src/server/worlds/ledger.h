// A world's rows in the database. Every write is one statement that checks the fence, so an owner
// who is paused holds no lock, and one who has been replaced changes nothing.
#pragma once

#include "server/db/db.h"

#include <jansson.h>
#include <stdatomic.h>

extern const char *const ledger_migrations[];

// Of all the journals that a server writes.
typedef struct {
    _Atomic int64_t commits, entries, waited_ms, slow_commits;
} ledger_figures;
enum { LEDGER_SLOW_MS = 25 };

// One spell of owning a world. The fence goes up with each.
typedef struct {
    database *db;
    const char *world;
    int64_t fence;
} tenure;

typedef enum { LEDGER_STORED, LEDGER_FENCED, LEDGER_FAILED } ledger_outcome;

// The journal has a row for each commit, numbered from 1, which holds a list of entries.
ledger_outcome ledger_append(const tenure *held, int64_t number, const char *entries);
// Some of the rows that follow `after`, up to `last`: their numbers and entries.
db_rows ledger_read_journal(const tenure *held, int64_t after, int64_t last);

// Stores the state as it was after journal row `number`, and drops the rows up to there.
ledger_outcome ledger_store_checkpoint(const tenure *held, int64_t number, const char *text);
// `*text` is for the caller to free. It is NULL for a new world, and empty if it is damaged.
bool ledger_read_checkpoint(const tenure *held, int64_t *number, char **text);

// Notes which tick it is now, and what the world's listing and board show.
ledger_outcome ledger_note(const tenure *held, int64_t tick, const json_t *summary);
// The tick that the world would be at had it never stopped, or -1 if the database failed.
int64_t ledger_tick_due(const tenure *held);

// The ids of the accounts to leave off the board, as a growable array.
int64_t *ledger_banned(database *db);
