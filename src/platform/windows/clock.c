#include "platform/clock.h"

#include "platform/windows/win32.h"

// It moves in steps of the system's timer, which SDL sets to a millisecond.
int64_t clock_steady_ms(void) {
    ULONGLONG ticks = 0;
    QueryUnbiasedInterruptTime(&ticks);
    return (int64_t)(ticks / TICKS_PER_MS);
}

int64_t clock_uptime_ms(void) {
    LARGE_INTEGER count, per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return (int64_t)((__int128)count.QuadPart * 1000 / per_second.QuadPart);
}

int64_t clock_calendar_ms(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return windows_calendar_ms(now);
}

int64_t clock_cpu_ns(void) {
    FILETIME unwanted, kernel = {0}, user = {0};
    GetProcessTimes(GetCurrentProcess(), &unwanted, &unwanted, &kernel, &user);
    return (ticks_of(kernel) + ticks_of(user)) * NS_PER_TICK;
}

int64_t cpu_time_of_thread_ns(void) {
    FILETIME unwanted, kernel = {0}, user = {0};
    GetThreadTimes(GetCurrentThread(), &unwanted, &unwanted, &kernel, &user);
    return (ticks_of(kernel) + ticks_of(user)) * NS_PER_TICK;
}
