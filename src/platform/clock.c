#include "platform/clock.h"

#include <time.h>

static int64_t read_clock(clockid_t clock, int64_t per_second) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now.tv_sec * per_second + now.tv_nsec / (1000000000 / per_second);
}

int64_t clock_steady_ms(void) {
    return read_clock(CLOCK_MONOTONIC, 1000);
}

int64_t clock_uptime_ms(void) {
    return read_clock(CLOCK_BOOTTIME, 1000);
}

int64_t clock_calendar_ms(void) {
    return read_clock(CLOCK_REALTIME, 1000);
}

int64_t clock_cpu_ns(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID, 1000000000);
}

int64_t cpu_time_of_thread_ns(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID, 1000000000);
}
