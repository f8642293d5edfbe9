#include "ui/academy/par_job.h"

#include "challenge/custom/custom.h"
#include "platform/worker.h"
#include "solver/solver.h"

#include <stdatomic.h>

enum { SOLVER_EFFORT = 3000 };

// The worker's steps go in this order.
typedef enum { PHASE_MAKING, PHASE_SOLVING, PHASE_DONE, PHASE_FAILED } job_phase;

struct par_job {
    const puzzle_book *book;
    worker *work;
    _Atomic(job_phase) phase;    // what an earlier phase set is never changed again
    daily_maker *maker;          // for a day
    custom_challenge *challenge; // or else this, with the trial of its proof
    puzzle_trial *trial;
    puzzle_verdict verdict;
    solver_search *search;
    const puzzle_def *proven, *finished;
    reason failure;

    // The main thread's.
    puzzle_def offered;
    bool done;
};

// The maker's own stays the first par, and stands for any that equals it.
static void put_proof_first(const puzzle_par *proof, arena *pool, puzzle_def *puzzle) {
    puzzle_par *pars = ARENA_ARRAY(pool, puzzle_par, puzzle->par_count + 1);
    int count = 0;
    pars[count++] = *proof;
    for (int i = 0; i < puzzle->par_count; i++) {
        if (memcmp(&puzzle->pars[i].scores, &proof->scores, sizeof(score_card)) != 0) {
            pars[count++] = puzzle->pars[i];
        }
    }
    puzzle->pars = pars;
    puzzle->par_count = count;
}

static void finish(par_job *self) {
    arena pool = {0};
    puzzle_def puzzle = *self->proven;
    solver_set_standards(self->search, &pool, &puzzle);
    if (self->challenge) {
        put_proof_first(self->proven->pars, &pool, &puzzle);
    }
    self->finished = puzzle_book_add(self->book, &puzzle);
    arena_free(&pool);
}

// False once it has set `proven` or `failure`.
static bool prove(par_job *self) {
    const content *data = self->book->data;
    if (self->maker) {
        bool more = daily_step(self->maker);
        self->proven = more ? NULL : daily_puzzle(self->maker, &self->failure);
        return more;
    }
    custom_challenge *challenge = self->challenge;
    self->trial =
        self->trial
            ?: judge_start(data, &challenge->puzzle, &challenge->proof,
                           (analysis_options){ENGINE_FAST, .rates_only = true}, &self->verdict);
    if (judge_step(self->trial)) {
        return true;
    }
    (void)judge_finish(self->trial);
    self->trial = NULL;
    self->proven =
        custom_accept(data, challenge, &self->verdict, &self->failure) ? &challenge->puzzle : NULL;
    return false;
}

static int step(void *context) {
    par_job *self = context;
    if (self->phase == PHASE_MAKING) {
        if (!prove(self)) {
            self->phase = self->proven ? PHASE_SOLVING : PHASE_FAILED;
        }
    } else if (self->phase == PHASE_SOLVING && !self->search) {
        self->search =
            solver_start(self->book->data, self->proven, (solver_options){.effort = SOLVER_EFFORT});
        solver_offer_pars(self->search);
    } else if (self->phase == PHASE_SOLVING && !solver_step(self->search)) {
        finish(self);
        self->phase = PHASE_DONE;
    }
    return self->phase < PHASE_DONE ? 0 : WORKER_IDLE;
}

static par_job *start(par_job *self, const char *id) {
    self->finished = puzzle_book_held(self->book, id);
    self->phase = self->finished ? PHASE_DONE : PHASE_MAKING;
    self->work = worker_new(step, NULL, self);
    worker_wake(self->work);
    return self;
}

par_job *par_job_for_day(const puzzle_book *book, int day) {
    par_job *self = NEW(par_job);
    self->book = book;
    self->maker = daily_start(book, day);
    return start(self, day_id(day).text);
}

par_job *par_job_for_challenge(const puzzle_book *book, const char *code) {
    par_job *self = NEW(par_job);
    self->book = book;
    self->challenge = custom_read(book->data, code, NULL);
    assert(self->challenge);
    return start(self, self->challenge->puzzle.id);
}

void par_job_free(par_job *self) {
    if (self) {
        worker_free(self->work);
        if (self->search) {
            solver_free(self->search);
        }
        if (self->maker) {
            daily_free(self->maker);
        }
        if (self->trial) {
            (void)judge_finish(self->trial);
        }
        verdict_free(&self->verdict);
        custom_free(self->challenge);
        free(self);
    }
}

const puzzle_def *par_job_puzzle(par_job *self, reason *why) {
    job_phase phase = self->phase;
    if (phase == PHASE_FAILED) {
        reason_set(why, "%s", self->failure.text);
    } else if (phase != PHASE_MAKING && !self->offered.id) {
        self->offered = *(phase == PHASE_DONE ? self->finished : self->proven);
        self->offered.par_count = 0;
    }
    if (phase == PHASE_DONE && !self->done) {
        puzzle_take_standards(&self->offered, self->finished);
    }
    self->done = phase >= PHASE_DONE;
    return self->offered.id ? &self->offered : NULL;
}

bool par_job_is_done(const par_job *self) {
    return self->done;
}
