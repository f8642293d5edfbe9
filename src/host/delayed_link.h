// Holds back everything that a link sends, to try the screens as they will be on a distant server.
#pragma once

#include "host/live_host.h"

// Takes over `inner`.
game_link *delayed_link_wrap(game_link *inner, int delay_ms, clock_source *read_clock);
