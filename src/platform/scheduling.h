// Waiting, priorities and processor time, for threads.
#pragma once

#include "base/base.h"

#include <pthread.h>
#include <time.h>

int processor_count(void); // that this process may use

void thread_sleep_ms(int64_t ms);
// Like pthread_cond_wait, but false once clock_steady_ms has reached the deadline.
bool thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ms);
// From now on the calling thread gives way to others.
void thread_lower_priority(void);

// The calling thread's processor time, which any thread may read while it lives.
clockid_t thread_cpu_clock(void);
int64_t thread_cpu_ms(clockid_t clock);
