#include "platform/threads.h"

#include <signal.h>
#include <stdlib.h>

pthread_t thread_start(void *(*work)(void *), void *context) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    if (pthread_create(&thread, NULL, work, context) != 0) {
        abort();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return thread;
}

void thread_wait(pthread_cond_t *news, pthread_mutex_t *lock, int most_ms) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    long nanoseconds = until.tv_nsec + most_ms * 1000000L;
    until = (struct timespec){until.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
    pthread_cond_clockwait(news, lock, CLOCK_MONOTONIC, &until);
}
