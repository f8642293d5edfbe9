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

static db_trouble say(db_batcher *batcher, const char *sql, reason *why) {
    db_rows rows = {0};
    db_trouble trouble = db_sqlite.execute(batcher->connection, sql, &(db_value){0}, &rows, why);
    db_rows_free(&rows);
    return trouble;
}

static void settle(db_batcher *batcher, db_trouble trouble, reason *why) {
    trouble = trouble ? trouble : say(batcher, "COMMIT", why);
    if (trouble) {
        say(batcher, "ROLLBACK", NULL); // unless SQLite has already done so
    }
    for (int i = 0; i < LENGTH(batcher->members); i++) {
        database *tx = batcher->members[i]->tx;
        if (trouble && !tx->trouble) {
            tx->trouble = trouble;
            tx->why = *why;
        }
        batcher->members[i]->settled = true;
    }
    arrfree(batcher->members);
    pthread_cond_broadcast(&batcher->settled);
}

// The busy time-out is for each statement. While another program has the file, all who queue here
// would sit through it one after another.
static db_trouble begin(db_batcher *batcher, int64_t came_ms, reason *why) {
    if (batcher->locked_out && clock_steady_ms() - came_ms >= DB_WAIT_MS) {
        reason_set(why, "Another program keeps the database locked.");
        return DB_CONFLICT;
    }
    db_trouble trouble = say(batcher, "BEGIN IMMEDIATE", why);
    batcher->locked_out = trouble == DB_CONFLICT;
    return trouble;
}

db_outcome db_batcher_run(db_batcher *batcher, database *tx, db_work *work, void *context) {
    int64_t came_ms = clock_steady_ms();
    batcher->coming++;
    pthread_mutex_lock(&batcher->lock);
    batcher->coming--;

    reason why;
    db_trouble trouble = LENGTH(batcher->members) ? DB_FINE : begin(batcher, came_ms, &why);
    trouble = trouble ? trouble : say(batcher, "SAVEPOINT work", &why);
    tx->connection = batcher->connection;
    bool wanted = !trouble && work(tx, context);
    // A full disk undoes the whole transaction, and then this fails too.
    if (!trouble && (!wanted || tx->trouble)) {
        trouble = say(batcher, "ROLLBACK TO work", &why);
    }
    trouble = trouble ? trouble : say(batcher, "RELEASE work", &why);

    // Even work that declined waits, since it may have read what others have yet to commit.
    member self = {tx};
    arrput(batcher->members, &self);
    if (trouble || !batcher->coming || LENGTH(batcher->members) == MAX_BATCH) {
        settle(batcher, trouble, &why);
    }
    while (!self.settled) {
        pthread_cond_wait(&batcher->settled, &batcher->lock);
    }
    pthread_mutex_unlock(&batcher->lock);
    return tx->trouble ? DB_FAILED : wanted ? DB_COMMITTED : DB_DECLINED;
}
