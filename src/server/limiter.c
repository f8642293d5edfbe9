// Each key has one number: the time at which it will have got back all that it has spent.
#include "server/limiter.h"

#include "base/memory.h"

#include <pthread.h>

enum { FIRST_SWEEP = 1024, MAX_KEYS = 1 << 20, NS_PER_MS = 1000000 };

struct limiter {
    pthread_mutex_t lock;
    int64_t amount, unit_ns, period_ns;
    int sweep_at;
    struct {
        uint64_t key;
        int64_t value;
    } *repaid;
};

limiter *limiter_new(int64_t amount, int64_t period_ms) {
    limiter *limit = NEW(limiter);
    pthread_mutex_init(&limit->lock, NULL);
    limit->amount = amount;
    limit->unit_ns = amount ? period_ms * NS_PER_MS / amount : 0;
    limit->period_ns = limit->unit_ns * amount;
    limit->sweep_at = FIRST_SWEEP;
    return limit;
}

void limiter_free(limiter *limit) {
    if (limit) {
        hmfree(limit->repaid);
        pthread_mutex_destroy(&limit->lock);
        free(limit);
    }
}

// A key that owes nothing is as good as unknown. Past the most keys, others are forgiven too.
static void sweep(limiter *limit, int64_t now_ns) {
    for (int i = (int)hmlen(limit->repaid) - 1; i >= 0; i--) {
        if (limit->repaid[i].value <= now_ns || i >= MAX_KEYS / 2) {
            uint64_t key = limit->repaid[i].key;
            (void)hmdel(limit->repaid, key);
        }
    }
    limit->sweep_at = MAX(FIRST_SWEEP, 2 * (int)hmlen(limit->repaid));
}

static int64_t spend(limiter *limit, uint64_t key, int64_t cost, int64_t now_ms, bool force) {
    if (!limit->unit_ns) {
        return 0;
    }
    int64_t now_ns = now_ms * NS_PER_MS;
    pthread_mutex_lock(&limit->lock);
    int64_t before = hmget(limit->repaid, key);
    int64_t repaid = MAX(before, now_ns) + cost * limit->unit_ns;
    int64_t over_ns = repaid - now_ns - limit->period_ns;
    if (over_ns <= 0 || force) {
        hmput(limit->repaid, key, repaid);
    }
    if (hmlen(limit->repaid) >= limit->sweep_at) {
        sweep(limit, now_ns);
    }
    pthread_mutex_unlock(&limit->lock);
    return over_ns <= 0 ? 0 : (over_ns + NS_PER_MS - 1) / NS_PER_MS;
}

int64_t limiter_take(limiter *limit, uint64_t key, int64_t cost, int64_t now_ms) {
    return spend(limit, key, cost, now_ms, false);
}

void limiter_charge(limiter *limit, uint64_t key, int64_t cost, int64_t now_ms) {
    spend(limit, key, cost, now_ms, true);
}

int64_t limiter_amount(const limiter *limit) {
    return limit->amount;
}
