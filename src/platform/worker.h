// Background work: a function that is called over and over, and does a little each time.
//
// Each worker has a thread, which starts when it is first woken. In a browser, or with
// STARJAR_NO_THREADS set, there are none, and the main thread takes the same steps in workers_run.
// So a step should be short, and the main thread must not wait for a worker except through the
// functions here.
#pragma once

#include "base/base.h"

enum { WORKER_IDLE = INT32_MAX, WORKER_SLICE_MS = 4 };

typedef struct worker worker;

// Gives the milliseconds until the next step: 0 for at once, or WORKER_IDLE to wait to be woken.
// It may be called when there is nothing to do.
typedef int worker_step(void *context);

// `end` may be NULL. It follows the last step, on the same thread, if the worker was ever woken.
worker *worker_new(worker_step *step, void (*end)(void *context), void *context);
// For an owner that is not the main thread, and so can't share it. Call it before the first waking.
void worker_insist_on_thread(worker *self);
void worker_free(worker *self); // waits for the step under way, and no more
void worker_wake(worker *self); // without the lock; another step will begin
void worker_wait(worker *self); // until a step that began after the last waking asks for a pause

// For what the steps share with the owner. A step begins without the lock.
void worker_lock(worker *self);
void worker_unlock(worker *self);

bool workers_have_threads(void);
// For a main loop, once a frame. Without threads, it takes the steps that are due, for a slice of
// time. Gives the milliseconds until it should be called again.
int workers_run(void);
// A sleep during which the work goes on.
void workers_sleep_ms(int ms);
