#include "platform/worker.h"

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/signals.h"
#include "platform/threads.h"

#define AT_ONCE 0
#define NEVER INT64_MAX

struct worker {
    worker_step *step;
    void (*end)(void *context);
    void *context;
    bool started, has_thread, needs_thread;
    pthread_t thread;
    worker *next; // in `threadless`

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t changed;
    int64_t due_ms;
    bool stepping, stopping;
};

static worker *threadless;

bool workers_have_threads(void) {
    const char *setting = getenv("STARJAR_NO_THREADS");
    return threads_exist() && (!setting || !*setting);
}

// Called with the lock held, and lets go of it meanwhile.
static void take_step(worker *self) {
    self->due_ms = NEVER;
    self->stepping = true;
    worker_unlock(self);
    int pause = self->step(self->context);
    int64_t due_ms = pause == WORKER_IDLE ? NEVER : pause ? clock_steady_ms() + pause : AT_ONCE;
    worker_lock(self);
    self->stepping = false;
    self->due_ms = MIN(self->due_ms, due_ms);
    if (pause) {
        pthread_cond_broadcast(&self->changed);
    }
}

static void *run_thread(void *argument) {
    worker *self = argument;
    worker_lock(self);
    while (!self->stopping) {
        if (self->due_ms == AT_ONCE ||
            !thread_wait_until(&self->changed, &self->lock, self->due_ms)) {
            take_step(self);
        }
    }
    worker_unlock(self);
    if (self->end) {
        self->end(self->context);
    }
    return NULL;
}

worker *worker_new(worker_step *step, void (*end)(void *context), void *context) {
    worker *self = NEW(worker);
    *self = (worker){step, end, context, .due_ms = NEVER};
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    return self;
}

void worker_insist_on_thread(worker *self) {
    self->needs_thread = true;
}

void worker_free(worker *self) {
    if (self->has_thread) {
        worker_lock(self);
        self->stopping = true;
        pthread_cond_broadcast(&self->changed);
        worker_unlock(self);
        pthread_join(self->thread, NULL);
    } else if (self->started) {
        worker **link = &threadless;
        while (*link != self) {
            link = &(*link)->next;
        }
        *link = self->next;
        if (self->end) {
            self->end(self->context);
        }
    }
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

static void start(worker *self) {
    self->started = true;
    self->has_thread = self->needs_thread || workers_have_threads();
    if (self->has_thread) {
        self->thread = thread_start(run_thread, self);
    } else {
        signals_let_writes_fail(); // as they do on a thread, which blocks every signal
        self->next = threadless;
        threadless = self;
    }
}

void worker_wake(worker *self) {
    worker_lock(self);
    self->due_ms = AT_ONCE;
    pthread_cond_broadcast(&self->changed);
    worker_unlock(self);
    if (!self->started) {
        start(self);
    }
}

void worker_wait(worker *self) {
    worker_lock(self);
    while (self->due_ms == AT_ONCE || self->stepping) {
        if (self->has_thread) {
            pthread_cond_wait(&self->changed, &self->lock);
        } else {
            take_step(self);
        }
    }
    worker_unlock(self);
}

void worker_lock(worker *self) {
    pthread_mutex_lock(&self->lock);
}

void worker_unlock(worker *self) {
    pthread_mutex_unlock(&self->lock);
}

// The workers take turns, so that a long analysis never holds up a save.
int workers_run(void) {
    int64_t now = clock_steady_ms(), deadline = now + WORKER_SLICE_MS, due_ms;
    do {
        due_ms = NEVER;
        for (worker *each = threadless; each; each = each->next) {
            worker_lock(each);
            if (each->due_ms <= now) {
                take_step(each);
            }
            due_ms = MIN(due_ms, each->due_ms);
            worker_unlock(each);
        }
        now = clock_steady_ms();
    } while (due_ms <= now && now < deadline);
    return (int)CLAMP_TO(due_ms - now, 0, WORKER_IDLE);
}

void workers_sleep_ms(int ms) {
    for (int64_t until = clock_steady_ms() + ms, left = ms; left > 0;
         left = until - clock_steady_ms()) {
        int pause = workers_run();
        thread_sleep_ms(MIN(pause, left));
    }
}
