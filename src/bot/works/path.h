// Lays a belt between two rows by the cheapest way, under whatever is in it.
#pragma once

#include "bot/works/ground.h"
#include "bot/works/kit.h"

// From a free tile to the belt at `to`, which heads east. False if there is no way.
bool path_lay(ground *site, const kit *parts, floor_tile from, floor_tile to, double rate);
