#include "platform/clock.h"

#include <emscripten.h>

// Emscripten's own calendar has 32 bits of seconds.
EM_JS(double, date_now, (void), { return Date.now(); })

enum { LEAST_SLEEP_MS = 2000 }; // the two clocks may drift by less

int64_t clock_steady_ms(void) {
    return (int64_t)emscripten_get_now();
}

// A page has no clock that runs during sleep, so sleep is how far the calendar has gained on the
// steady clock. Only its greatest lead counts, so setting it back and forth gains nothing.
int64_t clock_uptime_ms(void) {
    static int64_t first_lead = INT64_MIN, slept;
    int64_t steady = clock_steady_ms(), lead = clock_calendar_ms() - steady;
    if (first_lead == INT64_MIN) {
        first_lead = lead;
    }
    if (lead - first_lead >= slept + LEAST_SLEEP_MS) {
        slept = lead - first_lead;
    }
    return steady + slept;
}

int64_t clock_calendar_ms(void) {
    return (int64_t)date_now();
}

// A page isn't told what it costs.
int64_t clock_cpu_ns(void) {
    return (int64_t)(emscripten_get_now() * 1e6);
}

int64_t cpu_time_of_thread_ns(void) {
    return clock_cpu_ns();
}
