// Worker threads.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// The new thread has every signal blocked, so that signals wake the one that waits for input.
// Failure aborts, as running out of memory does.
pthread_t thread_start(void *(*work)(void *), void *context);
// As pthread_cond_wait, but false once that much time has passed.
bool thread_wait(pthread_cond_t *changed, pthread_mutex_t *lock, int seconds);
