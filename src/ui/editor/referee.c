#include "ui/editor/referee.h"

#include "base/memory.h"
#include "platform/threads.h"

struct referee {
    const content *data;
    const puzzle_def *puzzle;
    factory_design design;
    pthread_t thread;
    bool started;
    atomic_bool cancel, finished;
    puzzle_verdict verdict; // the thread's until `finished`
};

void referee_reword(char *fault) {
    for (char *at = fault; (at = strchr(at, '_'));) {
        *at = ' ';
    }
}

static void *judge(void *context) {
    referee *self = context;
    analysis_options options = {ENGINE_FAST, .rates_only = true, .cancel = &self->cancel};
    self->finished = judge_design(self->data, self->puzzle, &self->design, options, &self->verdict);
    return NULL;
}

referee *referee_new(const content *data, const puzzle_def *puzzle, const factory_design *design) {
    referee *self = NEW(referee);
    self->data = data;
    self->puzzle = puzzle;
    self->design = design_copy(design);
    return self;
}

static referee *begin(referee *self) {
    if (!self->started) {
        self->thread = thread_start(judge, self);
        self->started = true;
    }
    return self;
}

referee *referee_start(const content *data, const puzzle_def *puzzle,
                       const factory_design *design) {
    return begin(referee_new(data, puzzle, design));
}

bool referee_take(referee *self, puzzle_verdict *out) {
    begin(self);
    if (!self->finished) {
        return false;
    }
    *out = self->verdict;
    for (int i = 0; i < LENGTH(out->faults); i++) {
        referee_reword(out->faults[i].text);
    }
    self->verdict = (puzzle_verdict){0};
    return true;
}

void referee_free(referee *self) {
    if (self) {
        self->cancel = true;
        if (self->started) {
            pthread_join(self->thread, NULL);
        }
        verdict_free(&self->verdict);
        design_free(&self->design);
        free(self);
    }
}
