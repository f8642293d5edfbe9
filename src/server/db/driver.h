// What db.c needs from each kind of database, and what the files of this folder share.
#pragma once

#include "server/db/db.h"

#include <pthread.h>
#include <stdatomic.h>

enum { DB_MAX_VALUES = 32, DB_WAIT_MS = 5000 };

typedef enum {
    DB_FINE,
    DB_CONFLICT, // with another transaction: worth starting again
    DB_LOST,     // the connection is of no more use
    DB_NO_ROOM,  // the disk is full, or fails writes
    DB_ERROR,
} db_status;

typedef enum {
    WORD_ID,
    WORD_BLOB,
    WORD_NOW,
    WORD_FOR_UPDATE,
    WORD_SKIP_LOCKED,
    WORD_COUNT
} db_word;

typedef struct {
    const char *words[WORD_COUNT];
    char parameter_mark;
    void *(*connect)(const char *address, reason *why);
    void (*disconnect)(void *connection);
    bool (*is_alive)(void *connection); // as far as can be told without waiting
    db_status (*execute)(void *connection, const char *sql, const db_value *values, db_rows *out,
                         reason *why);
    // Any number of statements, with no values and no limit on their time.
    db_status (*script)(void *connection, const char *sql, reason *why);
} db_driver;

extern const db_driver db_sqlite, db_postgres;

bool db_address_is_postgres(const char *address);
bool db_sqlite_backup(const char *address, const char *path, reason *why);

// The SQL in the driver's own words. The caller frees it.
char *db_translate(const db_driver *driver, const char *sql);
// Adds the next cell. `bytes` is NULL for a number.
void db_rows_add(db_rows *rows, int64_t number, const void *bytes, size_t size);

typedef struct db_pool db_pool;
db_pool *db_pool_new(const db_driver *driver, const char *address, int most);
void db_pool_free(db_pool *pool);
// Waits for a free connection, or makes one. NULL if neither can be done in time.
void *db_pool_take(db_pool *pool, reason *why);
void db_pool_return(db_pool *pool, void *connection, bool lost);

struct database {
    const db_driver *driver;
    db_pool *pool;
    struct db_batcher *batcher; // SQLite's one writer
    // For db_is_healthy:
    char *path;             // of SQLite's file
    atomic_bool lacks_room; // since a write failed for that, until a large one succeeds
    atomic_bool trial_failed;
    _Atomic int64_t next_trial_ms;
    // In a transaction:
    void *connection;
    db_status status;
    reason why;
};

// Runs the work in `tx`, as part of a transaction that others may share, and waits for its commit.
typedef struct db_batcher db_batcher;
db_batcher *db_batcher_new(void *connection); // takes the connection
void db_batcher_free(db_batcher *batcher);
db_outcome db_batcher_run(db_batcher *batcher, database *tx, db_work *work, void *context);

// As db_transaction_locking, but says why it failed instead of logging it.
db_outcome db_try_transaction(database *db, db_work *work, void *context, reason *why);
