#include "server/worlds/runner.h"

#include "platform/bell.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "server/log.h"
#include "server/worlds/leases.h"
#include "server/worlds/reign.h"

enum {
    LAPSE_WAIT_MS = 2000, // for a lease that has run out to be renewed
    REST_MS = 10000,
    IDLE_WAIT_MS = 60000,
};

struct runner {
    runner_options options;
    content *configured;
    pthread_t thread;
    bell wake;
    _Atomic int64_t fence, good_until_ms, rests_until_ms;
    atomic_bool revoked, leaving, stopping;
    atomic_bool interrupted; // any of those three

    pthread_mutex_t lock; // for the rest
    bool serving;
    envelope *inbox;
};

static void send_back(runner *self, envelope asked) {
    if (asked.kind != ENVELOPE_UNWATCH) {
        self->options.post.send(self->options.post.context, asked.door,
                                envelope_reply(&asked, ENVELOPE_RETURNED, NULL));
    }
    free(asked.text);
}

void runner_deliver(runner *self, envelope asked) {
    pthread_mutex_lock(&self->lock);
    bool serving = self->serving;
    if (serving) {
        arrput(self->inbox, asked);
    }
    pthread_mutex_unlock(&self->lock);
    if (serving) {
        bell_ring(&self->wake);
    } else {
        send_back(self, asked);
    }
}

static envelope *take_inbox(runner *self, bool serving) {
    pthread_mutex_lock(&self->lock);
    envelope *arrived = self->inbox;
    self->inbox = NULL;
    self->serving = serving;
    pthread_mutex_unlock(&self->lock);
    return arrived;
}

static bool await_lease(runner *self, hall_round *round) {
    int64_t give_up_ms = clock_uptime_ms() + LAPSE_WAIT_MS;
    while (!self->revoked && clock_uptime_ms() >= self->good_until_ms) {
        if (self->stopping || clock_uptime_ms() >= give_up_ms) {
            return false;
        }
        bell_wait(&self->wake, give_up_ms - clock_uptime_ms());
        round->wait_ms = 0; // the ring may have been for an envelope
    }
    return !self->revoked;
}

// A commit shows that the world was still ours. With nothing to commit, only the lease can.
static ledger_outcome settle(runner *self, reign *current, hall_round *round) {
    if (json_array_size(round->journal)) {
        return reign_store(current, round);
    }
    return await_lease(self, round) ? LEDGER_STORED : LEDGER_FENCED;
}

// True if it ends with everything stored.
static bool play(runner *self, reign *current) {
    bool sound = true;
    while (sound && !self->interrupted) {
        hall_round round = reign_play(current, take_inbox(self, true));
        ledger_outcome outcome = settle(self, current, &round);
        reign_release(current, &round, outcome);
        sound = outcome == LEDGER_STORED && reign_tidy(current);
        if (sound) {
            bell_wait(&self->wake, round.wait_ms);
        }
    }
    envelope *unread = take_inbox(self, false);
    for (int i = 0; i < LENGTH(unread); i++) {
        send_back(self, unread[i]);
    }
    arrfree(unread);
    return sound && !self->revoked;
}

static void serve_lease(runner *self) {
    const char *name = self->options.name;
    reign current = {{self->options.db, name, self->fence},
                     self->options.post,
                     self->options.checkpoint_entries,
                     self->options.may_drop,
                     self->options.figures,
                     &self->interrupted};
    reason why;
    archive_outcome loaded = reign_begin(&current, self->configured, &why);
    bool sound = false;
    if (loaded == ARCHIVE_READ) {
        server_log("world %s: running here, with fence %" PRId64 ", at tick %" PRId64, name,
                   current.held.fence, current.state.game->tick);
        sound = play(self, &current);
        server_log("world %s: %s", name,
                   sound ? "stopping here" : "dropped, since its lease ended or a write failed");
    } else if (loaded == ARCHIVE_DAMAGED) {
        server_log("world %s can't be loaded. %s", name, why.text);
        self->rests_until_ms = clock_uptime_ms() + REST_MS;
    }
    reign_end(&current, sound);
    if (self->leaving || self->stopping || loaded == ARCHIVE_DAMAGED) {
        lease_give_up(self->options.db, name, current.held.fence);
    }
}

static void *run(void *context) {
    runner *self = context;
    while (!self->stopping) {
        if (self->fence) {
            serve_lease(self);
            self->fence = 0;
        } else {
            bell_wait(&self->wake, IDLE_WAIT_MS);
        }
    }
    return NULL;
}

runner *runner_start(const runner_options *options, const char *const *packs, int pack_count,
                     reason *why) {
    content *configured = realm_load_content(packs, pack_count, why);
    if (!configured) {
        return NULL;
    }
    runner *self = NEW(runner);
    self->options = *options;
    self->configured = configured;
    pthread_mutex_init(&self->lock, NULL);
    bell_open(&self->wake);
    self->thread = thread_start(run, self);
    return self;
}

static void interrupt(runner *self, atomic_bool *cause) {
    *cause = true;
    self->interrupted = true;
    bell_ring(&self->wake);
}

void runner_stop(runner *self) {
    if (!self->stopping) {
        interrupt(self, &self->stopping);
        pthread_join(self->thread, NULL);
    }
}

void runner_free(runner *self) {
    runner_stop(self);
    bell_close(&self->wake);
    pthread_mutex_destroy(&self->lock);
    content_free(self->configured);
    free(self);
}

const char *runner_name(const runner *self) {
    return self->options.name;
}

int64_t runner_fence(runner *self) {
    return self->fence;
}

bool runner_is_resting(runner *self) {
    return clock_uptime_ms() < self->rests_until_ms;
}

void runner_grant(runner *self, int64_t fence, int64_t good_until_ms) {
    self->revoked = false;
    self->leaving = false;
    self->interrupted = false;
    self->good_until_ms = good_until_ms;
    self->fence = fence;
    bell_ring(&self->wake);
}

void runner_extend(runner *self, int64_t good_until_ms) {
    self->good_until_ms = good_until_ms;
    bell_ring(&self->wake);
}

void runner_revoke(runner *self) {
    interrupt(self, &self->revoked);
}

void runner_hand_over(runner *self) {
    interrupt(self, &self->leaving);
}
