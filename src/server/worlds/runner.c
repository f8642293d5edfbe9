#include "server/worlds/runner.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "protocol/wire.h"
#include "server/catch_up.h"
#include "server/log.h"
#include "server/worlds/instance.h"
#include "server/worlds/storage.h"

enum {
    CHECKPOINT_BYTES = 16 << 20,
    CHECKPOINT_TICKS = TICKS_PER_HOUR,
    SUMMARY_EVERY_MS = 2000,
    SUMMARY_WHEN_EMPTY_MS = 30000,
    SLOW_COMMIT_MS = 25,
    LAPSE_WAIT_MS = 2000, // for a lease that has run out to be renewed
    RETRY_MS = 10000,
    IDLE_WAIT_MS = 60000,
};

struct runner {
    runner_options options;
    content *configured;
    pthread_t thread;
    wakeup wake;
    _Atomic int64_t fence, good_until_ms, retry_at_ms;
    atomic_bool revoked, leaving, stopping;
    atomic_bool interrupted; // any of those three

    pthread_mutex_t lock; // for the rest
    bool serving;
    envelope *inbox;
};

// The world in memory, for the length of one lease.
typedef struct {
    const runner_options *options;
    const held_lease *held;
    const atomic_bool *cancelled;
    shared_state state;
    instance *instance;
    journal_extent journal;
    checkpointer checkpointer;
    int64_t origin_tick, origin_ms; // the clock: that tick was at that uptime
    int64_t summary_due_ms;
} loaded_world;

static void send_reply(const runner_options *options, envelope reply) {
    options->post.send(options->post.context, reply.gateway, reply);
}

static int64_t tick_now(const loaded_world *self) {
    return self->origin_tick + (clock_uptime_ms() - self->origin_ms) * TICKS_PER_SECOND / 1000;
}

// True if the rules or content are no longer those of the checkpoint.
static bool adopt_content(loaded_world *self, const content *configured) {
    bool moved = self->state.other_rules;
    self->state.other_rules = false;
    reason why;
    if (configured->hash == self->state.content->hash) {
        return moved;
    }
    const content *own = self->state.content;
    content *renewed = content_renew(own, configured->sources, configured->source_count, &why);
    if (renewed && renewed->hash == own->hash) {
        server_log("world %s: keeps its edition of the base game", self->held->world);
    } else if (renewed && shared_state_adopt(&self->state, renewed, &why)) {
        server_log("world %s: moved on to new content", self->held->world);
        moved = true;
    } else {
        server_log("world %s: keeps the content that it had, since the new doesn't suit it. %s",
                   self->held->world, why.text);
    }
    content_free(renewed);
    return moved;
}

static bool set_clock(loaded_world *self, bool is_new) {
    int64_t due = is_new ? 0 : storage_tick_due(self->held);
    self->origin_ms = clock_uptime_ms();
    self->origin_tick = MAX(due, self->state.game->tick);
    return due >= 0;
}

static int64_t *read_bans(void *db) {
    return storage_banned(db);
}

static write_outcome write_summary(loaded_world *self) {
    instance_set_banned(self->instance, storage_banned(self->held->db));
    json_t *summary = instance_summary(self->instance);
    write_outcome outcome = storage_write_summary(self->held, tick_now(self), summary);
    self->summary_due_ms = clock_uptime_ms() +
                           (wire_int(summary, "online") ? SUMMARY_EVERY_MS : SUMMARY_WHEN_EMPTY_MS);
    json_decref(summary);
    return outcome;
}

// Moves the world on to `configured` if it can, and catches up. Only LOAD_DONE leaves it
// ready for play.
static load_outcome load_world(loaded_world *self, const content *configured, reason *why) {
    load_options loading = {INT64_MAX, self->cancelled, configured, self->options->may_drop};
    load_outcome read = storage_load(self->held, &loading, &self->state, &self->journal, why);
    bool is_new = read == LOAD_EMPTY;
    if (is_new) {
        shared_state_create(&self->state, configured);
        self->state.archive = self->held;
    } else if (read != LOAD_DONE) {
        return read;
    }
    if (self->journal.dropped) {
        server_log("world %s: dropped %" PRId64 " of its commands, which the rules refuse",
                   self->held->world, self->journal.dropped);
    }
    bool needs_checkpoint = is_new || adopt_content(self, configured) || self->journal.dropped;
    // Opened first, so that players are told of the time that is caught up on.
    self->instance = instance_open(&self->state, self->held->fence, cpu_time_of_thread_ns);
    instance_follow_bans(self->instance, read_bans, self->held->db);
    bool ready =
        set_clock(self, is_new) &&
        catch_up_to(self->state.game, self->origin_tick, self->cancelled) &&
        write_summary(self) == WRITE_STORED &&
        (!needs_checkpoint || storage_checkpoint(self->held, &self->state, &self->journal));
    return ready ? LOAD_DONE : LOAD_FAILED;
}

static round_result run_round(loaded_world *self, envelope *arrived) {
    int64_t now_ms = clock_uptime_ms();
    if (LENGTH(arrived)) {
        self->summary_due_ms = MIN(self->summary_due_ms, now_ms + SUMMARY_EVERY_MS);
    }
    return instance_run(self->instance, arrived, tick_now(self), now_ms);
}

static void count_commit(commit_metrics *metrics, size_t entries, int64_t waited_ms) {
    metrics->commits++;
    metrics->entries += (int64_t)entries;
    metrics->waited_ms += waited_ms;
    metrics->slow_commits += waited_ms >= SLOW_COMMIT_MS;
}

// After any outcome but WRITE_STORED, memory is ahead of the database and must be dropped.
static write_outcome commit_round(loaded_world *self, round_result *round) {
    char *text = json_dumps(round->journal, JSON_COMPACT);
    int64_t began_ms = clock_steady_ms();
    write_outcome outcome = storage_append(self->held, ++self->journal.number, text);
    count_commit(self->options->metrics, json_array_size(round->journal),
                 clock_steady_ms() - began_ms);
    self->journal.entries += (int64_t)json_array_size(round->journal);
    self->journal.bytes += (int64_t)strlen(text);
    free(text);
    return outcome;
}

// Sends the round's envelopes if it was stored. If not, says so in place of each answer.
static void send_round(loaded_world *self, round_result *round, write_outcome outcome) {
    for (int i = 0; i < LENGTH(round->outbox); i++) {
        envelope made = round->outbox[i];
        if (outcome == WRITE_STORED) {
            send_reply(self->options, made);
            continue;
        }
        free(made.text);
        if (made.kind != ENVELOPE_NOTICE) {
            send_reply(self->options,
                       outcome == WRITE_FENCED
                           ? envelope_reply(&made, ENVELOPE_RETURNED, NULL)
                           : envelope_refusal(&made, 503,
                                              "The server can't store commands just now. "
                                              "Send it again later, with the same id."));
        }
    }
    arrfree(round->outbox);
    json_decref(round->journal);
}

// Keeps the listing fresh, the journal short and stored careers out of memory.
// False if the world has another owner.
static bool maintain(loaded_world *self) {
    shared_state_archive(&self->state);
    journal_extent *journal = &self->journal;
    int64_t tick = self->state.game->tick;
    bool is_long = journal->entries >= self->options->checkpoint_entries ||
                   journal->bytes >= CHECKPOINT_BYTES ||
                   tick - journal->checkpoint_tick >= CHECKPOINT_TICKS;
    if (is_long && checkpointer_start(&self->checkpointer, self->held, journal->number, tick)) {
        *journal = (journal_extent){journal->number, .checkpoint_tick = tick};
    }
    return clock_uptime_ms() < self->summary_due_ms || write_summary(self) != WRITE_FENCED;
}

// With `checkpoint`, all that is in memory must have been stored.
static void unload_world(loaded_world *self, bool checkpoint) {
    checkpointer_cancel(&self->checkpointer);
    if (checkpoint) {
        write_summary(self);
        storage_checkpoint(self->held, &self->state, &self->journal);
    }
    if (self->instance) {
        send_round(self, &(round_result){.outbox = instance_close(self->instance)}, WRITE_STORED);
    }
    shared_state_free(&self->state);
}

static void send_back(runner *self, envelope asked) {
    if (asked.kind != ENVELOPE_UNWATCH) {
        send_reply(&self->options, envelope_reply(&asked, ENVELOPE_RETURNED, NULL));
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
        wakeup_send(&self->wake);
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

static bool await_lease(runner *self, round_result *round) {
    int64_t give_up_ms = clock_uptime_ms() + LAPSE_WAIT_MS;
    while (!self->revoked && clock_uptime_ms() >= self->good_until_ms) {
        if (self->stopping || clock_uptime_ms() >= give_up_ms) {
            return false;
        }
        wakeup_wait(&self->wake, give_up_ms - clock_uptime_ms());
        round->wait_ms = 0; // the ring may have been for an envelope
    }
    return !self->revoked;
}

// A commit shows that the world was still ours. With nothing to commit, only the lease can.
static write_outcome confirm_round(runner *self, loaded_world *current, round_result *round) {
    if (json_array_size(round->journal)) {
        return commit_round(current, round);
    }
    return await_lease(self, round) ? WRITE_STORED : WRITE_FENCED;
}

// True if it ends with everything stored.
static bool play(runner *self, loaded_world *current) {
    bool sound = true;
    while (sound && !self->interrupted) {
        round_result round = run_round(current, take_inbox(self, true));
        write_outcome outcome = confirm_round(self, current, &round);
        send_round(current, &round, outcome);
        sound = outcome == WRITE_STORED && maintain(current);
        if (sound) {
            wakeup_wait(&self->wake, round.wait_ms);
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
    held_lease held = {self->options.db, name, self->fence};
    loaded_world current = {&self->options, &held, &self->interrupted};
    reason why;
    load_outcome loaded = load_world(&current, self->configured, &why);
    bool sound = false;
    if (loaded == LOAD_DONE) {
        server_log("world %s: running here, with fence %" PRId64 ", at tick %" PRId64, name,
                   held.fence, current.state.game->tick);
        sound = play(self, &current);
        server_log("world %s: %s", name,
                   sound ? "stopping here" : "dropped, since its lease ended or a write failed");
    } else if (loaded == LOAD_DAMAGED) {
        server_log("world %s can't be loaded. %s", name, why.text);
        self->retry_at_ms = clock_uptime_ms() + RETRY_MS;
    }
    unload_world(&current, sound);
    if (self->leaving || self->stopping || loaded == LOAD_DAMAGED) {
        storage_release(&held);
    }
}

static void *run(void *context) {
    runner *self = context;
    while (!self->stopping) {
        if (self->fence) {
            serve_lease(self);
            self->fence = 0;
        } else {
            wakeup_wait(&self->wake, IDLE_WAIT_MS);
        }
    }
    return NULL;
}

runner *runner_start(const runner_options *options, const char *const *packs, int pack_count,
                     reason *why) {
    content *configured = shared_state_load_content(packs, pack_count, why);
    if (!configured) {
        return NULL;
    }
    runner *self = NEW(runner);
    self->options = *options;
    self->configured = configured;
    pthread_mutex_init(&self->lock, NULL);
    wakeup_open(&self->wake);
    self->thread = thread_start(run, self);
    return self;
}

static void interrupt(runner *self, atomic_bool *cause) {
    *cause = true;
    self->interrupted = true;
    wakeup_send(&self->wake);
}

void runner_stop(runner *self) {
    if (!self->stopping) {
        interrupt(self, &self->stopping);
        pthread_join(self->thread, NULL);
    }
}

void runner_free(runner *self) {
    runner_stop(self);
    wakeup_close(&self->wake);
    pthread_mutex_destroy(&self->lock);
    content_free(self->configured);
    free(self);
}

runner *runner_find(runner *const *all, const char *name) {
    for (int i = 0; i < LENGTH(all); i++) {
        if (text_equal(all[i]->options.name, name)) {
            return all[i];
        }
    }
    return NULL;
}

const char *runner_name(const runner *self) {
    return self->options.name;
}

int64_t runner_fence(runner *self) {
    return self->fence;
}

bool runner_is_backing_off(runner *self) {
    return clock_uptime_ms() < self->retry_at_ms;
}

void runner_grant(runner *self, int64_t fence, int64_t good_until_ms) {
    self->revoked = false;
    self->leaving = false;
    self->interrupted = false;
    self->good_until_ms = good_until_ms;
    self->fence = fence;
    wakeup_send(&self->wake);
}

void runner_extend(runner *self, int64_t good_until_ms) {
    self->good_until_ms = good_until_ms;
    wakeup_send(&self->wake);
}

void runner_revoke(runner *self) {
    interrupt(self, &self->revoked);
}

void runner_hand_over(runner *self) {
    interrupt(self, &self->leaving);
}
