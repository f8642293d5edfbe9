#include "server/budget.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "server/limiter.h"

enum { WATCH_MS = 10, HOUR_MS = 3600 * 1000 };

struct budget_watch {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool idle, ended;
    budget **running;
    limiter *accounts;
};

static void *watch_budgets(void *context) {
    struct budget_watch *watch = context;
    pthread_mutex_lock(&watch->lock);
    while (!watch->ended) {
        for (int i = 0; i < LENGTH(watch->running); i++) {
            budget *work = watch->running[i];
            if (work->host->stopping ||
                thread_cpu_ms(work->clock) - work->start_ms >= work->limit_ms) {
                work->spent = true;
            }
        }
        watch->idle = !LENGTH(watch->running);
        thread_wait_until(&watch->changed, &watch->lock,
                          clock_steady_ms() + (watch->idle ? HOUR_MS : WATCH_MS));
    }
    pthread_mutex_unlock(&watch->lock);
    return NULL;
}

void budgets_start(server *host) {
    struct budget_watch *watch = host->budgets = NEW(struct budget_watch);
    pthread_mutex_init(&watch->lock, NULL);
    pthread_cond_init(&watch->changed, NULL);
    watch->accounts = limiter_new(1000 * flag_number(host->flags, "checking-time"), HOUR_MS);
    watch->thread = thread_start(watch_budgets, watch);
}

void budgets_stop(server *host) {
    struct budget_watch *watch = host->budgets;
    pthread_mutex_lock(&watch->lock);
    watch->ended = true;
    pthread_cond_signal(&watch->changed);
    pthread_mutex_unlock(&watch->lock);
    pthread_join(watch->thread, NULL);
    limiter_free(watch->accounts);
    arrfree(watch->running);
    free(watch);
    host->budgets = NULL;
}

void budget_begin(budget *work, server *host, int64_t account_id, int64_t limit_ms) {
    clockid_t clock = thread_cpu_clock();
    *work = (budget){limit_ms <= 0, host, clock, account_id, thread_cpu_ms(clock), limit_ms};
    struct budget_watch *watch = host->budgets;
    pthread_mutex_lock(&watch->lock);
    arrput(watch->running, work);
    if (watch->idle) {
        pthread_cond_signal(&watch->changed);
    }
    pthread_mutex_unlock(&watch->lock);
}

int64_t budget_end(budget *work) {
    struct budget_watch *watch = work->host->budgets;
    pthread_mutex_lock(&watch->lock);
    for (int i = LENGTH(watch->running) - 1; i >= 0; i--) {
        if (watch->running[i] == work) {
            arrdelswap(watch->running, i);
        }
    }
    pthread_mutex_unlock(&watch->lock);
    int64_t used = thread_cpu_ms(work->clock) - work->start_ms;
    if (work->account) {
        limiter_charge(watch->accounts, (uint64_t)work->account, used, clock_steady_ms());
    }
    return used;
}

bool budget_admit(request *asked) {
    int64_t wait_ms =
        limiter_take(asked->host->budgets->accounts, (uint64_t)asked->who.id, 0, clock_steady_ms());
    if (wait_ms) {
        reply_too_many(asked, wait_ms,
                       "You have used your %" PRId64 " seconds of checking time for this hour.",
                       flag_number(asked->host->flags, "checking-time"));
    }
    return !wait_ms;
}
