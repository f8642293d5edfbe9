#include "server/worlds/keeper.h"

#include "platform/bell.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "server/worlds/leases.h"

enum {
    LOOK_EVERY_MS = 200,
    SQLITE_LEASE_MS = 60000, // it has one server, so a short lease would only wear the disk
};

struct keeper {
    database *db;
    int64_t server, lease_ms;
    runner **runners;
    int64_t renew_due_ms;
    pthread_t thread;
    bell wake;
    atomic_bool stopping, failing;

    pthread_mutex_t lock; // for the rest
    lease *leases;        // only the keeper's own thread changes it
};

static lease *find(lease *all, const char *world) {
    for (int i = 0; i < LENGTH(all); i++) {
        if (text_equal(all[i].name, world)) {
            return &all[i];
        }
    }
    return NULL;
}

static bool is_stranded(const keeper *self, const lease *row) {
    for (int i = 0; i < LENGTH(self->runners); i++) {
        if (text_equal(runner_name(self->runners[i]), row->name)) {
            return runner_is_resting(self->runners[i]);
        }
    }
    return !LENGTH(row->hosts);
}

whereabouts keeper_locate(keeper *self, const char *world) {
    pthread_mutex_lock(&self->lock);
    const lease *row = find(self->leases, world);
    whereabouts found = {row != NULL, self->failing};
    if (row) {
        found.owner = row->left_ms > 0 ? row->owner : 0;
        found.fence = row->fence;
        found.stranded = !found.owner && is_stranded(self, row);
    }
    pthread_mutex_unlock(&self->lock);
    return found;
}

// Counted from before the database is asked, and a little short, in case the clocks' rates differ.
static int64_t good_until(const keeper *self) {
    return clock_uptime_ms() + self->lease_ms * 9 / 10;
}

static bool renew(keeper *self) {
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
            renewed >= 0 && (runner_is_resting(own) ||
                             lease_offer(self->db, runner_name(own), self->server, self->lease_ms));
    }
    return reached;
}

static bool claim(keeper *self, runner *own, lease *row, bool by_force) {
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
static bool should_claim(const keeper *self, const lease *row) {
    if (row->left_ms > 0) {
        return row->owner == self->server;
    }
    return leases_least_busy(self->leases, row) == self->server || -row->left_ms > self->lease_ms;
}

static bool look(keeper *self, bool by_force) {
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
        } else if (row && !fence && !runner_is_resting(own) &&
                   (by_force || should_claim(self, row))) {
            reached &= claim(self, own, row, by_force);
        }
    }
    return reached;
}

static bool take_turn(keeper *self, bool by_force) {
    int64_t now_ms = clock_uptime_ms();
    if (now_ms >= self->renew_due_ms) {
        if (!renew(self)) {
            return false;
        }
        self->renew_due_ms = now_ms + self->lease_ms / 4;
    }
    return look(self, by_force);
}

static void *keep(void *context) {
    keeper *self = context;
    for (bell_wait(&self->wake, LOOK_EVERY_MS); !self->stopping;
         bell_wait(&self->wake, LOOK_EVERY_MS)) {
        self->failing = !take_turn(self, false);
    }
    return NULL;
}

keeper *keeper_start(database *db, int64_t server, runner **runners, int64_t lease_ms,
                     reason *why) {
    bool alone = !db_is_postgres(db);
    keeper *self = NEW(keeper);
    *self = (keeper){db, server, alone ? SQLITE_LEASE_MS : lease_ms, runners};
    pthread_mutex_init(&self->lock, NULL);
    bell_open(&self->wake);
    // On SQLite, whoever held a lease before was this server's last run.
    if (alone) {
        db_run(db, "DELETE FROM world_hosts");
    }
    if (!take_turn(self, alone)) {
        reason_set(why, "The database would not list the worlds.");
        self->stopping = true;
        keeper_free(self);
        return NULL;
    }
    self->thread = thread_start(keep, self);
    return self;
}

void keeper_stop(keeper *self) {
    if (!atomic_exchange(&self->stopping, true)) {
        bell_ring(&self->wake);
        pthread_join(self->thread, NULL);
        leases_withdraw(self->db, self->server);
    }
}

void keeper_free(keeper *self) {
    keeper_stop(self);
    leases_free(&self->leases);
    bell_close(&self->wake);
    pthread_mutex_destroy(&self->lock);
    free(self);
}
