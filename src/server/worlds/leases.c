#include "server/worlds/leases.h"

#include "base/array.h"
#include "platform/clock.h"
#include "platform/threads.h"

enum {
    REFRESH_EVERY_MS = 200,
    SQLITE_LEASE_MS = 60000, // it has one server, so a short lease would only wear the disk
};

typedef struct {
    char name[WORLD_NAME_SIZE];
    int64_t owner, fence;
    int64_t left_ms; // of its lease; negative for how long it has had no owner
    int64_t *hosts;  // the live servers that are set up to run it
} lease;

struct lease_manager {
    database *db;
    int64_t server, lease_ms;
    runner **runners;
    int64_t renew_due_ms;
    pthread_t thread;
    wakeup wake;
    atomic_bool stopping, failing;

    pthread_mutex_t lock; // for the rest
    lease *leases;        // only the manager's own thread changes it
};

// All of them by name, as a growable array.
static bool leases_read(database *db, lease **out) {
    db_rows rows =
        db_query(db, "SELECT name, owner, fence, lease_until - {now}, server FROM worlds "
                     "LEFT JOIN world_hosts ON world = name AND alive_until > {now} "
                     "ORDER BY name, server");
    *out = NULL;
    for (int i = 0; i < rows.count; i++) {
        if (!*out || !text_equal(arrlast(*out).name, db_text(&rows, i, 0))) {
            lease row = {"", db_int(&rows, i, 1), db_int(&rows, i, 2), db_int(&rows, i, 3)};
            text_copy(row.name, sizeof row.name, db_text(&rows, i, 0));
            arrput(*out, row);
        }
        if (db_int(&rows, i, 4)) {
            arrput(arrlast(*out).hosts, db_int(&rows, i, 4));
        }
    }
    bool read = rows.ok;
    db_rows_free(&rows);
    return read;
}

static void leases_free(lease **list) {
    for (int i = 0; i < LENGTH(*list); i++) {
        arrfree((*list)[i].hosts);
    }
    arrfree(*list);
}

// Adds the world if it is new, and says that this server can run it for the next while.
static bool lease_offer(database *db, const char *world, int64_t server, int64_t for_ms) {
    int64_t renewed = db_run(
        db, "UPDATE world_hosts SET alive_until = {now} + $3 WHERE world = $1 AND server = $2",
        DB_TEXT(world), DB_INT(server), DB_INT(for_ms));
    if (renewed) {
        return renewed > 0;
    }
    return db_run(db,
                  "INSERT INTO worlds (name, lease_until, tick_at) VALUES ($1, {now}, {now}) "
                  "ON CONFLICT DO NOTHING",
                  DB_TEXT(world)) >= 0 &&
           db_run(db, "DELETE FROM world_hosts WHERE world = $1 AND alive_until < {now}",
                  DB_TEXT(world)) >= 0 &&
           db_run(db,
                  "INSERT INTO world_hosts (world, server, alive_until) "
                  "VALUES ($1, $2, {now} + $3) ON CONFLICT DO NOTHING",
                  DB_TEXT(world), DB_INT(server), DB_INT(for_ms)) >= 0;
}

// The new fence; 0 if another server holds the lease and `by_force` is not set; -1 on failure.
static int64_t lease_claim(database *db, const char *world, int64_t server, int64_t for_ms,
                           bool by_force) {
    return db_number(db,
                     "UPDATE worlds SET owner = $2, fence = fence + 1, lease_until = {now} + $3 "
                     "WHERE name = $1 AND (owner = $2 OR lease_until <= {now} OR $4 = 1) "
                     "RETURNING fence",
                     DB_TEXT(world), DB_INT(server), DB_INT(for_ms), DB_INT(by_force));
}

// 1, or 0 if the fence has moved on, or -1 on failure.
static int64_t lease_renew(database *db, const char *world, int64_t fence, int64_t for_ms) {
    return db_run(db,
                  "UPDATE worlds SET lease_until = {now} + $3 "
                  "WHERE name = $1 AND fence = $2 AND owner <> 0",
                  DB_TEXT(world), DB_INT(fence), DB_INT(for_ms));
}

static int load_of(const lease *all, int64_t server) {
    int owned = 0;
    for (int i = 0; i < LENGTH(all); i++) {
        owned += all[i].owner == server && all[i].left_ms > 0;
    }
    return owned;
}

// The host of a world that has the fewest worlds, or 0. Every server finds the same one.
static int64_t leases_least_busy(const lease *all, const lease *world) {
    int64_t best = 0;
    for (int i = 0; i < LENGTH(world->hosts); i++) {
        if (!best || load_of(all, world->hosts[i]) < load_of(all, best)) {
            best = world->hosts[i];
        }
    }
    return best;
}

// Whether another of its hosts has at least two worlds fewer than its owner.
static bool leases_are_uneven(const lease *all, const lease *world) {
    int64_t other = leases_least_busy(all, world);
    return other && load_of(all, other) + 2 <= load_of(all, world->owner);
}

static lease *find(lease *all, const char *world) {
    return FIND(each, all, text_equal(each->name, world));
}

static bool is_unhosted(const lease_manager *self, const lease *row) {
    runner *own = runner_find(self->runners, row->name);
    return own ? runner_is_backing_off(own) : !LENGTH(row->hosts);
}

world_location lease_manager_locate(lease_manager *self, const char *world) {
    pthread_mutex_lock(&self->lock);
    const lease *row = find(self->leases, world);
    world_location found = {row != NULL, self->failing};
    if (row) {
        found.owner = row->left_ms > 0 ? row->owner : 0;
        found.fence = row->fence;
        found.unhosted = !found.owner && is_unhosted(self, row);
    }
    pthread_mutex_unlock(&self->lock);
    return found;
}

// Counted from before the database is asked, and a little short, in case the clocks' rates differ.
static int64_t good_until(const lease_manager *self) {
    return clock_uptime_ms() + self->lease_ms * 9 / 10;
}

static bool renew(lease_manager *self) {
    bool reached = true;
    for (int i = 0; reached && i < LENGTH(self->runners); i++) {
        runner *own = self->runners[i];
        int64_t fence = runner_fence(own);
        int64_t until = good_until(self);
        int64_t renewed =
            fence ? lease_renew(self->db, runner_name(own), fence, self->lease_ms) : 0;
        if (renewed > 0) {
            runner_extend(own, until);
        }
        reached =
            renewed >= 0 && (runner_is_backing_off(own) ||
                             lease_offer(self->db, runner_name(own), self->server, self->lease_ms));
    }
    return reached;
}

static bool claim(lease_manager *self, runner *own, lease *row, bool by_force) {
    int64_t until = good_until(self);
    int64_t fence = lease_claim(self->db, row->name, self->server, self->lease_ms, by_force);
    if (fence > 0) {
        pthread_mutex_lock(&self->lock);
        row->owner = self->server;
        row->fence = fence;
        row->left_ms = self->lease_ms;
        pthread_mutex_unlock(&self->lock);
        runner_grant(own, fence, until);
    }
    return fence >= 0;
}

// A free world goes to its least busy host, or to any if that one is slow to take it.
static bool should_claim(const lease_manager *self, const lease *row) {
    if (row->left_ms > 0) {
        return row->owner == self->server;
    }
    return leases_least_busy(self->leases, row) == self->server || -row->left_ms > self->lease_ms;
}

static bool refresh(lease_manager *self, bool by_force) {
    lease *fresh = NULL;
    if (!leases_read(self->db, &fresh)) {
        return false;
    }
    pthread_mutex_lock(&self->lock);
    leases_free(&self->leases);
    self->leases = fresh;
    pthread_mutex_unlock(&self->lock);

    bool reached = true;
    bool handing_over = false; // one at a time, and the same one until it is gone
    for (int i = LENGTH(self->runners) - 1; i >= 0; i--) {
        runner *own = self->runners[i];
        lease *row = find(fresh, runner_name(own));
        int64_t fence = runner_fence(own);
        if (fence && (!row || row->fence != fence)) {
            runner_revoke(own);
        } else if (fence && !handing_over && leases_are_uneven(fresh, row)) {
            runner_hand_over(own);
            handing_over = true;
        } else if (row && !fence && !runner_is_backing_off(own) &&
                   (by_force || should_claim(self, row))) {
            reached &= claim(self, own, row, by_force);
        }
    }
    return reached;
}

static bool take_turn(lease_manager *self, bool by_force) {
    int64_t now_ms = clock_uptime_ms();
    if (now_ms >= self->renew_due_ms) {
        if (!renew(self)) {
            return false;
        }
        self->renew_due_ms = now_ms + self->lease_ms / 4;
    }
    return refresh(self, by_force);
}

static void *run(void *context) {
    lease_manager *self = context;
    for (wakeup_wait(&self->wake, REFRESH_EVERY_MS); !self->stopping;
         wakeup_wait(&self->wake, REFRESH_EVERY_MS)) {
        self->failing = !take_turn(self, false);
    }
    return NULL;
}

lease_manager *lease_manager_start(database *db, int64_t server, runner **runners, int64_t lease_ms,
                                   reason *why) {
    bool alone = !db_is_postgres(db);
    lease_manager *self = NEW(lease_manager);
    *self = (lease_manager){db, server, alone ? SQLITE_LEASE_MS : lease_ms, runners};
    pthread_mutex_init(&self->lock, NULL);
    wakeup_open(&self->wake);
    // On SQLite, whoever held a lease before was this server's last run.
    if (alone) {
        db_run(db, "DELETE FROM world_hosts");
    }
    if (!take_turn(self, alone)) {
        reason_set(why, "The database would not list the worlds.");
        self->stopping = true;
        lease_manager_free(self);
        return NULL;
    }
    self->thread = thread_start(run, self);
    return self;
}

void lease_manager_stop(lease_manager *self) {
    if (!atomic_exchange(&self->stopping, true)) {
        wakeup_send(&self->wake);
        pthread_join(self->thread, NULL);
        db_run(self->db, "DELETE FROM world_hosts WHERE server = $1", DB_INT(self->server));
    }
}

void lease_manager_free(lease_manager *self) {
    lease_manager_stop(self);
    leases_free(&self->leases);
    wakeup_close(&self->wake);
    pthread_mutex_destroy(&self->lock);
    free(self);
}
