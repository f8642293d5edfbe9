// Playing a world through a long stretch of time, on a thread that may be told to stop.
#pragma once

#include "world/world.h"

#include <stdatomic.h>

// For a world that is only being checked or copied. Several are at once, beside those being played.
#define PASSING_WORLD_CACHE_BYTES ((size_t)64 << 20)

// False if it was stopped, which it notices within some tens of milliseconds.
bool catch_up_to(world *game, int64_t tick, const atomic_bool *stopped);
