#include "server/worlds/storage.h"

#include "platform/threads.h"
#include "server/catch_up.h"
#include "server/log.h"
#include "server/worlds/archive.h"
#include "server/worlds/shared_state.h"

#include <zlib.h>

enum { ROWS_AT_A_TIME = 200, MOST_CHECKPOINT_BYTES = 2000000000 };

const char *const storage_migrations[] = {
    "CREATE TABLE worlds ("
    "  name TEXT PRIMARY KEY,"
    "  owner BIGINT NOT NULL DEFAULT 0,"
    "  fence BIGINT NOT NULL DEFAULT 0,"
    "  lease_until BIGINT NOT NULL,"
    "  tick BIGINT NOT NULL DEFAULT 0,"
    "  tick_at BIGINT NOT NULL,"
    "  summary TEXT NOT NULL DEFAULT '');"
    "CREATE TABLE world_hosts ("
    "  world TEXT NOT NULL REFERENCES worlds (name),"
    "  server BIGINT NOT NULL,"
    "  alive_until BIGINT NOT NULL,"
    "  PRIMARY KEY (world, server));"
    "CREATE TABLE world_journal ("
    "  world TEXT NOT NULL REFERENCES worlds (name),"
    "  number BIGINT NOT NULL,"
    "  entries TEXT NOT NULL,"
    "  PRIMARY KEY (world, number));"
    "CREATE TABLE world_checkpoints ("
    "  world TEXT PRIMARY KEY REFERENCES worlds (name),"
    "  number BIGINT NOT NULL,"
    "  size BIGINT NOT NULL,"
    "  state {blob} NOT NULL)",
    "CREATE INDEX accounts_banned ON accounts (id) WHERE banned = 1",
    "CREATE TABLE world_careers ("
    "  world TEXT NOT NULL REFERENCES worlds (name),"
    "  name TEXT NOT NULL,"
    "  number BIGINT NOT NULL,"
    "  account BIGINT NOT NULL,"
    "  size BIGINT NOT NULL,"
    "  career {blob} NOT NULL,"
    "  PRIMARY KEY (world, name, number))",
    NULL,
};

write_outcome storage_outcome(int64_t changed) {
    if (changed < 0) {
        return WRITE_FAILED;
    }
    return changed ? WRITE_STORED : WRITE_FENCED;
}

write_outcome storage_append(const held_lease *held, int64_t number, const char *entries) {
    return storage_outcome(db_run(held->db,
                                  "INSERT INTO world_journal (world, number, entries) "
                                  "SELECT $1, $3, $4 WHERE " STILL_OWNER,
                                  LEASE_PARAMETERS(held), DB_INT(number), DB_TEXT(entries)));
}

// A few rows at a time, since on SQLite play waits for each statement. Any that a failure leaves
// behind are never read, and go with the next checkpoint.
static void trim_journal(const held_lease *held, int64_t last) {
    int64_t dropped = ROWS_AT_A_TIME;
    while (dropped == ROWS_AT_A_TIME) {
        dropped = db_run(held->db,
                         "DELETE FROM world_journal WHERE world = $1 AND number IN "
                         "(SELECT number FROM world_journal WHERE world = $1 AND number <= $3 "
                         "ORDER BY number LIMIT $4) AND " STILL_OWNER,
                         LEASE_PARAMETERS(held), DB_INT(last), DB_INT(ROWS_AT_A_TIME));
    }
}

packed_text storage_pack(const char *text) {
    uLong size = strlen(text);
    uLongf packed_size = compressBound(size);
    Bytef *packed = NEW_ARRAY(Bytef, packed_size);
    if (size > MOST_CHECKPOINT_BYTES ||
        compress2(packed, &packed_size, (const Bytef *)text, size, Z_BEST_SPEED) != Z_OK) {
        free(packed);
        return (packed_text){0};
    }
    return (packed_text){packed, packed_size};
}

char *storage_unpack(const db_rows *rows, int size_column) {
    size_t packed_size = 0;
    const Bytef *packed = db_blob(rows, 0, size_column + 1, &packed_size);
    uLongf size = (uLongf)CLAMP_TO(db_int(rows, 0, size_column), 0, MOST_CHECKPOINT_BYTES);
    char *text = NEW_ARRAY(char, size + 1);
    if (uncompress((Bytef *)text, &size, packed, packed_size) != Z_OK) {
        *text = '\0';
    }
    return text;
}

// Stores the state as it was after journal row `number`, and drops the rows up to there.
static write_outcome write_checkpoint(const held_lease *held, int64_t number, const char *text) {
    packed_text packed = storage_pack(text);
    write_outcome outcome = WRITE_FAILED;
    if (packed.bytes) {
        outcome = storage_outcome(
            db_run(held->db,
                   "INSERT INTO world_checkpoints (world, number, size, state) "
                   "SELECT $1, $3, $4, $5 WHERE " STILL_OWNER " ON CONFLICT (world) DO UPDATE "
                   "SET number = excluded.number, size = excluded.size, state = excluded.state",
                   LEASE_PARAMETERS(held), DB_INT(number), DB_INT(strlen(text)),
                   DB_BLOB(packed.bytes, packed.size)));
    }
    free(packed.bytes);
    if (outcome == WRITE_STORED) {
        trim_journal(held, number);
    }
    return outcome;
}

// `*text` is for the caller to free. It is NULL for a new world, and empty if it is damaged.
static bool read_checkpoint(const held_lease *held, int64_t *number, char **text) {
    db_rows rows =
        db_query(held->db, "SELECT number, size, state FROM world_checkpoints WHERE world = $1",
                 DB_TEXT(held->world));
    *number = db_int(&rows, 0, 0);
    *text = rows.count ? storage_unpack(&rows, 1) : NULL;
    bool read = rows.ok;
    db_rows_free(&rows);
    return read;
}

// Its player was told that it was done, so only the server's owner may decide to lose it.
static bool drop_command(const load_options *options, journal_extent *extent, reason *why) {
    extent->dropped++;
    return options->may_drop ||
           REFUSE(
               why,
               "The rules refuse a command in its journal: %.200s Run the version that stored it "
               "and stop that cleanly, or go on without such commands by --world-drop-refused.",
               why->text);
}

static bool replay_row(const db_rows *rows, int row, const load_options *options,
                       shared_state *state, journal_extent *extent, reason *why) {
    json_t *entries = json_loads(db_text(rows, row, 1), 0, NULL);
    bool sound =
        (db_int(rows, row, 0) == ++extent->number && json_is_array(entries)) ||
        REFUSE(why, "Row %" PRId64 " of its journal is missing or damaged.", extent->number);
    for (size_t i = 0; sound && i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        sound = shared_state_apply(state, entry, why) ||
                (json_object_get(entry, "message") && drop_command(options, extent, why));
    }
    extent->entries += (int64_t)json_array_size(entries);
    extent->bytes += (int64_t)strlen(db_text(rows, row, 1));
    json_decref(entries);
    return sound;
}

static load_outcome replay(const held_lease *held, const load_options *options, shared_state *state,
                           journal_extent *extent, reason *why) {
    load_outcome outcome = LOAD_DONE;
    for (bool more = true; more && outcome == LOAD_DONE;) {
        db_rows rows =
            db_query(held->db,
                     "SELECT number, entries FROM world_journal "
                     "WHERE world = $1 AND number > $2 AND number <= $3 ORDER BY number LIMIT $4",
                     DB_TEXT(held->world), DB_INT(extent->number), DB_INT(options->last),
                     DB_INT(ROWS_AT_A_TIME));
        outcome = rows.ok && !*options->cancelled ? LOAD_DONE : LOAD_FAILED;
        for (int i = 0; outcome == LOAD_DONE && i < rows.count; i++) {
            outcome = replay_row(&rows, i, options, state, extent, why) ? LOAD_DONE : LOAD_DAMAGED;
        }
        shared_state_archive(state);
        more = rows.count > 0;
        db_rows_free(&rows);
    }
    return outcome;
}

load_outcome storage_load(const held_lease *held, const load_options *options, shared_state *out,
                          journal_extent *extent, reason *why) {
    *out = (shared_state){0};
    *extent = (journal_extent){0};
    char *checkpoint = NULL;
    if (!read_checkpoint(held, &extent->number, &checkpoint)) {
        return LOAD_FAILED;
    }
    if (!checkpoint) {
        return LOAD_EMPTY;
    }
    bool restored = shared_state_restore(out, checkpoint, options->spare, why);
    free(checkpoint);
    if (!restored) {
        return LOAD_DAMAGED;
    }
    out->archive = held;
    if (options->is_passing) {
        engine_limit_cache(out->game->engine, PASSING_WORLD_CACHE_BYTES);
    }
    extent->checkpoint_tick = out->game->tick;
    load_outcome outcome = replay(held, options, out, extent, why);
    if (outcome != LOAD_DONE) {
        shared_state_free(out);
    }
    return outcome;
}

bool storage_checkpoint(const held_lease *held, shared_state *state, journal_extent *extent) {
    shared_state_archive(state);
    char *text = shared_state_checkpoint(state);
    bool stored = write_checkpoint(held, extent->number, text) == WRITE_STORED;
    free(text);
    if (stored) {
        archive_trim(held, state->departures);
        *extent = (journal_extent){extent->number, .checkpoint_tick = state->game->tick};
    }
    return stored;
}

static void *make_checkpoint(void *context) {
    checkpointer *self = context;
    thread_lower_priority();
    shared_state copy;
    journal_extent extent;
    reason why;
    load_outcome outcome = storage_load(
        &self->held, &(load_options){self->number, &self->cancelled, .is_passing = true}, &copy,
        &extent, &why);
    if (outcome == LOAD_DAMAGED) {
        server_log("world %s: no checkpoint can be made from what is stored. %s", self->held.world,
                   why.text);
    }
    if (outcome == LOAD_DONE && extent.number == self->number &&
        catch_up_to(copy.game, self->tick, &self->cancelled)) {
        storage_checkpoint(&self->held, &copy, &extent);
    }
    shared_state_free(&copy);
    self->finished = true;
    return NULL;
}

void checkpointer_cancel(checkpointer *self) {
    if (self->started) {
        self->cancelled = true;
        pthread_join(self->thread, NULL);
    }
    self->started = false;
    self->finished = false;
    self->cancelled = false;
}

bool checkpointer_start(checkpointer *self, const held_lease *held, int64_t number, int64_t tick) {
    if (self->started && !self->finished) {
        return false;
    }
    checkpointer_cancel(self);
    self->held = *held;
    self->number = number;
    self->tick = tick;
    self->started = true;
    self->thread = thread_start(make_checkpoint, self);
    return true;
}

write_outcome storage_write_summary(const held_lease *held, int64_t tick, const json_t *summary) {
    char *text = json_dumps(summary, JSON_COMPACT);
    int64_t changed = db_run(held->db,
                             "UPDATE worlds SET tick = $3, tick_at = {now}, summary = $4 "
                             "WHERE name = $1 AND fence = $2",
                             LEASE_PARAMETERS(held), DB_INT(tick), DB_TEXT(text));
    free(text);
    return storage_outcome(changed);
}

int64_t storage_tick_due(const held_lease *held) {
    db_rows rows = db_query(held->db, "SELECT tick, {now} - tick_at FROM worlds WHERE name = $1",
                            DB_TEXT(held->world));
    int64_t stopped_ms = MAX(db_int(&rows, 0, 1), 0);
    // Rounded up, so as not to fall behind a tick that players have been shown.
    int64_t due = rows.count ? db_int(&rows, 0, 0) + stopped_ms * TICKS_PER_SECOND / 1000 + 1 : -1;
    db_rows_free(&rows);
    return due;
}

int64_t *storage_banned(database *db) {
    db_rows rows = db_query(db, "SELECT id FROM accounts WHERE banned = 1");
    int64_t *ids = NULL;
    for (int i = 0; i < rows.count; i++) {
        arrput(ids, db_int(&rows, i, 0));
    }
    db_rows_free(&rows);
    return ids;
}

void storage_release(const held_lease *held) {
    db_run(held->db,
           "UPDATE worlds SET owner = 0, lease_until = {now} WHERE name = $1 AND fence = $2",
           LEASE_PARAMETERS(held));
}

db_rows storage_summaries(database *db, const char *name) {
    return db_query(db,
                    "SELECT name, owner, lease_until - {now}, tick, summary FROM worlds"
                    " WHERE name = $1 OR $1 = '' ORDER BY name <> 'main', name",
                    DB_TEXT(name));
}
