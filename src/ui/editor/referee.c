#include "ui/editor/referee.h"

#include "base/memory.h"
#include "platform/worker.h"

struct referee {
    const content *data;
    const puzzle_def *puzzle;
    factory_design design;
    worker *worker;
    puzzle_trial *trial;
    puzzle_verdict verdict; // the worker's until `finished`
    atomic_bool finished;
};

void referee_reword(char *fault) {
    for (char *at = fault; (at = strchr(at, '_'));) {
        *at = ' ';
    }
}

static int step(void *context) {
    referee *self = context;
    if (!self->trial && !self->finished) {
        analysis_options options = {ENGINE_FAST, .rates_only = true};
        self->trial = judge_start(self->data, self->puzzle, &self->design, options, &self->verdict);
    } else if (self->trial && !judge_step(self->trial)) {
        self->finished = judge_finish(self->trial);
        self->trial = NULL;
    }
    return self->finished ? WORKER_IDLE : 0;
}

referee *referee_new(const content *data, const puzzle_def *puzzle, const factory_design *design) {
    referee *self = NEW(referee);
    self->data = data;
    self->puzzle = puzzle;
    self->design = design_copy(design);
    self->worker = worker_new(step, NULL, self);
    return self;
}

referee *referee_start(const content *data, const puzzle_def *puzzle,
                       const factory_design *design) {
    referee *self = referee_new(data, puzzle, design);
    worker_wake(self->worker);
    return self;
}

bool referee_take(referee *self, puzzle_verdict *out) {
    if (!self->finished) {
        worker_wake(self->worker);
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
        worker_free(self->worker);
        if (self->trial) {
            judge_finish(self->trial);
        }
        verdict_free(&self->verdict);
        design_free(&self->design);
        free(self);
    }
}
