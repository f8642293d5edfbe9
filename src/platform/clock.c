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

#define STAMP "%Y-%m-%dT%H%M%SZ"

static formatted print(int64_t calendar_ms, struct tm *(*split)(const time_t *, struct tm *),
                       const char *format) {
    time_t seconds = calendar_ms / 1000;
    struct tm parts = {0};
    formatted out = {""};
    if (split(&seconds, &parts)) {
        strftime(out.text, sizeof out.text, format, &parts);
    }
    return out;
}

formatted date_stamp(int64_t calendar_ms) {
    return print(calendar_ms, gmtime_r, STAMP);
}

bool date_read_stamp(const char *text, int64_t *calendar_ms) {
    struct tm parts = {0};
    if (!strptime(text, STAMP, &parts)) {
        return false;
    }
    *calendar_ms = (int64_t)timegm(&parts) * 1000;
    return true;
}

formatted date_local(int64_t calendar_ms) {
    return print(calendar_ms, localtime_r, "%Y-%m-%d %H:%M");
}
