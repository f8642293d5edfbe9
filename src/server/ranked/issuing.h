// Beginning ranked careers so that a server which has lost one can tell that it began it. An id is
// the start time and a signature of that time, the account, the captain and the board. The seed
// comes of the same keyed hash, so nobody can choose either.
#pragma once

#include "server/http/request.h"
#include "server/ranked/careers.h"

// Makes the database's secret, if it has none.
bool issuing_load_secret(database *db, ranked_rules *rules, reason *why);

// These set the reason with DB_DECLINED.
// Fills in a career that has its account and name, and stores it. Free `start` in any case.
db_outcome issuing_begin(database *db, const ranked_rules *rules, ranked_career *career,
                         checked_career *start, reason *why);
// Stores a lost career as it began, if it was issued to this account and never removed.
db_outcome issuing_take_back(database *db, const ranked_rules *rules, const account *owner,
                             int64_t id, reason *why);
