// Trains. They belong to no line: they trade with stations' stock at the start of a shift.
#pragma once

#include "factory/floor/inside.h"

// Finds each train's stations and its way between them.
void railway_route(factory_floor *floor);
void railway_start_shift(factory_floor *floor, const factory_warehouse *store);
