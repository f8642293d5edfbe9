// Rate limits by key, such as an account's id, in this server's memory. Any thread may call.
#pragma once

#include "base/base.h"

typedef struct limiter limiter;

// Each key may spend `amount` at once, and gets that much back over each period. 0 is no limit.
limiter *limiter_new(int64_t amount, int64_t period_ms);
void limiter_free(limiter *limit);
int64_t limiter_amount(const limiter *limit);

// 0 if it was spent, or else the milliseconds until it could be. Times are clock_steady_ms.
int64_t limiter_take(limiter *limit, uint64_t key, int64_t cost, int64_t now_ms);
// Spends even what the key has not got, for costs that are known only afterwards.
void limiter_charge(limiter *limit, uint64_t key, int64_t cost, int64_t now_ms);
