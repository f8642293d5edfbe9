// Turns readings of the computer's clocks into ticks owed, so that each real moment is paid once.
// Live time comes from uptime, which nobody can set. Time away comes from the calendar, and only
// past the date that has been paid for. The calendar is believed only on opening.
#pragma once

#include "base/base.h"

typedef struct {
    int64_t calendar_ms, uptime_ms;
} clock_reading;

typedef struct {
    int64_t latest_ms; // the date at which all that is owed would be paid
    int64_t uptime_ms;
    int64_t owed; // in thousandths of a tick, so that no remainder is ever lost
} timekeeper;

timekeeper timekeeper_start(int64_t paid_until_ms, clock_reading now);
void timekeeper_update(timekeeper *keeper, clock_reading now);

int64_t timekeeper_ticks_owed(const timekeeper *keeper);
// For ticks that were played through, or given up.
void timekeeper_settle(timekeeper *keeper, int64_t ticks);
// What a save records. Time that is still owed stays owed after a restart.
int64_t timekeeper_paid_until(const timekeeper *keeper);

int64_t timekeeper_seconds_ahead(const timekeeper *keeper, clock_reading now);
void timekeeper_reset_date(timekeeper *keeper, clock_reading now);
