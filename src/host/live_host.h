// A world that follows real time, open or closed, behind a link. Each real moment is paid once.
// Live time comes from uptime, which nobody can set. Time away comes from the calendar, and only
// past the date that has been paid for. The calendar is believed only on opening.
#pragma once

#include "host/ranked.h"
#include "protocol/link.h"

typedef struct {
    int64_t calendar_ms, uptime_ms;
} clock_reading;
typedef clock_reading clock_source(void);
clock_reading live_host_system_clock(void);

game_link *live_host_open(const host_options *options, clock_source *read_clock, reason *why);

// For a link from live_host_open: whose career it is, how long it has been left, its save and
// its uploader.
const char *live_host_captain(const game_link *link);
int64_t live_host_seconds_away(const game_link *link);
const char *live_host_path(const game_link *link);
uploader *live_host_uploader(const game_link *link);
