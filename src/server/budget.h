// Bounds on the processor time that checking takes, for one piece of work and for one account.
#pragma once

#include "challenge/rules.h"
#include "server/http/request.h"

#include <time.h>

typedef struct {
    atomic_bool spent; // set when the time is used up or the server is stopping: give up then
    server *host;
    clockid_t clock;
    int64_t account, start_ms, limit_ms;
    int64_t turn_ends_ms; // of its own processor time
    atomic_bool turn_is_over;
    bool has_turn;
} budget;

// Times the calling thread, so a busy machine does not shorten it.
void budget_begin(budget *work, server *host, int64_t account_id, int64_t limit_ms);
// As rules_measure, and false if the time ran out. A design that proves slow takes turns with the
// other slow ones on half of the processors, so that they never crowd out quick requests.
bool budget_measure(budget *work, design_rules rules, const factory_design *design,
                    analysis_options options, puzzle_verdict *out);
// Charges the account, unless that is 0, and gives the milliseconds used.
int64_t budget_end(budget *work);
// Whether the asker has checking time left. If not, it answers 429.
bool budget_admit(request *asked);

// For the core.
void budgets_start(server *host);
void budgets_stop(server *host);
