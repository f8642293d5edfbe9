// How shelves fill themselves: what each draws from the warehouse, and the level that it chooses.
// The kitchen and the floors at home must have been run up to the world's tick.
#pragma once

#include "world/kitchen/inflow.h"
#include "world/kitchen/shelves.h"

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
int64_t shelves_claim_on_floors(const player *captain, item_id item); // at home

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

// A shelf goes by averages, which lag behind a new line. Advice goes by these, in units a minute.
typedef struct {
    int64_t making;   // by all the player's floors, just now
    int64_t reaching; // the shelf, with what new lines at home are about to add
    int64_t counted;  // toward the next level, which may have to be made
} shelf_pace;
shelf_pace shelf_pace_of(const world *game, const player *captain, const shelf *self);
