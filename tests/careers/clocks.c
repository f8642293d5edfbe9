#include "careers/clocks.h"

test_clocks clocks;

void clocks_reset(void) {
    clocks = (test_clocks){{.calendar_ms = INT64_C(1800000000000), .uptime_ms = 5000}};
}

clock_reading clocks_read(void) {
    clocks_run(clocks.ms_per_reading);
    return clocks.now;
}

void clocks_run(int64_t milliseconds) {
    clocks.now.calendar_ms += milliseconds;
    clocks.now.uptime_ms += milliseconds;
}

void clocks_move_calendar(int64_t seconds) {
    clocks.now.calendar_ms += seconds * 1000;
}
