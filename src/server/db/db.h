// One way to talk to SQLite and PostgreSQL, from any thread. Write SQL that both take, with $1, $2
// for values. Use BIGINT for every number and truth, and TEXT for text. These words are replaced:
//   {id}           the type of a primary key that counts up, and is never used twice
//   {blob}         the type of a column of bytes
//   {now}          milliseconds since 1970 by the database's clock, which all servers share
//   {for_update}   ends a SELECT that locks its rows; {skip_locked} also passes over locked ones
// Statements stay prepared, so SQL must come from a fixed set. Failures are logged here.
#pragma once

#include "base/arena.h"
#include "base/reason.h"

#define DB_UNREACHABLE "The server can't reach its database. Try again shortly."

// The whole database, where each statement commits by itself, or one transaction in it.
typedef struct database database;

typedef struct {
    enum { DB_KIND_END, DB_KIND_INT, DB_KIND_TEXT, DB_KIND_BLOB } kind;
    int64_t number; // or the size of a blob
    const void *bytes;
} db_value;

#define DB_INT(value) ((db_value){DB_KIND_INT, (int64_t)(value), NULL})
#define DB_TEXT(text) ((db_value){DB_KIND_TEXT, 0, (text)}) // a NULL pointer is SQL's NULL
#define DB_BLOB(bytes, size) ((db_value){DB_KIND_BLOB, (int64_t)(size), (bytes)})

typedef struct {
    bool ok; // if not, it has no rows
    int count, columns;
    int64_t changed;
    struct db_cell *cells;
    arena pool;
} db_rows;

// db_query(db, "SELECT name FROM t WHERE id = $1", DB_INT(id)). Free it with db_rows_free.
#define db_query(db, ...) db_query_values(db, DB_STATEMENT(__VA_ARGS__, {0}))
// The number of rows changed, or -1 on failure.
#define db_run(db, ...) db_run_values(db, DB_STATEMENT(__VA_ARGS__, {0}))
// The first value of the first row, as from RETURNING id: 0 if there is none, -1 on failure.
#define db_number(db, ...) db_number_values(db, DB_STATEMENT(__VA_ARGS__, {0}))

#define DB_STATEMENT(sql, ...) (sql), ((const db_value[]){__VA_ARGS__})
db_rows db_query_values(database *db, const char *sql, const db_value *values);
int64_t db_run_values(database *db, const char *sql, const db_value *values);
int64_t db_number_values(database *db, const char *sql, const db_value *values);

// NULL, and a row that is not there, read as 0 or "". Blobs have a NUL after them.
int64_t db_int(const db_rows *rows, int row, int column);
const char *db_text(const db_rows *rows, int row, int column);
const void *db_blob(const db_rows *rows, int row, int column, size_t *size);
void db_rows_free(db_rows *rows);

typedef enum {
    DB_COMMITTED,
    DB_DECLINED, // the work returned false, and was rolled back
    DB_FAILED,   // rolled back, unless the connection was lost while it committed
} db_outcome;

// Uses only `tx`, and is short: on SQLite, writers take turns. It is run again after a conflict or
// a lost connection, so it must set its outputs afresh. Once a statement fails the rest do nothing
// and the transaction fails, whatever is returned, so there is no need to check each.
typedef bool db_work(database *tx, void *context);

// Serialisable, and on disk when it returns. On SQLite, those that come together share a commit.
db_outcome db_transaction(database *db, db_work *work, void *context);
// For work on much-wanted rows, which takes its own locks (UPDATE, {for_update}) and so waits its
// turn instead of starting again. On PostgreSQL it is READ COMMITTED.
db_outcome db_transaction_locking(database *db, db_work *work, void *context);

// A file's path, or postgres://...
database *db_open(const char *address, int connections, reason *why);
void db_close(database *db);
bool db_is_postgres(const database *db);

// Runs those of `steps` (NULL ends them; each may hold many statements) that have not yet run for
// this area. Any number of servers may do so at once.
bool db_migrate(database *db, const char *area, const char *const *steps, reason *why);

// Whether it answers, takes writes and has room for more. Its own tables must have been migrated.
extern const char *const db_health_migrations[];
bool db_is_healthy(database *db, reason *why);

// A consistent copy, made while servers run: a SQLite file, or an archive for pg_restore.
bool db_backup(const char *address, const char *path, reason *why);
