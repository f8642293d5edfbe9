// Threads, for the server and for worker.h, which is what the rest of the game uses.
#pragma once

#include "base/base.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

bool threads_exist(void); // a browser has none

// The new thread has every signal blocked, so that signals wake the one that waits for input.
// Failure aborts, as running out of memory does.
pthread_t thread_start(void *(*work)(void *), void *context);

int processor_count(void); // that this process may use

void thread_sleep_ms(int64_t ms);
// Like pthread_cond_wait, but false once clock_steady_ms has reached the deadline.
bool thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ms);
// From now on the calling thread gives way to others.
void thread_lower_priority(void);

// The calling thread's processor time, which any thread may read while it lives.
clockid_t thread_cpu_clock(void);
int64_t thread_cpu_ms(clockid_t clock);

// Waking a thread that sleeps until there is work. A wake-up is remembered until it is waited for.

typedef struct {
    int ends[2];
    atomic_bool pending;
} wakeup;

// Failure aborts, as running out of memory does.
void wakeup_open(wakeup *self);
void wakeup_close(wakeup *self);

void wakeup_send(wakeup *self); // from any thread
void wakeup_wait(wakeup *self, int64_t most_ms);
// Also returns when there is something to read from the descriptor.
void wakeup_wait_or_read(wakeup *self, int descriptor, int64_t most_ms);
