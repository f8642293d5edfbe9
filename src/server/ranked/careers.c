#include "server/ranked/careers.h"

#include "server/ranked/board.h"

#include <sodium.h>

enum { MARKS_KEPT = 200, SCORE_DIGITS = 38 };

// `goal` is a tier, 0 for wealth, or RANKED_GOAL_RUN. `score` is digits of one width, and lower is
// better.
const char *const ranked_migrations[] = {
    "CREATE TABLE ranked_careers (id BIGINT PRIMARY KEY,"
    "  account BIGINT NOT NULL REFERENCES accounts (id), name TEXT NOT NULL, board TEXT NOT NULL,"
    "  started BIGINT NOT NULL, sequence BIGINT NOT NULL, tick BIGINT NOT NULL,"
    "  history TEXT NOT NULL, wealth TEXT NOT NULL, tier BIGINT NOT NULL,"
    "  refused_upload TEXT, refusal TEXT, state TEXT NOT NULL);"
    "CREATE INDEX ranked_careers_by_account ON ranked_careers (account);"
    "CREATE TABLE ranked_boards (board TEXT PRIMARY KEY, opened BIGINT NOT NULL);"
    "CREATE TABLE ranked_marks (career BIGINT NOT NULL, sequence BIGINT NOT NULL,"
    "  history TEXT NOT NULL, PRIMARY KEY (career, sequence));"
    "CREATE TABLE ranked_uploads (career BIGINT PRIMARY KEY, body TEXT NOT NULL);"
    "CREATE TABLE ranked_scores (career BIGINT NOT NULL, goal BIGINT NOT NULL,"
    "  account BIGINT NOT NULL, board TEXT NOT NULL, score TEXT NOT NULL, tick BIGINT NOT NULL,"
    "  PRIMARY KEY (career, goal));"
    "CREATE INDEX ranked_scores_by_account ON ranked_scores (account);"
    "CREATE TABLE ranked_counter (changed BIGINT NOT NULL);"
    "INSERT INTO ranked_counter VALUES (0);"
    "CREATE TABLE ranked_players (account BIGINT PRIMARY KEY, changed BIGINT NOT NULL);"
    "CREATE INDEX ranked_players_by_change ON ranked_players (changed);",
    "CREATE TABLE ranked_secret (id BIGINT PRIMARY KEY, secret {blob} NOT NULL);"
    "CREATE TABLE ranked_removals (career BIGINT PRIMARY KEY);",
    "CREATE TABLE ranked_runs (career BIGINT PRIMARY KEY, run BIGINT NOT NULL,"
    "  handicap TEXT NOT NULL);",
    NULL,
};

#define SELECT_CAREERS                                                                         \
    "SELECT id, account, {now} - started, name, board, sequence, tick, history, wealth, tier," \
    " (SELECT count(*) FROM ranked_uploads WHERE career = id), refused_upload, refusal"        \
    " FROM ranked_careers"

static formatted short_text(const char *text) {
    formatted copy;
    text_copy(copy.text, sizeof copy.text, text);
    return copy;
}

static ranked_career from_row(const db_rows *rows, int row) {
    ranked_career career = {
        .id = db_int(rows, row, 0),
        .account = db_int(rows, row, 1),
        .age_ms = MAX(db_int(rows, row, 2), 0),
        .board = short_text(db_text(rows, row, 4)),
        .checked = {db_int(rows, row, 5), db_int(rows, row, 6), short_text(db_text(rows, row, 7))},
        .tier = db_int(rows, row, 9),
        .has_upload_waiting = db_int(rows, row, 10) != 0,
        .refused_upload = short_text(db_text(rows, row, 11))};
    text_copy(career.name, sizeof career.name, db_text(rows, row, 3));
    money_parse(db_text(rows, row, 8), &career.wealth);
    reason_set(&career.refusal, "%s", db_text(rows, row, 12));
    return career;
}

bool careers_read(database *db, int64_t id, ranked_career *out) {
    db_rows rows = db_query(db, SELECT_CAREERS " WHERE id = $1", DB_INT(id));
    *out = from_row(&rows, 0);
    bool read = rows.ok;
    db_rows_free(&rows);
    return read;
}

bool careers_of_account(database *db, int64_t account_id, ranked_career **out) {
    db_rows rows = db_query(db, SELECT_CAREERS " WHERE account = $1 ORDER BY started DESC, id",
                            DB_INT(account_id));
    for (int row = 0; row < rows.count; row++) {
        arrput(*out, from_row(&rows, row));
    }
    bool read = rows.ok;
    db_rows_free(&rows);
    return read;
}

char *careers_read_state(database *db, const ranked_career *career) {
    db_rows rows = db_query(
        db, "SELECT state FROM ranked_careers WHERE id = $1 AND sequence = $2 AND tick = $3",
        DB_INT(career->id), DB_INT(career->checked.sequence), DB_INT(career->checked.tick));
    char *state = rows.count ? memory_copy_text(db_text(&rows, 0, 0)) : NULL;
    db_rows_free(&rows);
    return state;
}

int64_t careers_passed_through(database *db, int64_t id, history_mark mark) {
    return db_number(
        db,
        "SELECT count(*) FROM ranked_marks WHERE career = $1 AND sequence = $2 AND history = $3",
        DB_INT(id), DB_INT(mark.sequence), DB_TEXT(mark.history.text));
}

// 1 if it was withdrawn or removed, 0 if not, and -1 if the database failed.
static int64_t careers_was_removed(database *db, int64_t id) {
    return db_number(db, "SELECT count(*) FROM ranked_removals WHERE career = $1", DB_INT(id));
}

api_career careers_describe(request *asked, const ranked_career *career) {
    const ranked_rules *rules = asked->state;
    return (api_career){.id = arena_format(&asked->pool, "%" PRId64, career->id),
                        .name = career->name,
                        .board = career->board.text,
                        .open = text_equal(career->board.text, rules->board.text),
                        .sequence = career->checked.sequence,
                        .tick = career->checked.tick,
                        .history = career->checked.history.text,
                        .wealth = career->wealth,
                        .tier = career->tier,
                        .age_ms = career->age_ms};
}

static void keep_mark(database *tx, int64_t id, history_mark mark) {
    db_run(tx, "INSERT INTO ranked_marks VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", DB_INT(id),
           DB_INT(mark.sequence), DB_TEXT(mark.history.text));
    db_run(tx,
           "DELETE FROM ranked_marks WHERE career = $1 AND sequence <= (SELECT sequence FROM"
           " ranked_marks WHERE career = $1 ORDER BY sequence DESC LIMIT 1 OFFSET $2)",
           DB_INT(id), DB_INT(MARKS_KEPT));
}

// These are for inside a transaction.
static bool careers_add(database *tx, const ranked_career *career, const checked_career *start) {
    if (db_number(tx, "SELECT count(*) FROM ranked_careers WHERE account = $1 AND board = $2",
                  DB_INT(career->account),
                  DB_TEXT(career->board.text)) >= RANKED_CAREERS_PER_ACCOUNT) {
        return false;
    }
    bool opens_board =
        db_run(tx, "INSERT INTO ranked_boards VALUES ($1, {now}) ON CONFLICT DO NOTHING",
               DB_TEXT(career->board.text)) == 1;
    db_run(tx,
           "INSERT INTO ranked_careers VALUES ($1, $2, $3, $4, {now} - $8, 0, 0, $5, $6, 1,"
           " '', '', $7)",
           DB_INT(career->id), DB_INT(career->account), DB_TEXT(career->name),
           DB_TEXT(career->board.text), DB_TEXT(start->mark.history.text),
           DB_TEXT(format_digits(start->wealth).text), DB_TEXT(start->state),
           DB_INT(career->age_ms));
    keep_mark(tx, career->id, start->mark);
    if (opens_board) {
        careers_touch(tx, career->account);
    }
    return true;
}

static void put_score(database *tx, const ranked_career *career, int goal, money score,
                      int64_t tick) {
    formatted digits = format_digits(score);
    formatted padded = {""};
    memset(padded.text, '0', SCORE_DIGITS);
    memcpy(padded.text + SCORE_DIGITS - strlen(digits.text), digits.text, strlen(digits.text));
    db_run(tx,
           "INSERT INTO ranked_scores VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (career, goal)"
           " DO UPDATE SET score = excluded.score, tick = excluded.tick",
           DB_INT(career->id), DB_INT(goal), DB_INT(career->account), DB_TEXT(career->board.text),
           DB_TEXT(padded.text), DB_INT(tick));
}

static void score_first_run(database *tx, const ranked_career *career,
                            const checked_career *reached) {
    int tier = LENGTH(reached->tier_ticks);
    db_run(tx, "UPDATE ranked_careers SET wealth = $2, tier = $3 WHERE id = $1", DB_INT(career->id),
           DB_TEXT(format_digits(reached->wealth).text), DB_INT(tier));
    put_score(tx, career, 0, MONEY_MAX - reached->wealth, reached->wealth_tick);
    for (int goal = (int)career->tier + 1; goal <= tier; goal++) {
        put_score(tx, career, goal, reached->tier_ticks[goal - 1], reached->tier_ticks[goal - 1]);
    }
}

static void score_later_run(database *tx, const ranked_career *career, const checked_run *run) {
    if (db_number(
            tx, "SELECT count(*) FROM ranked_scores WHERE career = $1 AND goal = $2 AND tick <= $3",
            DB_INT(career->id), DB_INT(RANKED_GOAL_RUN), DB_INT(run->ticks)) == 0) {
        put_score(tx, career, RANKED_GOAL_RUN, run->ticks, run->ticks);
        db_run(tx,
               "INSERT INTO ranked_runs VALUES ($1, $2, $3) ON CONFLICT (career)"
               " DO UPDATE SET run = excluded.run, handicap = excluded.handicap",
               DB_INT(career->id), DB_INT(run->number), DB_TEXT(run->handicap));
    }
}

bool careers_move_on(database *tx, const ranked_career *career, const checked_career *reached) {
    history_mark mark = reached->mark;
    if (db_run(tx,
               "UPDATE ranked_careers SET sequence = $4, tick = $5, history = $6, state = $7"
               " WHERE id = $1 AND sequence = $2 AND tick = $3",
               DB_INT(career->id), DB_INT(career->checked.sequence), DB_INT(career->checked.tick),
               DB_INT(mark.sequence), DB_INT(mark.tick), DB_TEXT(mark.history.text),
               DB_TEXT(reached->state)) != 1) {
        return false;
    }
    keep_mark(tx, career->id, mark);
    if (reached->tier_ticks) {
        score_first_run(tx, career, reached);
    }
    if (reached->quickest.number) {
        score_later_run(tx, career, &reached->quickest);
    }
    careers_touch(tx, career->account);
    return true;
}

bool careers_remove(database *tx, int64_t id) {
    db_run(tx, "DELETE FROM ranked_uploads WHERE career = $1", DB_INT(id));
    int64_t owner =
        db_number(tx, "DELETE FROM ranked_careers WHERE id = $1 RETURNING account", DB_INT(id));
    db_run(tx, "DELETE FROM ranked_marks WHERE career = $1", DB_INT(id));
    db_run(tx, "DELETE FROM ranked_scores WHERE career = $1", DB_INT(id));
    db_run(tx, "DELETE FROM ranked_runs WHERE career = $1", DB_INT(id));
    if (owner) {
        db_run(tx, "INSERT INTO ranked_removals VALUES ($1)", DB_INT(id));
        careers_touch(tx, owner);
    }
    return owner != 0;
}

void careers_touch(database *tx, int64_t account_id) {
    int64_t changed =
        db_number(tx, "UPDATE ranked_counter SET changed = changed + 1 RETURNING changed");
    db_run(tx,
           "INSERT INTO ranked_players VALUES ($1, $2)"
           " ON CONFLICT (account) DO UPDATE SET changed = excluded.changed",
           DB_INT(account_id), DB_INT(changed));
}

// The 33 bits of an id above its signature count quarter seconds, which lasts until 2092.
enum { SIGNATURE_BITS = 30, SLOT_MS = 250 };
static const int64_t FIRST_SLOT_MS = 1704067200000; // the start of 2024
static const int64_t LAST_SLOT = INT64_MAX >> SIGNATURE_BITS;

bool issuing_load_secret(database *db, ranked_rules *rules, reason *why) {
    randombytes_buf(rules->secret, sizeof rules->secret);
    db_run(db, "INSERT INTO ranked_secret VALUES (1, $1) ON CONFLICT DO NOTHING",
           DB_BLOB(rules->secret, sizeof rules->secret));
    db_rows rows = db_query(db, "SELECT secret FROM ranked_secret");
    size_t size = 0;
    const void *stored = db_blob(&rows, 0, 0, &size);
    if (size == sizeof rules->secret) {
        memcpy(rules->secret, stored, size);
    }
    db_rows_free(&rows);
    return size == sizeof rules->secret ||
           REFUSE(why, "The database's secret for ranked careers can't be read.");
}

typedef struct {
    const ranked_rules *rules;
    ranked_career *career;
    checked_career *start;
    reason *why;
    uint64_t seed;
} beginning;

// Sets the id and the seed.
static void derive(beginning *self, int64_t slot) {
    const ranked_rules *rules = self->rules;
    char text[sizeof rules->board + NAME_SIZE + 64];
    text_format(text, sizeof text, "%" PRId64 " %" PRId64 " %s %s", slot, self->career->account,
                rules->board.text, self->career->name);
    uint8_t hash[16];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)text, strlen(text), rules->secret,
                       sizeof rules->secret);
    uint64_t signature = 0;
    for (int i = 0; i < 8; i++) {
        signature = signature << 8 | hash[i];
        self->seed = self->seed << 8 | hash[8 + i];
    }
    self->career->id = slot << SIGNATURE_BITS | (int64_t)(signature >> (64 - SIGNATURE_BITS));
}

static bool store(database *tx, beginning *self) {
    ranked_career *career = self->career;
    checked_career_free(self->start);
    *self->start = replay_begin(self->rules->base, self->seed, career->name);
    career->board = self->rules->board;
    career->tier = 1;
    career->checked = self->start->mark;
    career->wealth = self->start->wealth;
    return careers_add(tx, career, self->start) ||
           REFUSE(self->why, "An account can have %d ranked careers. Withdraw one first.",
                  RANKED_CAREERS_PER_ACCOUNT);
}

static bool is_stored(database *tx, int64_t id) {
    return db_number(tx, "SELECT count(*) FROM ranked_careers WHERE id = $1", DB_INT(id)) > 0;
}

static int64_t since_first_slot(database *tx) {
    return db_number(tx, "SELECT {now}") - FIRST_SLOT_MS;
}

// It takes the next free slot, so that an id never says that a career is older than it is.
static bool store_new(database *tx, void *context) {
    beginning *self = context;
    int64_t slot = since_first_slot(tx) / SLOT_MS;
    slot = MAX(slot, 0);
    do {
        derive(self, ++slot & LAST_SLOT);
    } while (is_stored(tx, self->career->id) || careers_was_removed(tx, self->career->id) > 0);
    return store(tx, self);
}

db_outcome issuing_begin(database *db, const ranked_rules *rules, ranked_career *career,
                         checked_career *start, reason *why) {
    return db_transaction(db, store_new, &(beginning){rules, career, start, why});
}

static bool store_again(database *tx, void *context) {
    beginning *self = context;
    int64_t id = self->career->id;
    if (careers_was_removed(tx, id) > 0) {
        return REFUSE(self->why, "It was withdrawn or removed.");
    }
    self->career->age_ms = since_first_slot(tx) - (id >> SIGNATURE_BITS) * SLOT_MS;
    return is_stored(tx, id) || store(tx, self);
}

db_outcome issuing_take_back(database *db, const ranked_rules *rules, const account *owner,
                             int64_t id, reason *why) {
    ranked_career career = {.account = owner->id};
    text_copy(career.name, sizeof career.name, owner->username);
    checked_career start = {0};
    beginning self = {rules, &career, &start, why};
    derive(&self, id >> SIGNATURE_BITS & LAST_SLOT);
    if (career.id != id) {
        reason_set(why, "It was withdrawn or removed, or the server has lost it.");
        return DB_DECLINED;
    }
    db_outcome outcome = db_transaction(db, store_again, &self);
    checked_career_free(&start);
    return outcome;
}
