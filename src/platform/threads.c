#include "platform/threads.h"

#include "platform/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

bool threads_exist(void) {
    return true;
}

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

enum { LOWER_BY = 5 };

int processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

static struct timespec from_now(int64_t ms) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    int64_t ns = now.tv_nsec + ms % 1000 * 1000000;
    return (struct timespec){now.tv_sec + ms / 1000 + ns / 1000000000, ns % 1000000000};
}

void thread_sleep_ms(int64_t ms) {
    struct timespec until = from_now(ms);
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) {
    }
}

bool thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ms) {
    int64_t left = deadline_ms - clock_steady_ms();
    if (left <= 0) {
        return false;
    }
    struct timespec until = from_now(left);
    return pthread_cond_clockwait(condition, lock, CLOCK_MONOTONIC, &until) == 0;
}

// On Linux each thread has a nice value of its own.
void thread_lower_priority(void) {
    id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + LOWER_BY);
}

clockid_t thread_cpu_clock(void) {
    clockid_t clock;
    return pthread_getcpuclockid(pthread_self(), &clock) == 0 ? clock : CLOCK_MONOTONIC;
}

int64_t thread_cpu_ms(clockid_t clock) {
    struct timespec used = {0};
    clock_gettime(clock, &used);
    return used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

// Waking a thread that sleeps until there is work. A wake-up is remembered until it is waited for.

void wakeup_open(wakeup *self) {
    atomic_init(&self->pending, false);
    if (pipe(self->ends) != 0) {
        perror("pipe");
        abort();
    }
    for (int i = 0; i < 2; i++) {
        fcntl(self->ends[i], F_SETFD, FD_CLOEXEC);
    }
}

void wakeup_close(wakeup *self) {
    close(self->ends[0]);
    close(self->ends[1]);
}

// The pipe holds one byte at most, so this never blocks.
void wakeup_send(wakeup *self) {
    if (!atomic_exchange(&self->pending, true) && write(self->ends[1], "", 1) != 1) {
        self->pending = false;
    }
}

void wakeup_wait_or_read(wakeup *self, int descriptor, int64_t most_ms) {
    struct pollfd watched[] = {{self->ends[0], POLLIN}, {descriptor, POLLIN}};
    char byte = 0;
    if (poll(watched, 2, (int)CLAMP_TO(most_ms, 0, INT32_MAX)) > 0 && watched[0].revents &&
        read(self->ends[0], &byte, 1) == 1) {
        self->pending = false;
    }
}

void wakeup_wait(wakeup *self, int64_t most_ms) {
    wakeup_wait_or_read(self, -1, most_ms);
}
