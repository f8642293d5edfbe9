// What workers need, on MinGW's pthreads. The rest of threads.h is for the server.
#include "platform/threads.h"

#include "platform/clock.h"
#include "platform/windows/win32.h"

enum { LONGEST_WAIT_MS = 1 << 30 };

bool threads_exist(void) {
    return true;
}

pthread_t thread_start(void *(*work)(void *), void *context) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, work, context) != 0) {
        abort();
    }
    return thread;
}

int processor_count(void) {
    return pthread_num_processors_np();
}

void thread_sleep_ms(int64_t ms) {
    Sleep((DWORD)CLAMP_TO(ms, 0, LONGEST_WAIT_MS));
}

bool thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ms) {
    int64_t left = MIN(deadline_ms - clock_steady_ms(), LONGEST_WAIT_MS);
    struct timespec wait = {left / 1000, (long)(left % 1000 * 1000000)};
    return left > 0 && (pthread_cond_timedwait_relative_np(condition, lock, &wait) == 0 ||
                        clock_steady_ms() < deadline_ms);
}
