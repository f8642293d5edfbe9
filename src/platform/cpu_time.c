#include "platform/cpu_time.h"

#include <time.h>

int64_t cpu_time_of_thread_ns(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}
