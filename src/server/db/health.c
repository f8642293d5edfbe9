// A full disk still answers reads, and for a while takes small writes into room that the database
// has set aside. So health is judged by free space, by failures seen, and by a trial write.
#include "server/db/driver.h"

#include "base/memory.h"
#include "platform/clock.h"

#include <sodium/randombytes.h>
#include <sys/statvfs.h>

enum {
    LEAST_FREE_BYTES = 1 << 20,
    TRIAL_EVERY_MS = 1000, // anyone may ask, and each trial waits for the disk
};

const char *const db_health_migrations[] = {
    "CREATE TABLE health_trials (padding {blob} NOT NULL)",
    NULL,
};

static bool disk_is_full(const database *db) {
    struct statvfs disk;
    return db->path && statvfs(db->path, &disk) == 0 && disk.f_blocks &&
           disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES;
}

// The padding is random, or PostgreSQL would compress it.
static bool write_trial(database *tx, void *context) {
    size_t size = *(size_t *)context;
    char *padding = NEW_ARRAY(char, size);
    randombytes_buf(padding, size);
    db_run(tx, "DELETE FROM health_trials");
    db_run(tx, "INSERT INTO health_trials VALUES ($1)", DB_BLOB(padding, size));
    free(padding);
    return true;
}

static bool takes_writes(database *db) {
    int64_t now = clock_steady_ms();
    int64_t due = db->next_trial_ms;
    if (now >= due &&
        atomic_compare_exchange_strong(&db->next_trial_ms, &due, now + TRIAL_EVERY_MS)) {
        size_t size = db->lacks_room ? LEAST_FREE_BYTES : 1;
        db->trial_failed = db_transaction_locking(db, write_trial, &size) != DB_COMMITTED;
        if (!db->trial_failed && size == LEAST_FREE_BYTES) {
            db->lacks_room = false;
        }
    }
    return !db->trial_failed;
}

bool db_is_healthy(database *db, reason *why) {
    if (db_number(db, "SELECT count(*) FROM migrations") <= 0) {
        return REFUSE(why, DB_UNREACHABLE);
    }
    bool is_full = disk_is_full(db);
    bool writable = !is_full && takes_writes(db);
    if (is_full || db->lacks_room) {
        return REFUSE(why, "The disk of the server's database is full, or fails to write.");
    }
    return writable || REFUSE(why, "The server's database takes no writes.");
}
