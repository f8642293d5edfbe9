// The computer's clocks. The rules never read them.
#pragma once

#include "base/base.h"

// Never jumps, and stands still while the computer sleeps.
int64_t clock_steady_ms(void);
// Never jumps, and runs on while the computer sleeps.
int64_t clock_uptime_ms(void);
// Since 1970 in UTC, so no time zone affects it. The user can set it to anything.
int64_t clock_calendar_ms(void);
// CPU time used by this process, for benchmarks.
int64_t clock_cpu_ns(void);
