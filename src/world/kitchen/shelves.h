// The shelves: goods that the kitchen uses up, each of which makes batches larger by its level.
// A pack's defaults give one shelf of one level, filled by hand: the pantry.
#pragma once

#include "world/command.h"
#include "world/kitchen/inflow.h"

// Each doubles the wait before a shelf tries that level again, up to this many.
enum { SHELF_MAX_SHORTFALLS = 5 };

bool shelves_fill_themselves(const content *data);
bool shelf_is_open(const content *data, const player *captain, item_id item);
shelf *shelf_find(const kitchen *room, item_id item);                 // NULL unless it is open
shelf *shelf_of_recipe(const content *data, const kitchen *room);     // the pantry, or NULL
int shelves_still_closed(const content *data, const player *captain); // that will open, and stay

// Gives the player the shelves that are open to them. Call it whenever shelf_is_open may change.
void shelves_open(const world *game, player *captain);
// Unless shelves outlast a tier, sends their unopened goods back to the warehouse.
void shelves_leave_tier(const world *game, player *captain);

int64_t shelf_units(const content *data, const shelf *self); // the opened one included
int64_t shelf_capacity(const content *data, const kitchen *room, const shelf *self);
int64_t shelf_ticks_left(const content *data, const shelf *self); // at its level, or the first

// Until the first of them runs out; INT64_MAX if none is running.
int64_t shelves_ticks_left(const content *data, const kitchen *room);
void shelves_use(const content *data, kitchen *room, int64_t ticks); // no more than that

// Filling. The kitchen and the floors at home must have been run up to the world's tick.

// On the minute, before the standing orders: measures the supply, sets levels, and draws.
void shelves_close_minute(const world *game, player *captain);
// After the standing orders, so that what they sold is not missed as supply.
void shelves_open_minute(const world *game, player *captain);
// Shelves also draw at every shift, for a while after a command or when they are running short.
void shelves_notice_command(const world *game, player *captain, command_kind kind);
void shelves_top_up(const world *game, player *captain);
// Whether any of the above would change anything, with no floor or fleet at work.
bool shelves_are_at_rest(const world *game, const player *captain);
// What standing orders, and what floors, must leave in a warehouse. It may be more than is there.
int64_t shelves_claim(const content *data, const player *captain, good_at good);
int64_t shelves_claim_on_floors(const content *data, const player *captain, good_at good);

// What keeps a shelf from its next level.
typedef enum {
    HELD_BY_NOTHING, // it is at the top
    HELD_BY_LIMIT,
    HELD_BY_RESERVE, // what is at home is set aside, or owed to a delivery
    HELD_BY_OUTPUT,
    HELD_BY_FLOORS,
    HELD_BY_SUPPLY,
    HELD_BY_STOCK, // enough arrives, and it will rise once it has some in hand
    HELD_BY_COUNT
} shelf_obstacle;
shelf_obstacle shelf_held_by(const world *game, const player *captain, const shelf *self);
// The cheapest to raise, or NULL if none can rise.
const shelf *shelves_weakest(const content *data, const kitchen *room);
