// A forecast as the `career.flow` event.
#pragma once

#include "protocol/chain/forecast.h"

// `game` is the copy that the forecast began from. By the time it had `settled`, the dispatcher
// may have moved some fleets.
json_t *flow_describe(const world *game, const world *settled, const forecast *flow);
