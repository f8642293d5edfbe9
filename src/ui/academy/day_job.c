#include "ui/academy/day_job.h"

#include "platform/worker.h"
#include "solver/solver.h"

#include <stdatomic.h>

enum { SOLVER_EFFORT = 3000 };

// The worker's steps go in this order.
typedef enum { DAY_MAKING, DAY_SOLVING, DAY_DONE, DAY_FAILED } day_phase;

struct day_job {
    const puzzle_book *book;
    worker *work;
    _Atomic(day_phase) phase; // what an earlier phase set is never changed again
    daily_maker *maker;
    solver_search *search;
    const puzzle_def *proven, *finished;
    reason failure;

    // The main thread's.
    puzzle_def offered;
    bool done;
};

static void finish(day_job *self) {
    arena pool = {0};
    puzzle_def puzzle = *self->proven;
    solver_set_standards(self->search, &pool, &puzzle);
    self->finished = puzzle_book_add(self->book, &puzzle);
    arena_free(&pool);
}

static int step(void *context) {
    day_job *self = context;
    if (self->phase == DAY_MAKING && !daily_step(self->maker)) {
        self->proven = daily_puzzle(self->maker, &self->failure);
        self->phase = self->proven ? DAY_SOLVING : DAY_FAILED;
    } else if (self->phase == DAY_SOLVING && !self->search) {
        self->search =
            solver_start(self->book->data, self->proven, (solver_options){.effort = SOLVER_EFFORT});
        solver_offer_pars(self->search);
    } else if (self->phase == DAY_SOLVING && !solver_step(self->search)) {
        finish(self);
        self->phase = DAY_DONE;
    }
    return self->phase < DAY_DONE ? 0 : WORKER_IDLE;
}

day_job *day_job_new(const puzzle_book *book, int day) {
    day_job *self = NEW(day_job);
    self->book = book;
    self->finished = puzzle_book_held(book, day_id(day).text);
    self->phase = self->finished ? DAY_DONE : DAY_MAKING;
    self->maker = daily_start(book, day);
    self->work = worker_new(step, NULL, self);
    worker_wake(self->work);
    return self;
}

void day_job_free(day_job *self) {
    if (self) {
        worker_free(self->work);
        if (self->search) {
            solver_free(self->search);
        }
        daily_free(self->maker);
        free(self);
    }
}

// Only the pars and medals are written a second time, since the judge's worker reads the rest.
static void take_standards(puzzle_def *puzzle, const puzzle_def *from) {
    puzzle->pars = from->pars;
    puzzle->par_count = from->par_count;
    puzzle->has_medals = from->has_medals;
    memcpy(puzzle->medals, from->medals, sizeof puzzle->medals);
    memcpy(puzzle->spreads, from->spreads, sizeof puzzle->spreads);
}

const puzzle_def *day_job_puzzle(day_job *self, reason *why) {
    day_phase phase = self->phase;
    if (phase == DAY_FAILED) {
        reason_set(why, "%s", self->failure.text);
    } else if (phase != DAY_MAKING && !self->offered.id) {
        self->offered = *(phase == DAY_DONE ? self->finished : self->proven);
        self->offered.par_count = 0;
    }
    if (phase == DAY_DONE && !self->done) {
        take_standards(&self->offered, self->finished);
    }
    self->done = phase >= DAY_DONE;
    return self->offered.id ? &self->offered : NULL;
}

bool day_job_is_done(const day_job *self) {
    return self->done;
}
