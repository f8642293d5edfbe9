#include "server/ranked/issuing.h"

#include <sodium.h>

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
