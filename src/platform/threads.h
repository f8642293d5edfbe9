// Worker threads.
#pragma once

#include <pthread.h>

// The new thread has every signal blocked, so that signals wake the one that waits for input.
// Failure aborts, as running out of memory does.
pthread_t thread_start(void *(*work)(void *), void *context);

// As pthread_cond_wait, but for no longer than this by a clock that nobody sets.
void thread_wait(pthread_cond_t *news, pthread_mutex_t *lock, int most_ms);
