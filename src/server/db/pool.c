// Connections, each used by one thread at a time, and made as they are needed.
#include "server/db/driver.h"

#include "platform/clock.h"
#include "platform/threads.h"

// After a failure to connect, callers are refused at once for this long instead of queueing.
enum { BACKOFF_MS = 250 };

struct db_pool {
    pthread_mutex_t lock;
    pthread_cond_t returned;
    const db_driver *driver;
    char *address;
    void **idle;
    int lent, most;
    int64_t retry_at_ms;
    reason failure;
};

db_pool *db_pool_new(const db_driver *driver, const char *address, int most) {
    db_pool *pool = NEW(db_pool);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->returned, NULL);
    pool->driver = driver;
    pool->address = memory_copy_text(address);
    pool->most = most;
    return pool;
}

void db_pool_free(db_pool *pool) {
    assert(!pool->lent);
    for (int i = 0; i < LENGTH(pool->idle); i++) {
        pool->driver->disconnect(pool->idle[i]);
    }
    arrfree(pool->idle);
    free(pool->address);
    free(pool);
}

static void *connect_with_backoff(db_pool *pool, reason *why) {
    pthread_mutex_lock(&pool->lock);
    bool backing_off = clock_steady_ms() < pool->retry_at_ms;
    *why = pool->failure;
    pthread_mutex_unlock(&pool->lock);
    void *connection = backing_off ? NULL : pool->driver->connect(pool->address, why);
    if (!connection && !backing_off) {
        pthread_mutex_lock(&pool->lock);
        pool->retry_at_ms = clock_steady_ms() + BACKOFF_MS;
        pool->failure = *why;
        pthread_mutex_unlock(&pool->lock);
    }
    return connection;
}

void *db_pool_take(db_pool *pool, reason *why) {
    int64_t deadline = clock_steady_ms() + DB_WAIT_MS;
    pthread_mutex_lock(&pool->lock);
    while (pool->lent == pool->most && thread_wait_until(&pool->returned, &pool->lock, deadline)) {
    }
    bool room = pool->lent < pool->most;
    pool->lent += room;
    void *connection = room && LENGTH(pool->idle) ? arrpop(pool->idle) : NULL;
    pthread_mutex_unlock(&pool->lock);
    if (!room) {
        reason_set(why, "All %d connections to the database stayed busy.", pool->most);
        return NULL;
    }
    if (connection && !pool->driver->is_alive(connection)) {
        pool->driver->disconnect(connection);
        connection = NULL;
    }
    connection = connection ? connection : connect_with_backoff(pool, why);
    if (!connection) {
        db_pool_return(pool, NULL, false);
    }
    return connection;
}

void db_pool_return(db_pool *pool, void *connection, bool lost) {
    if (lost) {
        pool->driver->disconnect(connection);
    }
    pthread_mutex_lock(&pool->lock);
    if (connection && !lost) {
        arrput(pool->idle, connection);
    }
    pool->lent--;
    pthread_cond_signal(&pool->returned);
    pthread_mutex_unlock(&pool->lock);
}
