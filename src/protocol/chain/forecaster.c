#include "protocol/chain/forecaster.h"

#include "base/hash.h"
#include "platform/clock.h"
#include "platform/worker.h"
#include "protocol/chain/study.h"
#include "protocol/messages/shared.h"

#include <stdatomic.h>

enum {
    FRESH_TICKS = TICKS_PER_MINUTE, // stocks and orbits drift, so no answer stands for longer
    SHARED_GAP_TICKS = 3 * TICKS_PER_SECOND, // between one player's studies
    SHARED_REST_FACTOR = 3,                  // of the time that a study took
};
#define CACHE_BYTES ((size_t)48 << 20)

// A client and the forecaster each hold it. Once the client has let go, the study is abandoned.
typedef struct {
    chain_study *study; // the forecaster's
    _Atomic(json_t *) answers[ANSWER_COUNT];
    atomic_int holders;
} forecast_job;

struct forecaster {
    forecast_pace pace;
    worker *worker;
    forecast_job **queue; // under the worker's lock

    // The worker's own.
    study_bench bench;
    int64_t began_ms, rests_until_ms;
};

// What an answer was worked out from.
typedef struct {
    int64_t commands, tick;
    uint64_t drift;
} forecast_basis;

struct forecast_client {
    forecaster *own; // if the host has none
    int64_t commands;
    forecast_job *job;
    forecast_basis job_basis, bases[ANSWER_COUNT];
    json_t *answers[ANSWER_COUNT];
};

static void release(forecast_job *job) {
    if (job && atomic_fetch_sub(&job->holders, 1) == 1) {
        for (int i = 0; i < ANSWER_COUNT; i++) {
            json_decref(job->answers[i]);
        }
        free(job);
    }
}

// False once the job is over.
static bool advance(forecaster *self, forecast_job *job) {
    if (job->holders == 1) {
        return false;
    }
    bool more = study_step(job->study, &self->bench);
    json_t *flow = study_take_flow(job->study);
    if (flow) {
        job->answers[ANSWER_FLOW] = flow;
    }
    if (!more) {
        job->answers[ANSWER_BOTTLENECKS] = study_bottlenecks(job->study);
    }
    return more;
}

static void end_first(forecaster *self) {
    worker_lock(self->worker);
    forecast_job *job = self->queue[0];
    arrdel(self->queue, 0);
    worker_unlock(self->worker);
    study_free(job->study);
    release(job);
}

static int step(void *context) {
    forecaster *self = context;
    worker_lock(self->worker);
    forecast_job *job = LENGTH(self->queue) ? self->queue[0] : NULL;
    worker_unlock(self->worker);
    int64_t now = clock_steady_ms();
    if (!job || now < self->rests_until_ms) {
        return job ? (int)(self->rests_until_ms - now) : WORKER_IDLE;
    }
    self->began_ms = self->began_ms ?: now;
    if (!advance(self, job)) {
        end_first(self);
        if (self->pace == FORECAST_SHARED) {
            self->rests_until_ms = now + (now - self->began_ms) * SHARED_REST_FACTOR;
        }
        self->began_ms = 0;
    }
    return 0;
}

static void clear(void *context) {
    forecaster *self = context;
    while (LENGTH(self->queue)) {
        end_first(self);
    }
    arrfree(self->queue);
    study_bench_free(&self->bench);
}

forecaster *forecaster_new(forecast_pace pace) {
    forecaster *self = NEW(forecaster);
    *self = (forecaster){pace, worker_new(step, clear, self), .bench.cache_bytes = CACHE_BYTES};
    if (pace == FORECAST_SHARED) {
        worker_insist_on_thread(self->worker);
    }
    return self;
}

void forecaster_free(forecaster *self) {
    if (self) {
        worker_free(self->worker);
        study_bench_free(&self->bench);
        free(self);
    }
}

// A client that waits for its studies has no worker, and so lets go for the forecaster too.
static void drop_job(forecast_client *self) {
    if (self->own && self->job) {
        study_free(self->job->study);
        self->job->holders--;
    }
    release(self->job);
    self->job = NULL;
}

void forecast_client_free(forecast_client *self) {
    if (!self) {
        return;
    }
    drop_job(self);
    forecaster_free(self->own);
    for (int i = 0; i < ANSWER_COUNT; i++) {
        json_decref(self->answers[i]);
    }
    free(self);
}

void forecast_note_command(forecast_client *self, command_kind kind) {
    bool changes_no_rate = kind == COMMAND_CLICK || kind == COMMAND_SELL_JARS ||
                           kind == COMMAND_BOOST || kind == COMMAND_RUSH ||
                           kind == COMMAND_REFUEL || kind == COMMAND_BANK;
    if (self && !changes_no_rate) {
        self->commands++;
    }
}

// What changes by itself, and would change an answer.
static uint64_t drift_of(const player *captain) {
    uint64_t hash = hash_int(fleet_stuck_bits(captain), LENGTH(captain->visits));
    for (int i = 0; i < UPGRADE_COUNT; i++) {
        hash = hash_int(hash, captain->kitchen.levels[i]);
    }
    EACH(leased, captain->plots) {
        hash = hash_int(hash, LENGTH(leased->planned));
    }
    return hash_int(hash, LENGTH(captain->milestones));
}

static bool is_unchanged(forecast_basis then, forecast_basis now) {
    return then.commands == now.commands && then.drift == now.drift;
}

// A script's answers never depend on what it asked before.
static bool is_fresh(const forecaster *runner, forecast_basis then, forecast_basis now) {
    return is_unchanged(then, now) &&
           now.tick - then.tick < (runner->pace == FORECAST_AT_ONCE ? 1 : FRESH_TICKS);
}

static void collect(forecast_client *self) {
    // The last answer first, so that the job is never dropped with another still in it.
    bool done = false;
    for (int i = ANSWER_COUNT - 1; i >= 0 && self->job; i--) {
        json_t *answer = atomic_exchange(&self->job->answers[i], NULL);
        if (answer) {
            json_decref(self->answers[i]);
            self->answers[i] = answer;
            self->bases[i] = self->job_basis;
            done |= i == ANSWER_COUNT - 1;
        }
    }
    if (done) {
        drop_job(self);
    }
}

static bool is_due(const forecast_client *self, const forecaster *runner, forecast_basis now) {
    bool has_begun = self->job || self->answers[ANSWER_FLOW];
    if (has_begun && is_fresh(runner, self->job_basis, now)) {
        return false;
    }
    switch (runner->pace) {
    case FORECAST_SHARED:
        return !has_begun || (!self->job && now.tick - self->job_basis.tick >= SHARED_GAP_TICKS);
    case FORECAST_SOLO: // drift can be constant, and must not keep a study from ever ending
        return !self->job || now.commands != self->job_basis.commands;
    default:
        return true;
    }
}

static void begin(forecast_client *self, forecaster *runner, const session *asker,
                  forecast_basis now) {
    drop_job(self);
    self->job = NEW(forecast_job);
    self->job->study = study_start(asker->game, asker->player);
    self->job->holders = 2;
    self->job_basis = now;
    if (!self->own) {
        worker_lock(runner->worker);
        arrput(runner->queue, self->job);
        worker_unlock(runner->worker);
        worker_wake(runner->worker);
    }
}

json_t *forecast_ask(session *asker, forecast_answer wanted) {
    forecast_client *self = asker->forecasts = asker->forecasts ?: NEW(forecast_client);
    if (!asker->host.forecaster && !self->own) {
        self->own = forecaster_new(FORECAST_AT_ONCE);
    }
    forecaster *runner = self->own ?: asker->host.forecaster;
    forecast_basis now = {self->commands, asker->game->tick, drift_of(session_player(asker))};
    collect(self);
    if (!asker->catching_up && is_due(self, runner, now)) {
        begin(self, runner, asker, now);
    }
    while (self->own && self->job &&
           !(self->answers[wanted] && is_fresh(runner, self->bases[wanted], now))) {
        advance(runner, self->job);
        collect(self);
    }
    json_t *answer = json_copy(self->answers[wanted]);
    json_object_set_new(answer, "current", json_boolean(is_unchanged(self->bases[wanted], now)));
    return answer;
}
