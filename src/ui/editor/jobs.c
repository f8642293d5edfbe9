#include "ui/editor/jobs.h"

#include "base/memory.h"
#include "platform/worker.h"

enum { MANY_PARTS = 400 };

struct analysis_job {
    const content *data;
    worker *worker;
    factory_analysis *shown;
    bool busy, rates_only;

    // The worker's own.
    factory_design design;
    analysis_options scope;
    design_study *study;
    bool is_first_look; // at a large design, for its rates alone

    // Under its lock.
    factory_design waiting;
    analysis_options waiting_scope;
    atomic_bool has_waiting; // which cancels the study
    factory_analysis *ready;
    bool ready_is_whole;
};

static void scope_free(analysis_options *scope) {
    free((void *)scope->terms.parts);
    *scope = (analysis_options){0};
}

static void start_study(analysis_job *self, bool is_first_look) {
    self->is_first_look = is_first_look;
    analysis_options options = self->scope;
    options.engine = ENGINE_FAST;
    options.rates_only = self->rates_only || is_first_look;
    options.effort = ANALYSIS_SCREEN_EFFORT;
    options.cancel = &self->has_waiting;
    self->study = analysis_start(self->data, &self->design, options);
}

static void finish_study(analysis_job *self) {
    factory_analysis *result = analysis_finish(self->study);
    self->study = NULL;
    worker_lock(self->worker);
    bool wanted = !self->has_waiting;
    if (wanted) {
        factory_analysis *unread = self->ready;
        self->ready = result;
        self->ready_is_whole = !self->is_first_look;
        result = unread;
    }
    worker_unlock(self->worker);
    analysis_free(result);
    if (wanted && self->is_first_look) {
        start_study(self, false);
    }
}

static void take_waiting(analysis_job *self) {
    design_free(&self->design);
    scope_free(&self->scope);
    worker_lock(self->worker);
    self->design = self->waiting;
    self->scope = self->waiting_scope;
    self->waiting = (factory_design){0};
    self->waiting_scope = (analysis_options){0};
    self->has_waiting = false;
    worker_unlock(self->worker);
    start_study(self, LENGTH(self->design.parts) > MANY_PARTS && !self->rates_only);
}

static int step_analysis(void *context) {
    analysis_job *self = context;
    if (!self->study && self->has_waiting) {
        take_waiting(self);
    } else if (self->study && !analysis_step(self->study)) {
        finish_study(self);
    }
    return self->study || self->has_waiting ? 0 : WORKER_IDLE;
}

analysis_job *analysis_job_new(const content *data, bool rates_only) {
    analysis_job *self = NEW(analysis_job);
    self->data = data;
    self->rates_only = rates_only;
    self->worker = worker_new(step_analysis, NULL, self);
    return self;
}

void analysis_job_free(analysis_job *self) {
    if (!self) {
        return;
    }
    worker_free(self->worker);
    analysis_free(self->study ? analysis_finish(self->study) : NULL);
    design_free(&self->design);
    design_free(&self->waiting);
    scope_free(&self->scope);
    scope_free(&self->waiting_scope);
    analysis_free(self->ready);
    analysis_free(self->shown);
    free(self);
}

void analysis_job_submit(analysis_job *self, const factory_design *design) {
    analysis_job_submit_within(self, design, (analysis_options){0});
}

void analysis_job_submit_within(analysis_job *self, const factory_design *design,
                                analysis_options scope) {
    size_t bytes = (size_t)scope.terms.part_count * sizeof *scope.terms.parts;
    scope.terms.parts = bytes ? memory_copy(scope.terms.parts, bytes) : NULL;
    factory_design copy = design_copy(design);
    worker_lock(self->worker);
    design_free(&self->waiting);
    self->waiting = copy;
    scope_free(&self->waiting_scope);
    self->waiting_scope = scope;
    self->has_waiting = true;
    self->ready_is_whole = false;
    worker_unlock(self->worker);
    worker_wake(self->worker);
    self->busy = true;
}

const factory_analysis *analysis_job_result(analysis_job *self) {
    worker_lock(self->worker);
    factory_analysis *fresh = self->ready;
    self->ready = NULL;
    self->busy &= !self->ready_is_whole;
    worker_unlock(self->worker);
    if (fresh) {
        analysis_free(self->shown);
        self->shown = fresh;
    }
    return self->shown;
}

bool analysis_job_is_busy(const analysis_job *self) {
    return self->busy;
}

struct judge_job {
    const content *data;
    const puzzle_def *puzzle;
    factory_design design;
    worker *worker;
    puzzle_trial *trial;
    puzzle_verdict verdict; // the worker's until `finished`
    atomic_bool finished;
};

void reword_fault(char *fault) {
    for (char *at = fault; (at = strchr(at, '_'));) {
        *at = ' ';
    }
}

static int step_judging(void *context) {
    judge_job *self = context;
    if (!self->trial && !self->finished) {
        analysis_options options = {ENGINE_FAST, .rates_only = true};
        self->trial = judge_start(self->data, self->puzzle, &self->design, options, &self->verdict);
    } else if (self->trial && !judge_step(self->trial)) {
        self->finished = judge_finish(self->trial);
        self->trial = NULL;
    }
    return self->finished ? WORKER_IDLE : 0;
}

judge_job *judge_job_new(const content *data, const puzzle_def *puzzle,
                         const factory_design *design) {
    judge_job *self = NEW(judge_job);
    self->data = data;
    self->puzzle = puzzle;
    self->design = design_copy(design);
    self->worker = worker_new(step_judging, NULL, self);
    return self;
}

judge_job *judge_job_start(const content *data, const puzzle_def *puzzle,
                           const factory_design *design) {
    judge_job *self = judge_job_new(data, puzzle, design);
    worker_wake(self->worker);
    return self;
}

bool judge_job_take(judge_job *self, puzzle_verdict *out) {
    if (!self->finished) {
        worker_wake(self->worker);
        return false;
    }
    *out = self->verdict;
    for (int i = 0; i < LENGTH(out->faults); i++) {
        reword_fault(out->faults[i].text);
    }
    self->verdict = (puzzle_verdict){0};
    return true;
}

void judge_job_free(judge_job *self) {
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
