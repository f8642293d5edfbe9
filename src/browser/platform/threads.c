// Threads would need headers that a static host doesn't send, so workers take turns.
#include "platform/threads.h"

#include "platform/clock.h"

bool threads_exist(void) {
    return false;
}

pthread_t thread_start(void *(*work)(void *), void *context) {
    (void)work, (void)context;
    abort();
}

int processor_count(void) {
    return 1;
}

// A page can't sleep, and the game never asks it to.
void thread_sleep_ms(int64_t ms) {
    for (int64_t until = clock_steady_ms() + ms; clock_steady_ms() < until;) {
    }
}

bool thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ms) {
    (void)condition, (void)lock, (void)deadline_ms;
    abort();
}
