// Ranked careers in the database.
#pragma once

#include "base/text.h"
#include "server/http/request.h"
#include "server/ranked/replay.h"

enum { RANKED_CAREERS_PER_ACCOUNT = 20 };

// The area's state.
typedef struct {
    content *base;
    formatted board;
    int64_t at_once_ms;
    struct ranked_boards *boards;
    uint8_t secret[32];          // from which ids and seeds follow
    struct limiter *unknown_ids; // by account, so that none can be guessed
} ranked_rules;

typedef struct {
    int64_t id, account, age_ms;
    char name[NAME_SIZE];
    formatted board;
    history_mark checked;
    money wealth;
    int64_t tier;
    bool has_upload_waiting;
    formatted refused_upload; // the hash of the last one that a job refused,
    reason refusal;           // and why
} ranked_career;

extern const char *const ranked_migrations[];

// These give false if the database failed. A career that is not there has an id of 0.
bool careers_read(database *db, int64_t id, ranked_career *out);
bool careers_of_account(database *db, int64_t account_id, ranked_career **out); // growable
char *careers_read_state(database *db, const ranked_career *career); // NULL if it has moved on
// 1 if an upload that ended there was accepted, 0 if not, and -1 if the database failed.
int64_t careers_passed_through(database *db, int64_t id, history_mark mark);

api_career careers_describe(request *asked, const ranked_career *career); // points into `career`

// False if it has moved since `career` was read.
bool careers_move_on(database *tx, const ranked_career *career, const checked_career *reached);
bool careers_remove(database *tx, int64_t id);
// Has every server read the account's scores again. It takes a lock that all writers want, so it
// comes last.
void careers_touch(database *tx, int64_t account_id);

// Beginning ranked careers so that a server which has lost one can tell that it began it. An id is
// the start time and a signature of that time, the account, the captain and the board. The seed
// comes of the same keyed hash, so nobody can choose either.

// Makes the database's secret, if it has none.
bool issuing_load_secret(database *db, ranked_rules *rules, reason *why);

// These set the reason with DB_DECLINED.
// Fills in a career that has its account and name, and stores it. Free `start` in any case.
db_outcome issuing_begin(database *db, const ranked_rules *rules, ranked_career *career,
                         checked_career *start, reason *why);
// Stores a lost career as it began, if it was issued to this account and never removed.
db_outcome issuing_take_back(database *db, const ranked_rules *rules, const account *owner,
                             int64_t id, reason *why);
