// A world that follows real time, open or closed, behind a link.
#pragma once

#include "host/courier.h"
#include "host/timekeeper.h"
#include "protocol/link.h"

typedef clock_reading clock_source(void);
clock_reading live_host_system_clock(void);

game_link *live_host_open(const host_options *options, clock_source *read_clock, reason *why);

// For a link from live_host_open: whose career it is, how long it has been left, its save and
// its courier.
const char *live_host_captain(const game_link *link);
int64_t live_host_seconds_away(const game_link *link);
const char *live_host_path(const game_link *link);
courier *live_host_courier(const game_link *link);
