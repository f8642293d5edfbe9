// Worker threads.
#pragma once

#include <pthread.h>

// The new thread has every signal blocked, so that signals wake the one that waits for input.
// Failure aborts, as running out of memory does.
pthread_t thread_start(void *(*work)(void *), void *context);
