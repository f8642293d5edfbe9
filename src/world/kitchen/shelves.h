// The shelves: goods that the kitchen uses up, each of which makes batches larger by its level.
// A pack's defaults give one shelf of one level, filled by hand: the pantry.
#pragma once

#include "world/command.h"

bool shelves_fill_themselves(const content *data);
bool shelf_is_open(const content *data, const player *captain, item_id item);
static inline shelf *shelf_find(const kitchen *room, item_id item) {
    return FIND(row, room->shelves, row->item == item);
}
shelf *shelf_of_recipe(const content *data, const kitchen *room);     // the pantry, or NULL
int shelves_still_closed(const content *data, const player *captain); // that will open, and stay

// Gives the player the shelves that are open to them. Call it whenever shelf_is_open may change.
void shelves_open(const world *game, player *captain);
// Unless shelves outlast a tier, sends their unopened goods back to the warehouse.
void shelves_leave_tier(const world *game, player *captain);

good_at shelf_source(const content *data, const shelf *self); // in the warehouse at home
// Stock is counted in the ticks that it would last at the first level. This is one unit's.
int64_t shelf_unit_stock(const content *data);
int64_t shelf_units(const content *data, const shelf *self); // the opened one included
int64_t shelf_capacity(const content *data, const kitchen *room, const shelf *self);
int64_t shelf_room(const content *data, const kitchen *room, const shelf *self); // in units
int64_t shelf_ticks_left(const content *data, const shelf *self); // at its level, or the first
void shelf_put_on(const content *data, player *captain, shelf *self, int64_t units, money cost);

// Above these, a shelf draws no faster than floors made its good.
int32_t shelves_bought_levels(const content *data, const kitchen *room);
int32_t shelf_highest_allowed(const content *data, const shelf *self);
// Or to 0, if its stock would not last a tick at that level.
void shelf_set_level(const content *data, kitchen *room, shelf *self, int32_t level);
void shelves_multiply(const content *data, kitchen *room); // after a level has changed

// Until the first of them runs out; INT64_MAX if none is running.
int64_t shelves_ticks_left(const content *data, const kitchen *room);
void shelves_use(const content *data, kitchen *room, int64_t ticks); // no more than that

// The cheapest to raise, or NULL if none can rise.
const shelf *shelves_weakest(const content *data, const kitchen *room);
