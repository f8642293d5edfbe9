// SQLite has one writer at a time, and a commit waits for the disk. So transactions that come
// together run one after another as savepoints, and the last of them commits for all.
#include "server/db/driver.h"

#include "platform/clock.h"

#include <stdatomic.h>

enum { MAX_BATCH = 64 };

typedef struct {
    database *tx;
    bool settled;
} member;

struct db_batcher {
    pthread_mutex_t lock;
    pthread_cond_t settled;
    void *connection;
    atomic_int coming;
    bool locked_out;
    member **members; // of the open transaction
};

db_batcher *db_batcher_new(void *connection) {
    db_batcher *batcher = NEW(db_batcher);
    pthread_mutex_init(&batcher->lock, NULL);
    pthread_cond_init(&batcher->settled, NULL);
    batcher->connection = connection;
    return batcher;
}

void db_batcher_free(db_batcher *batcher) {
    db_sqlite.disconnect(batcher->connection);
    arrfree(batcher->members);
    free(batcher);
}

static db_status say(db_batcher *batcher, const char *sql, reason *why) {
    db_rows rows = {0};
    db_status status = db_sqlite.execute(batcher->connection, sql, &(db_value){0}, &rows, why);
    db_rows_free(&rows);
    return status;
}

static void settle(db_batcher *batcher, db_status status, reason *why) {
    status = status ? status : say(batcher, "COMMIT", why);
    if (status) {
        say(batcher, "ROLLBACK", NULL); // unless SQLite has already done so
    }
    for (int i = 0; i < LENGTH(batcher->members); i++) {
        database *tx = batcher->members[i]->tx;
        if (status && !tx->status) {
            tx->status = status;
            tx->why = *why;
        }
        batcher->members[i]->settled = true;
    }
    arrfree(batcher->members);
    pthread_cond_broadcast(&batcher->settled);
}

// The busy time-out is for each statement. While another program has the file, all who queue here
// would sit through it one after another.
static db_status begin(db_batcher *batcher, int64_t came_ms, reason *why) {
    if (batcher->locked_out && clock_steady_ms() - came_ms >= DB_WAIT_MS) {
        reason_set(why, "Another program keeps the database locked.");
        return DB_CONFLICT;
    }
    db_status status = say(batcher, "BEGIN IMMEDIATE", why);
    batcher->locked_out = status == DB_CONFLICT;
    return status;
}

db_outcome db_batcher_run(db_batcher *batcher, database *tx, db_work *work, void *context) {
    int64_t came_ms = clock_steady_ms();
    batcher->coming++;
    pthread_mutex_lock(&batcher->lock);
    batcher->coming--;

    reason why;
    db_status status = LENGTH(batcher->members) ? DB_FINE : begin(batcher, came_ms, &why);
    status = status ? status : say(batcher, "SAVEPOINT work", &why);
    tx->connection = batcher->connection;
    bool wanted = !status && work(tx, context);
    // A full disk undoes the whole transaction, and then this fails too.
    if (!status && (!wanted || tx->status)) {
        status = say(batcher, "ROLLBACK TO work", &why);
    }
    status = status ? status : say(batcher, "RELEASE work", &why);

    // Even work that declined waits, since it may have read what others have yet to commit.
    member self = {tx};
    arrput(batcher->members, &self);
    if (status || !batcher->coming || LENGTH(batcher->members) == MAX_BATCH) {
        settle(batcher, status, &why);
    }
    while (!self.settled) {
        pthread_cond_wait(&batcher->settled, &batcher->lock);
    }
    pthread_mutex_unlock(&batcher->lock);
    return tx->status ? DB_FAILED : wanted ? DB_COMMITTED : DB_DECLINED;
}
