#include "server/worlds/ledger.h"

#include <zlib.h>

enum { ROWS_AT_A_TIME = 200, MOST_CHECKPOINT_BYTES = 2000000000 };

const char *const ledger_migrations[] = {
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
    NULL,
};

// Locking the row makes a take-over wait for the write, or the write see the take-over.
#define STILL_OWNER "EXISTS (SELECT 1 FROM worlds WHERE name = $1 AND fence = $2 {for_update})"
#define TENURE(held) DB_TEXT((held)->world), DB_INT((held)->fence)

static ledger_outcome outcome_of(int64_t changed) {
    if (changed < 0) {
        return LEDGER_FAILED;
    }
    return changed ? LEDGER_STORED : LEDGER_FENCED;
}

ledger_outcome ledger_append(const tenure *held, int64_t number, const char *entries) {
    return outcome_of(db_run(held->db,
                             "INSERT INTO world_journal (world, number, entries) "
                             "SELECT $1, $3, $4 WHERE " STILL_OWNER,
                             TENURE(held), DB_INT(number), DB_TEXT(entries)));
}

db_rows ledger_read_journal(const tenure *held, int64_t after, int64_t last) {
    return db_query(held->db,
                    "SELECT number, entries FROM world_journal "
                    "WHERE world = $1 AND number > $2 AND number <= $3 ORDER BY number LIMIT $4",
                    DB_TEXT(held->world), DB_INT(after), DB_INT(last), DB_INT(ROWS_AT_A_TIME));
}

// A few rows at a time, since on SQLite play waits for each statement. Any that a failure leaves
// behind are never read, and go with the next checkpoint.
static void trim_journal(const tenure *held, int64_t last) {
    int64_t dropped = ROWS_AT_A_TIME;
    while (dropped == ROWS_AT_A_TIME) {
        dropped = db_run(held->db,
                         "DELETE FROM world_journal WHERE world = $1 AND number IN "
                         "(SELECT number FROM world_journal WHERE world = $1 AND number <= $3 "
                         "ORDER BY number LIMIT $4) AND " STILL_OWNER,
                         TENURE(held), DB_INT(last), DB_INT(ROWS_AT_A_TIME));
    }
}

ledger_outcome ledger_store_checkpoint(const tenure *held, int64_t number, const char *text) {
    uLong size = strlen(text);
    uLongf packed_size = compressBound(size);
    Bytef *packed = NEW_ARRAY(Bytef, packed_size);
    ledger_outcome outcome = LEDGER_FAILED;
    if (size <= MOST_CHECKPOINT_BYTES &&
        compress2(packed, &packed_size, (const Bytef *)text, size, Z_BEST_SPEED) == Z_OK) {
        outcome = outcome_of(
            db_run(held->db,
                   "INSERT INTO world_checkpoints (world, number, size, state) "
                   "SELECT $1, $3, $4, $5 WHERE " STILL_OWNER " ON CONFLICT (world) DO UPDATE "
                   "SET number = excluded.number, size = excluded.size, state = excluded.state",
                   TENURE(held), DB_INT(number), DB_INT(size), DB_BLOB(packed, packed_size)));
    }
    free(packed);
    if (outcome == LEDGER_STORED) {
        trim_journal(held, number);
    }
    return outcome;
}

bool ledger_read_checkpoint(const tenure *held, int64_t *number, char **text) {
    db_rows rows =
        db_query(held->db, "SELECT number, size, state FROM world_checkpoints WHERE world = $1",
                 DB_TEXT(held->world));
    *number = db_int(&rows, 0, 0);
    *text = NULL;
    if (rows.count) {
        size_t packed_size = 0;
        const Bytef *packed = db_blob(&rows, 0, 2, &packed_size);
        uLongf size = (uLongf)CLAMP_TO(db_int(&rows, 0, 1), 0, MOST_CHECKPOINT_BYTES);
        *text = NEW_ARRAY(char, size + 1);
        if (uncompress((Bytef *)*text, &size, packed, packed_size) != Z_OK) {
            **text = '\0';
        }
    }
    bool read = rows.ok;
    db_rows_free(&rows);
    return read;
}

ledger_outcome ledger_note(const tenure *held, int64_t tick, const json_t *summary) {
    char *text = json_dumps(summary, JSON_COMPACT);
    int64_t changed = db_run(held->db,
                             "UPDATE worlds SET tick = $3, tick_at = {now}, summary = $4 "
                             "WHERE name = $1 AND fence = $2",
                             TENURE(held), DB_INT(tick), DB_TEXT(text));
    free(text);
    return outcome_of(changed);
}

int64_t ledger_tick_due(const tenure *held) {
    db_rows rows = db_query(held->db, "SELECT tick, {now} - tick_at FROM worlds WHERE name = $1",
                            DB_TEXT(held->world));
    int64_t stopped_ms = MAX(db_int(&rows, 0, 1), 0);
    // Rounded up, so as not to fall behind a tick that players have been shown.
    int64_t due = rows.count ? db_int(&rows, 0, 0) + stopped_ms * TICKS_PER_SECOND / 1000 + 1 : -1;
    db_rows_free(&rows);
    return due;
}

int64_t *ledger_banned(database *db) {
    db_rows rows = db_query(db, "SELECT id FROM accounts WHERE banned = 1");
    int64_t *ids = NULL;
    for (int i = 0; i < rows.count; i++) {
        arrput(ids, db_int(&rows, i, 0));
    }
    db_rows_free(&rows);
    return ids;
}
