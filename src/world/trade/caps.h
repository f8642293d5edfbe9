// How much of one good a warehouse takes from chests and fleets. Every function counts in units.
// A good with a `bin` is kept apart and takes none of the warehouse's space, so nothing crowds it
// out.
#pragma once

#include "world/command.h"

#define NO_CAP (INT64_MAX / 2)

// The most that there could ever be room for: its bin, or else the whole warehouse.
int64_t caps_ceiling(const world *game, const player *captain, good_at good);
int64_t caps_default(const world *game, const player *captain, good_at good); // or NO_CAP
int64_t caps_of(const world *game, const player *captain, good_at good);      // or NO_CAP
// How many more a fleet may unload, within both the cap and the space.
int64_t caps_room_for(const world *game, const player *captain, good_at good);
bool caps_is_reached(const world *game, const player *captain, good_at good);

// Gives the floors' copy of a warehouse, whose capacity is set, the caps of the goods in an stb_ds
// array, or with NULL of all.
void caps_fill_store(const content *data, const player *captain, place_id place,
                     const item_id *goods, factory_warehouse *store);
// Leaves such a copy limited only by its space and the size of its bins.
void caps_lift(const world *game, const player *captain, place_id place, factory_warehouse *store);
