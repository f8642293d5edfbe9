// Workers keep the same promises with threads and without. This runs both ways.
#include "platform/worker.h"
#include "support/mock_server.h"
#include "support/support.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    atomic_int steps, ends;
    int goal, pause; // it pauses once it has taken so many steps
    pthread_t stepped_on, ended_on;
} counter;

static int count(void *context) {
    counter *self = context;
    self->stepped_on = pthread_self();
    return ++self->steps < self->goal ? 0 : self->pause;
}

static void end(void *context) {
    counter *self = context;
    self->ended_on = pthread_self();
    self->ends++;
}

TEST(nothing_runs_until_it_is_woken) {
    counter job = {0};
    worker *idle = worker_new(count, end, &job);
    workers_sleep_ms(5);
    worker_wait(idle);
    worker_free(idle);
    assert_int_equal(job.steps + job.ends, 0);
}

TEST(it_steps_until_it_pauses_and_again_when_woken) {
    counter job = {.goal = 1000, .pause = WORKER_IDLE};
    worker *counting = worker_new(count, end, &job);
    for (int extra = 0; extra < 100; extra++) {
        worker_wake(counting);
        worker_wait(counting);
        assert_int_equal(job.steps, job.goal + extra);
    }
    assert_true(workers_run() > 60000);
    worker_free(counting);
    assert_int_equal(job.ends, 1);
    assert_true(pthread_equal(job.stepped_on, job.ended_on));
    assert_int_equal(!pthread_equal(job.stepped_on, pthread_self()), !getenv("STARJAR_NO_THREADS"));
}

TEST(endless_work_holds_up_neither_the_caller_nor_a_timed_worker) {
    counter timed = {.pause = 2}, endless = {.goal = INT32_MAX};
    worker *workers[] = {worker_new(count, end, &timed), worker_new(count, end, &endless)};
    worker_wake(workers[0]);
    worker_wake(workers[1]);
    REPEAT_UNTIL(timed.steps >= 3 && endless.steps >= 3, (void)0)
    worker_free(workers[0]);
    worker_free(workers[1]);
    assert_int_equal(timed.ends + endless.ends, 2);
    assert_int_equal(workers_run(), WORKER_IDLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_runs_until_it_is_woken),
        cmocka_unit_test(it_steps_until_it_pauses_and_again_when_woken),
        cmocka_unit_test(endless_work_holds_up_neither_the_caller_nor_a_timed_worker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
