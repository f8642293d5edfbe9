#include "ui/academy/referee.h"

#include "base/memory.h"
#include "ui/factory/design_tools.h"

#include <pthread.h>
#include <signal.h>

struct referee {
    const content *data;
    const puzzle_def *puzzle;
    factory_design design;
    pthread_t thread;
    atomic_bool cancel, finished;
    puzzle_verdict verdict; // the thread's until `finished`
};

static void *judge(void *context) {
    referee *self = context;
    analysis_options options = {ENGINE_FAST, .rates_only = true, .cancel = &self->cancel};
    self->finished = judge_design(self->data, self->puzzle, &self->design, options, &self->verdict);
    return NULL;
}

referee *referee_start(const content *data, const puzzle_def *puzzle,
                       const factory_design *design) {
    referee *self = NEW(referee);
    self->data = data;
    self->puzzle = puzzle;
    self->design = design_copy(design);

    // The new thread inherits this mask, which leaves signals to the one that draws.
    sigset_t blocked, usual;
    sigfillset(&blocked);
    pthread_sigmask(SIG_SETMASK, &blocked, &usual);
    int failure = pthread_create(&self->thread, NULL, judge, self);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    if (failure) {
        abort(); // as for running out of memory
    }
    return self;
}

bool referee_take(referee *self, puzzle_verdict *out) {
    if (!self->finished) {
        return false;
    }
    *out = self->verdict;
    self->verdict = (puzzle_verdict){0};
    return true;
}

void referee_free(referee *self) {
    if (self) {
        self->cancel = true;
        pthread_join(self->thread, NULL);
        verdict_free(&self->verdict);
        design_free(&self->design);
        free(self);
    }
}
