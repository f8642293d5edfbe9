// A forecast as the `career.flow` event.
#pragma once

#include "protocol/chain/forecast.h"

// `game` is the copy that the forecast began from.
json_t *flow_describe(const world *game, const forecast *flow);
