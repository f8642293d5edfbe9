#include "server/worlds/archive.h"

#include "platform/scheduling.h"
#include "platform/threads.h"
#include "server/log.h"

enum { STRIDE_TICKS = TICKS_PER_HOUR };

// Its player was told that it was done, so only the server's owner may decide to lose it.
static bool drop_command(const archive_terms *terms, journal_extent *extent, reason *why) {
    extent->dropped++;
    return terms->may_drop ||
           REFUSE(
               why,
               "The rules refuse a command in its journal: %.200s Run the version that stored it "
               "and stop that cleanly, or go on without such commands by --world-drop-refused.",
               why->text);
}

static bool replay_row(const db_rows *rows, int row, const archive_terms *terms, realm *state,
                       journal_extent *extent, reason *why) {
    json_t *entries = json_loads(db_text(rows, row, 1), 0, NULL);
    bool sound =
        (db_int(rows, row, 0) == ++extent->number && json_is_array(entries)) ||
        REFUSE(why, "Row %" PRId64 " of its journal is missing or damaged.", extent->number);
    for (size_t i = 0; sound && i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        sound = realm_apply(state, entry, why) ||
                (json_object_get(entry, "message") && drop_command(terms, extent, why));
    }
    extent->entries += (int64_t)json_array_size(entries);
    extent->bytes += (int64_t)strlen(db_text(rows, row, 1));
    json_decref(entries);
    return sound;
}

static archive_outcome replay(const tenure *held, const archive_terms *terms, realm *state,
                              journal_extent *extent, reason *why) {
    archive_outcome outcome = ARCHIVE_READ;
    for (bool more = true; more && outcome == ARCHIVE_READ;) {
        db_rows rows = ledger_read_journal(held, extent->number, terms->last);
        outcome = rows.ok && !*terms->cancelled ? ARCHIVE_READ : ARCHIVE_UNREACHED;
        for (int i = 0; outcome == ARCHIVE_READ && i < rows.count; i++) {
            outcome =
                replay_row(&rows, i, terms, state, extent, why) ? ARCHIVE_READ : ARCHIVE_DAMAGED;
        }
        more = rows.count > 0;
        db_rows_free(&rows);
    }
    return outcome;
}

archive_outcome archive_read(const tenure *held, const archive_terms *terms, realm *out,
                             journal_extent *extent, reason *why) {
    *out = (realm){0};
    *extent = (journal_extent){0};
    char *checkpoint = NULL;
    if (!ledger_read_checkpoint(held, &extent->number, &checkpoint)) {
        return ARCHIVE_UNREACHED;
    }
    if (!checkpoint) {
        return ARCHIVE_EMPTY;
    }
    bool restored = realm_restore(out, checkpoint, terms->spare, why);
    free(checkpoint);
    if (!restored) {
        return ARCHIVE_DAMAGED;
    }
    extent->checkpoint_tick = out->game->tick;
    archive_outcome outcome = replay(held, terms, out, extent, why);
    if (outcome != ARCHIVE_READ) {
        realm_free(out);
    }
    return outcome;
}

bool archive_catch_up(realm *state, int64_t tick, const atomic_bool *cancelled) {
    world *game = state->game;
    while (game->tick < tick && !*cancelled) {
        int64_t owed = tick - game->tick;
        world_advance(game, world_is_busy(game) ? MIN(owed, STRIDE_TICKS) : owed);
    }
    return !*cancelled;
}

bool archive_write(const tenure *held, const realm *state, journal_extent *extent) {
    char *text = realm_checkpoint(state);
    bool stored = ledger_store_checkpoint(held, extent->number, text) == LEDGER_STORED;
    free(text);
    if (stored) {
        *extent = (journal_extent){extent->number, .checkpoint_tick = state->game->tick};
    }
    return stored;
}

static void *make_checkpoint(void *context) {
    archivist *self = context;
    thread_lower_priority();
    realm copy;
    journal_extent extent;
    reason why;
    archive_outcome outcome = archive_read(
        &self->held, &(archive_terms){self->number, &self->cancelled}, &copy, &extent, &why);
    if (outcome == ARCHIVE_DAMAGED) {
        server_log("world %s: no checkpoint can be made from what is stored. %s", self->held.world,
                   why.text);
    }
    if (outcome == ARCHIVE_READ && extent.number == self->number &&
        archive_catch_up(&copy, self->tick, &self->cancelled)) {
        archive_write(&self->held, &copy, &extent);
    }
    realm_free(&copy);
    self->finished = true;
    return NULL;
}

void archivist_cancel(archivist *self) {
    if (self->started) {
        self->cancelled = true;
        pthread_join(self->thread, NULL);
    }
    self->started = false;
    self->finished = false;
    self->cancelled = false;
}

bool archivist_start(archivist *self, const tenure *held, int64_t number, int64_t tick) {
    if (self->started && !self->finished) {
        return false;
    }
    archivist_cancel(self);
    self->held = *held;
    self->number = number;
    self->tick = tick;
    self->started = true;
    self->thread = thread_start(make_checkpoint, self);
    return true;
}
