#include "host/timekeeper.h"

timekeeper timekeeper_start(int64_t paid_until_ms, clock_reading now) {
    return (timekeeper){.latest_ms = MAX(paid_until_ms, now.calendar_ms),
                        .uptime_ms = now.uptime_ms,
                        .owed = MAX(now.calendar_ms - paid_until_ms, 0) * TICKS_PER_SECOND};
}

// Only live time moves the date on. A calendar that is set back must not get that time paid twice,
// and one that is ahead for a moment must not stop the pay for time away until then.
void timekeeper_update(timekeeper *keeper, clock_reading now) {
    int64_t lived_ms = MAX(now.uptime_ms - keeper->uptime_ms, 0);
    keeper->uptime_ms = now.uptime_ms;
    keeper->owed += lived_ms * TICKS_PER_SECOND;
    keeper->latest_ms += lived_ms;
}

int64_t timekeeper_ticks_owed(const timekeeper *keeper) {
    return keeper->owed / 1000;
}

void timekeeper_settle(timekeeper *keeper, int64_t ticks) {
    keeper->owed -= ticks * 1000;
}

int64_t timekeeper_paid_until(const timekeeper *keeper) {
    return keeper->latest_ms - keeper->owed / TICKS_PER_SECOND;
}

int64_t timekeeper_seconds_ahead(const timekeeper *keeper, clock_reading now) {
    return (keeper->latest_ms - now.calendar_ms) / 1000;
}

void timekeeper_reset_date(timekeeper *keeper, clock_reading now) {
    keeper->latest_ms = now.calendar_ms;
}
