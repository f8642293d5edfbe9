#include "server/worlds/reign.h"

#include "platform/clock.h"
#include "platform/cpu_time.h"
#include "protocol/wire.h"
#include "server/log.h"

enum {
    CHECKPOINT_BYTES = 16 << 20,
    CHECKPOINT_TICKS = TICKS_PER_HOUR,
    NOTE_EVERY_MS = 2000,
    NOTE_WHEN_EMPTY_MS = 30000,
};

static int64_t tick_now(const reign *self) {
    return self->origin_tick + (clock_uptime_ms() - self->origin_ms) * TICKS_PER_SECOND / 1000;
}

// True if the rules or content are no longer those of the checkpoint.
static bool move_on(reign *self, const content *configured) {
    bool moved = self->state.other_rules;
    self->state.other_rules = false;
    reason why;
    if (configured->hash == self->state.content->hash) {
        return moved;
    }
    if (realm_adopt(&self->state, configured, &why)) {
        server_log("world %s: moved on to new content", self->held.world);
        return true;
    }
    server_log("world %s: keeps the content that it had, since the new doesn't suit it. %s",
               self->held.world, why.text);
    return moved;
}

static bool set_clock(reign *self, bool is_new) {
    int64_t due = is_new ? 0 : ledger_tick_due(&self->held);
    self->origin_ms = clock_uptime_ms();
    self->origin_tick = MAX(due, self->state.game->tick);
    return due >= 0;
}

static int64_t *read_bans(void *db) {
    return ledger_banned(db);
}

static ledger_outcome write_note(reign *self) {
    hall_leave_off_board(self->hall, ledger_banned(self->held.db));
    json_t *summary = hall_summary(self->hall);
    ledger_outcome outcome = ledger_note(&self->held, tick_now(self), summary);
    self->note_due_ms =
        clock_uptime_ms() + (wire_int(summary, "online") ? NOTE_EVERY_MS : NOTE_WHEN_EMPTY_MS);
    json_decref(summary);
    return outcome;
}

archive_outcome reign_begin(reign *self, const content *configured, reason *why) {
    archive_terms terms = {INT64_MAX, self->cancelled, configured, self->may_drop};
    archive_outcome read = archive_read(&self->held, &terms, &self->state, &self->journal, why);
    bool is_new = read == ARCHIVE_EMPTY;
    if (is_new) {
        realm_create(&self->state, configured);
    } else if (read != ARCHIVE_READ) {
        return read;
    }
    if (self->journal.dropped) {
        server_log("world %s: dropped %" PRId64 " of its commands, which the rules refuse",
                   self->held.world, self->journal.dropped);
    }
    bool needs_checkpoint = is_new || move_on(self, configured) || self->journal.dropped;
    // Opened first, so that players are told of the time that is caught up on.
    self->hall = hall_open(&self->state, self->held.fence, cpu_time_of_thread_ns);
    hall_follow_bans(self->hall, read_bans, self->held.db);
    bool ready = set_clock(self, is_new) &&
                 archive_catch_up(&self->state, self->origin_tick, self->cancelled) &&
                 write_note(self) == LEDGER_STORED &&
                 (!needs_checkpoint || archive_write(&self->held, &self->state, &self->journal));
    return ready ? ARCHIVE_READ : ARCHIVE_UNREACHED;
}

hall_round reign_play(reign *self, envelope *arrived) {
    int64_t now_ms = clock_uptime_ms();
    if (LENGTH(arrived)) {
        self->note_due_ms = MIN(self->note_due_ms, now_ms + NOTE_EVERY_MS);
    }
    return hall_run(self->hall, arrived, tick_now(self), now_ms);
}

static void count_commit(ledger_figures *figures, size_t entries, int64_t waited_ms) {
    figures->commits++;
    figures->entries += (int64_t)entries;
    figures->waited_ms += waited_ms;
    figures->slow_commits += waited_ms >= LEDGER_SLOW_MS;
}

ledger_outcome reign_store(reign *self, hall_round *round) {
    if (json_array_size(round->journal) == 0) {
        return LEDGER_STORED;
    }
    char *text = json_dumps(round->journal, JSON_COMPACT);
    int64_t began_ms = clock_steady_ms();
    ledger_outcome outcome = ledger_append(&self->held, ++self->journal.number, text);
    count_commit(self->figures, json_array_size(round->journal), clock_steady_ms() - began_ms);
    self->journal.entries += (int64_t)json_array_size(round->journal);
    self->journal.bytes += (int64_t)strlen(text);
    free(text);
    return outcome;
}

void reign_release(reign *self, hall_round *round, ledger_outcome outcome) {
    for (int i = 0; i < LENGTH(round->outbox); i++) {
        envelope made = round->outbox[i];
        if (outcome == LEDGER_STORED) {
            self->post.send(self->post.context, made.door, made);
            continue;
        }
        free(made.text);
        if (made.kind != ENVELOPE_NOTICE) {
            self->post.send(self->post.context, made.door,
                            outcome == LEDGER_FENCED
                                ? envelope_reply(&made, ENVELOPE_RETURNED, NULL)
                                : envelope_refusal(&made, 503,
                                                   "The server can't store commands just now. "
                                                   "Send it again later, with the same id."));
        }
    }
    arrfree(round->outbox);
    json_decref(round->journal);
}

bool reign_tidy(reign *self) {
    journal_extent *journal = &self->journal;
    int64_t tick = self->state.game->tick;
    bool is_long = journal->entries >= self->checkpoint_entries ||
                   journal->bytes >= CHECKPOINT_BYTES ||
                   tick - journal->checkpoint_tick >= CHECKPOINT_TICKS;
    if (is_long && archivist_start(&self->archivist, &self->held, journal->number, tick)) {
        *journal = (journal_extent){journal->number, .checkpoint_tick = tick};
    }
    return clock_uptime_ms() < self->note_due_ms || write_note(self) != LEDGER_FENCED;
}

void reign_end(reign *self, bool checkpoint) {
    archivist_cancel(&self->archivist);
    if (checkpoint) {
        write_note(self);
        archive_write(&self->held, &self->state, &self->journal);
    }
    if (self->hall) {
        reign_release(self, &(hall_round){.outbox = hall_close(self->hall)}, LEDGER_STORED);
    }
    realm_free(&self->state);
}
