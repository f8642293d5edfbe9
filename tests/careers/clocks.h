// A computer's two clocks, in the test's hands.
#pragma once

#include "host/live_host.h"

typedef struct {
    clock_reading now;
    int64_t ms_per_reading; // a slow computer, on which a catch-up takes several slices
} test_clocks;

extern test_clocks clocks;

void clocks_reset(void);
clock_reading clocks_read(void);
void clocks_run(int64_t milliseconds);
// As a user does: uptime stays as it is.
void clocks_move_calendar(int64_t seconds);
