#include "server/db/driver.h"
#include "server/memory_stream.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/threads.h"
#include "server/log.h"

#include <stdatomic.h>

struct db_cell {
    int64_t number; // or the size of the bytes
    const char *bytes;
};

void db_rows_add(db_rows *rows, int64_t number, const void *bytes, size_t size) {
    struct db_cell cell = {number, NULL};
    if (bytes) {
        cell = (struct db_cell){(int64_t)size, arena_text(&rows->pool, bytes, size)};
    }
    arrput(rows->cells, cell);
}

static struct db_cell cell_at(const db_rows *rows, int row, int column) {
    if (row >= rows->count) {
        return (struct db_cell){0};
    }
    assert(column < rows->columns);
    return rows->cells[(size_t)row * (size_t)rows->columns + (size_t)column];
}

int64_t db_int(const db_rows *rows, int row, int column) {
    struct db_cell cell = cell_at(rows, row, column);
    return cell.bytes ? strtoll(cell.bytes, NULL, 10) : cell.number;
}

const char *db_text(const db_rows *rows, int row, int column) {
    struct db_cell cell = cell_at(rows, row, column);
    return cell.bytes ? cell.bytes : "";
}

const void *db_blob(const db_rows *rows, int row, int column, size_t *size) {
    struct db_cell cell = cell_at(rows, row, column);
    *size = cell.bytes ? (size_t)cell.number : 0;
    return cell.bytes ? cell.bytes : "";
}

void db_rows_free(db_rows *rows) {
    arrfree(rows->cells);
    arena_free(&rows->pool);
    rows->count = 0;
}

char *db_translate(const db_driver *driver, const char *sql) {
    static const char *const words[WORD_COUNT] = {"{id}", "{blob}", "{now}", "{for_update}",
                                                  "{skip_locked}"};
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_stream(&text, &size);
    while (*sql) {
        db_word word = 0;
        while (word < WORD_COUNT && !text_starts_with(sql, words[word])) {
            word++;
        }
        if (word < WORD_COUNT) {
            fputs(driver->words[word], out);
            sql += strlen(words[word]);
        } else {
            bool parameter = sql[0] == '$' && sql[1] >= '1' && sql[1] <= '9';
            fputc(parameter ? driver->parameter_mark : *sql, out);
            sql++;
        }
    }
    fclose(out);
    return text;
}

enum { MAX_PAUSE_MS = 64, LOG_EVERY_MS = 1000 };

bool db_address_is_postgres(const char *address) {
    return text_starts_with(address, "postgres://") || text_starts_with(address, "postgresql://");
}

database *db_open(const char *address, int connections, reason *why) {
    const db_driver *driver = db_address_is_postgres(address) ? &db_postgres : &db_sqlite;
    if (driver == &db_sqlite && strstr(address, "://")) {
        reason_set(why, "A database is a file's path, or starts with postgres://.");
        return NULL;
    }
    void *first = driver->connect(address, why);
    if (!first) {
        return NULL;
    }
    database *db = NEW(database);
    db->driver = driver;
    db->pool = db_pool_new(driver, address, connections);
    if (driver == &db_sqlite) {
        db->batcher = db_batcher_new(first);
        db->path = memory_copy_text(address);
    } else {
        driver->disconnect(first);
    }
    return db;
}

void db_close(database *db) {
    if (!db) {
        return;
    }
    db_pool_free(db->pool);
    if (db->batcher) {
        db_batcher_free(db->batcher);
    }
    free(db->path);
    free(db);
}

bool db_is_postgres(const database *db) {
    return db->driver == &db_postgres;
}

// While the database is down every request fails alike, so a line a second is enough.
static void log_failure(const reason *why) {
    static atomic_llong next_ms;
    int64_t now = clock_steady_ms();
    if (now >= next_ms) {
        next_ms = now + LOG_EVERY_MS;
        server_log("database error: %s", why->text);
    }
}

static void note_status(database *db, db_status status) {
    if (status == DB_NO_ROOM) {
        db->lacks_room = true;
    }
}

// Pauses are random, so that those who collided don't again.
static bool pause_to_retry(int tries, int64_t deadline_ms) {
    if (clock_steady_ms() >= deadline_ms) {
        return false;
    }
    thread_sleep_ms((int64_t)(entropy_bits() % (uint64_t)MIN(2 << MIN(tries, 8), MAX_PAUSE_MS)));
    return true;
}

// Sets `in_doubt` if it may have committed although it failed.
static db_outcome run_pooled(database *tx, const char *begin, db_work *work, void *context,
                             bool *in_doubt) {
    tx->connection = db_pool_take(tx->pool, &tx->why);
    if (!tx->connection) {
        tx->status = DB_ERROR;
        return DB_FAILED;
    }
    bool wanted = db_run(tx, begin) >= 0 && work(tx, context);
    bool lost = tx->status == DB_LOST;
    if (wanted && !tx->status) {
        db_run(tx, "COMMIT");
        lost = *in_doubt = tx->status == DB_LOST;
    } else if (!lost) {
        database undoing = {.driver = tx->driver, .connection = tx->connection};
        lost = db_run(&undoing, "ROLLBACK") < 0;
    }
    db_pool_return(tx->pool, tx->connection, lost);
    return tx->status ? DB_FAILED : wanted ? DB_COMMITTED : DB_DECLINED;
}

static db_outcome transact(database *db, const char *begin, db_work *work, void *context,
                           reason *why) {
    assert(!db->connection);
    int64_t deadline = clock_steady_ms() + DB_WAIT_MS;
    for (int tries = 0;; tries++) {
        database tx = {.driver = db->driver, .pool = db->pool};
        bool in_doubt = false;
        db_outcome outcome = db->batcher ? db_batcher_run(db->batcher, &tx, work, context)
                                         : run_pooled(&tx, begin, work, context, &in_doubt);
        if (outcome != DB_FAILED) {
            return outcome;
        }
        note_status(db, tx.status);
        bool may_pass = tx.status == DB_CONFLICT || tx.status == DB_LOST;
        if (!may_pass || in_doubt || !pause_to_retry(tries, deadline)) {
            if (why) {
                *why = tx.why;
            } else {
                log_failure(&tx.why);
            }
            return DB_FAILED;
        }
    }
}

db_outcome db_transaction(database *db, db_work *work, void *context) {
    return transact(db, "BEGIN ISOLATION LEVEL SERIALIZABLE", work, context, NULL);
}

db_outcome db_try_transaction(database *db, db_work *work, void *context, reason *why) {
    return transact(db, "BEGIN ISOLATION LEVEL READ COMMITTED", work, context, why);
}

db_outcome db_transaction_locking(database *db, db_work *work, void *context) {
    return db_try_transaction(db, work, context, NULL);
}

static db_rows query_in(database *tx, const char *sql, const db_value *values) {
    db_rows rows = {0};
    if (!tx->status) {
        tx->status = tx->driver->execute(tx->connection, sql, values, &rows, &tx->why);
    }
    rows.ok = !tx->status;
    if (!rows.ok) {
        db_rows_free(&rows);
    }
    return rows;
}

typedef struct {
    const char *sql;
    const db_value *values;
    db_rows rows;
} lone_write;

static bool write_alone(database *tx, void *context) {
    lone_write *statement = context;
    db_rows_free(&statement->rows);
    statement->rows = query_in(tx, statement->sql, statement->values);
    return true;
}

db_rows db_query_values(database *db, const char *sql, const db_value *values) {
    if (db->connection) {
        return query_in(db, sql, values);
    }
    bool reads = text_starts_with(sql, "SELECT");
    if (db->batcher && !reads) {
        lone_write statement = {sql, values};
        if (db_transaction(db, write_alone, &statement) != DB_COMMITTED) {
            db_rows_free(&statement.rows);
            statement.rows.ok = false;
        }
        return statement.rows;
    }
    int64_t deadline = clock_steady_ms() + DB_WAIT_MS;
    for (int tries = 0;; tries++) {
        database alone = {.driver = db->driver};
        alone.connection = db_pool_take(db->pool, &alone.why);
        alone.status = alone.connection ? DB_FINE : DB_ERROR;
        db_rows rows = query_in(&alone, sql, values);
        if (alone.connection) {
            db_pool_return(db->pool, alone.connection, alone.status == DB_LOST);
        }
        note_status(db, alone.status);
        // A write whose connection was lost may have been made.
        bool harmless = alone.status == DB_CONFLICT || (alone.status == DB_LOST && reads);
        if (!harmless || !pause_to_retry(tries, deadline)) {
            if (!rows.ok) {
                log_failure(&alone.why);
            }
            return rows;
        }
    }
}

int64_t db_run_values(database *db, const char *sql, const db_value *values) {
    db_rows rows = db_query_values(db, sql, values);
    db_rows_free(&rows);
    return rows.ok ? rows.changed : -1;
}

int64_t db_number_values(database *db, const char *sql, const db_value *values) {
    db_rows rows = db_query_values(db, sql, values);
    int64_t number = rows.ok ? db_int(&rows, 0, 0) : -1;
    db_rows_free(&rows);
    return number;
}
