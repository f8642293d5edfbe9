#include "server/budget.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "server/limiter.h"

enum { WATCH_MS = 10, TURN_MS = 10, HOUR_MS = 3600 * 1000 };

struct budget_watch {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool idle, ended;
    budget **running;
    limiter *accounts;
    // Turns are given in the order of asking. Those with a number below `turns_allowed` may begin.
    int64_t turns_asked, turns_allowed;
    pthread_cond_t turn_ended;
};

static void *watch_budgets(void *context) {
    struct budget_watch *watch = context;
    pthread_mutex_lock(&watch->lock);
    while (!watch->ended) {
        for (int i = 0; i < LENGTH(watch->running); i++) {
            budget *work = watch->running[i];
            int64_t now_ms = thread_cpu_ms(work->clock);
            if (work->host->stopping || now_ms - work->start_ms >= work->limit_ms) {
                work->spent = true;
            }
            work->turn_is_over = now_ms >= work->turn_ends_ms;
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
    pthread_cond_init(&watch->turn_ended, NULL);
    watch->turns_allowed = MAX(processor_count() / 2, 1);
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
    work->turn_ends_ms = work->start_ms + TURN_MS; // the first needs no asking
    struct budget_watch *watch = host->budgets;
    pthread_mutex_lock(&watch->lock);
    arrput(watch->running, work);
    if (watch->idle) {
        pthread_cond_signal(&watch->changed);
    }
    pthread_mutex_unlock(&watch->lock);
}

// Under the lock.
static void end_turn(struct budget_watch *watch, budget *work) {
    if (work->has_turn) {
        work->has_turn = false;
        watch->turns_allowed++;
        pthread_cond_broadcast(&watch->turn_ended);
    }
}

static void wait_for_turn(void *context) {
    budget *work = context;
    if (!work->turn_is_over || work->spent) {
        return;
    }
    struct budget_watch *watch = work->host->budgets;
    pthread_mutex_lock(&watch->lock);
    end_turn(watch, work);
    for (int64_t number = watch->turns_asked++; number >= watch->turns_allowed;) {
        pthread_cond_wait(&watch->turn_ended, &watch->lock);
    }
    work->has_turn = true;
    work->turn_is_over = false;
    work->turn_ends_ms = thread_cpu_ms(work->clock) + TURN_MS;
    pthread_mutex_unlock(&watch->lock);
}

bool budget_measure(budget *work, design_rules rules, const factory_design *design,
                    analysis_options options, puzzle_verdict *out) {
    options.cancel = &work->spent;
    bool measured = rules_measure_in_steps(rules, design, options, wait_for_turn, work, out);
    struct budget_watch *watch = work->host->budgets;
    pthread_mutex_lock(&watch->lock);
    end_turn(watch, work);
    pthread_mutex_unlock(&watch->lock);
    return measured;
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
