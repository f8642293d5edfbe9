#include "ui/editor/analyst.h"

#include "base/memory.h"
#include "platform/threads.h"

enum { EFFORT = 500, MANY_PARTS = 400 };

struct analyst {
    const content *data;
    pthread_t thread;
    factory_analysis *shown;
    bool busy, rates_only;

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t called;
    atomic_bool cancel;
    factory_design waiting;
    bool has_waiting, closing;
    factory_analysis *ready;
    bool ready_is_whole;
};

static void analyse(analyst *self, const factory_design *design, bool rates_only) {
    factory_analysis *result = analysis_run(
        self->data, design, (analysis_options){ENGINE_FAST, rates_only, EFFORT, &self->cancel});
    pthread_mutex_lock(&self->lock);
    if (result && !self->cancel) {
        factory_analysis *unread = self->ready;
        self->ready = result;
        self->ready_is_whole = rates_only == self->rates_only;
        result = unread;
    }
    pthread_mutex_unlock(&self->lock);
    analysis_free(result);
}

// False when it is time to stop.
static bool wait_for_design(analyst *self, factory_design *design) {
    pthread_mutex_lock(&self->lock);
    while (!self->has_waiting && !self->closing) {
        pthread_cond_wait(&self->called, &self->lock);
    }
    bool open = !self->closing;
    if (open) {
        *design = self->waiting;
        self->waiting = (factory_design){0};
        self->has_waiting = false;
        self->cancel = false;
    }
    pthread_mutex_unlock(&self->lock);
    return open;
}

static void *work(void *context) {
    analyst *self = context;
    for (factory_design design; wait_for_design(self, &design); design_free(&design)) {
        if (LENGTH(design.parts) > MANY_PARTS && !self->rates_only) {
            analyse(self, &design, true);
        }
        analyse(self, &design, self->rates_only);
    }
    return NULL;
}

static analyst *start(const content *data, bool rates_only) {
    analyst *self = NEW(analyst);
    self->data = data;
    self->rates_only = rates_only;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->called, NULL);
    self->thread = thread_start(work, self);
    return self;
}

analyst *analyst_new(const content *data) {
    return start(data, false);
}

analyst *analyst_new_for_rates(const content *data) {
    return start(data, true);
}

void analyst_free(analyst *self) {
    if (!self) {
        return;
    }
    pthread_mutex_lock(&self->lock);
    self->closing = true;
    self->cancel = true;
    pthread_cond_signal(&self->called);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);

    pthread_cond_destroy(&self->called);
    pthread_mutex_destroy(&self->lock);
    design_free(&self->waiting);
    analysis_free(self->ready);
    analysis_free(self->shown);
    free(self);
}

void analyst_submit(analyst *self, const factory_design *design) {
    factory_design copy = design_copy(design);
    pthread_mutex_lock(&self->lock);
    design_free(&self->waiting);
    self->waiting = copy;
    self->has_waiting = true;
    self->ready_is_whole = false;
    self->cancel = true;
    pthread_cond_signal(&self->called);
    pthread_mutex_unlock(&self->lock);
    self->busy = true;
}

const factory_analysis *analyst_result(analyst *self) {
    pthread_mutex_lock(&self->lock);
    factory_analysis *fresh = self->ready;
    self->ready = NULL;
    self->busy &= !self->ready_is_whole;
    pthread_mutex_unlock(&self->lock);
    if (fresh) {
        analysis_free(self->shown);
        self->shown = fresh;
    }
    return self->shown;
}

bool analyst_is_busy(const analyst *self) {
    return self->busy;
}
