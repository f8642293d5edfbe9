#include "server/worlds/desk.h"

enum {
    TURN_US = 2000,
    JOBS_WAITING = 2 * WORLDS_REQUESTS_WAITING, // each door has its own count
    GAP_WAIT_MS = 3000,
    SLOWED_WAIT_MS = 8000, // less than a door waits
};

desk *desk_open(commons *shared, player_id id) {
    desk *self = NEW(desk);
    seat_open(&self->seat, shared, id);
    return self;
}

static void finish(desk *self, int index, envelope reply) {
    arrput(self->seat.shared->outbox, reply);
    free(self->jobs[index].asked.text);
    batch_close(&self->jobs[index].numbered);
    arrdel(self->jobs, (size_t)index);
}

static void refuse(desk *self, int index, int status, const char *error) {
    finish(self, index, envelope_refusal(&self->jobs[index].asked, status, error));
}

// A batch may be half done, but sending one again is always safe.
void desk_close(desk *self) {
    while (LENGTH(self->jobs)) {
        finish(self, 0, envelope_reply(&self->jobs[0].asked, ENVELOPE_RETURNED, NULL));
    }
    arrfree(self->jobs);
    links_free(&self->links);
    seat_close(&self->seat);
    free(self);
}

void desk_accept(desk *self, envelope asked) {
    seat *own = &self->seat;
    commons *shared = own->shared;
    if (asked.kind == ENVELOPE_UNWATCH) {
        feed_unwatch(&own->notices, &asked);
        free(asked.text);
        return;
    }
    seat_hear(own);
    if (LENGTH(self->jobs) >= JOBS_WAITING) {
        arrput(shared->outbox, envelope_refusal(&asked, 429, "Too many requests are waiting."));
        free(asked.text);
        return;
    }
    arrput(self->jobs, ((desk_job){asked, shared->now_ms}));
}

static void serve_watch(desk *self, int index) {
    seat *own = &self->seat;
    allowance_spend(&own->allowed, SPEND_MESSAGES, 1);
    feed_watch(&own->notices, &self->jobs[index].asked, own->talk.game->tick, own->shared->now_ms,
               &own->shared->outbox);
    free(self->jobs[index].asked.text);
    arrdel(self->jobs, (size_t)index);
}

static bool serve_batch(desk *self, int index) {
    desk_job *job = &self->jobs[index];
    reason why;
    if (!job->numbered.body) {
        allowance_spend(&self->seat.allowed, SPEND_BYTES, (int64_t)job->asked.size);
        if (!batch_open(&job->numbered, job->asked.text, job->asked.size, &why)) {
            allowance_spend(&self->seat.allowed, SPEND_MESSAGES, 1);
            refuse(self, index, 400, why.text);
            return true;
        }
    }
    batch_state state = batch_step(&job->numbered, &self->seat, &self->links);
    if (state == BATCH_DONE) {
        finish(self, index, envelope_answer(&job->asked, 200, batch_result(&job->numbered)));
    } else if (state == BATCH_STALE) {
        refuse(self, index, 409, "Those messages were answered already.");
    } else if (state == BATCH_EARLY && self->seat.shared->now_ms - job->arrived_ms >= GAP_WAIT_MS) {
        refuse(self, index, 409, "An earlier message never came. Send all that are unanswered.");
    } else if (state == BATCH_EARLY) {
        return false;
    }
    return true;
}

// False if the job must wait. A single message that is over the limit is refused at once, while
// batches and streams, whose clients don't wait, are slowed down.
static bool serve_job(desk *self, int index) {
    desk_job *job = &self->jobs[index];
    reason why;
    if (!allowance_is_open(&self->seat.allowed, &why)) {
        bool can_wait = job->asked.kind != ENVELOPE_MESSAGE &&
                        self->seat.shared->now_ms - job->arrived_ms < SLOWED_WAIT_MS;
        if (!can_wait) {
            refuse(self, index, 429, why.text);
        }
        return !can_wait;
    }
    if (job->asked.kind == ENVELOPE_BATCH) {
        return serve_batch(self, index);
    }
    if (job->asked.kind == ENVELOPE_WATCH) {
        serve_watch(self, index);
        return true;
    }
    allowance_spend(&self->seat.allowed, SPEND_BYTES, (int64_t)job->asked.size);
    json_t *answer = seat_answer_text(&self->seat, job->asked.text, job->asked.size);
    finish(self, index, envelope_answer(&job->asked, 200, answer));
    return true;
}

static bool serve_any(desk *self) {
    for (int i = 0; i < LENGTH(self->jobs); i++) {
        if (serve_job(self, i)) {
            return true;
        }
    }
    return false;
}

bool desk_serve(desk *self, int64_t (*cpu_ns)(void)) {
    if (!LENGTH(self->jobs)) {
        return false;
    }
    allowance_refill(&self->seat.allowed, self->seat.shared->now_ms);
    int64_t start = cpu_ns();
    int64_t spent_us = 0;
    bool served = true;
    while (served && LENGTH(self->jobs) && spent_us < TURN_US) {
        served = serve_any(self);
        int64_t before = spent_us;
        spent_us = (cpu_ns() - start) / 1000;
        allowance_spend(&self->seat.allowed, SPEND_CPU_US, spent_us - before);
    }
    return served && LENGTH(self->jobs);
}
