// The computer's clocks, and their times as text. The rules never read them.
#pragma once

#include "base/format.h"

// Never jumps, and stands still while the computer sleeps.
int64_t clock_steady_ms(void);
// Never jumps, and runs on while the computer sleeps.
int64_t clock_uptime_ms(void);
// Since 1970 in UTC, so no time zone affects it. The user can set it to anything.
int64_t clock_calendar_ms(void);
// CPU time used by this process, for benchmarks.
int64_t clock_cpu_ns(void);

// What this thread has cost, whatever else the computer is busy with.
int64_t cpu_time_of_thread_ns(void);

// 2026-12-25T104150Z: in UTC, fit for a file's name, and sorted as the times are.
formatted date_stamp(int64_t calendar_ms);
// Reads one from the start of the text.
bool date_read_stamp(const char *text, int64_t *calendar_ms);
// 2026-12-25 11:41, in the player's time zone.
formatted date_local(int64_t calendar_ms);
