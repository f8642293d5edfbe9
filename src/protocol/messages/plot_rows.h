// A plot, as its owner and a visitor both see it.
#pragma once

#include "world/world.h"

#include <jansson.h>

void describe_plot(const world *game, const player *captain, place_id place, int number,
                   json_t *row);
