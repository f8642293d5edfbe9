// What a fleet is doing, or why it isn't, in words.
#pragma once

#include "world/world.h"

typedef enum {
    FLEET_WITH_CAPTAIN,
    FLEET_IDLE,
    FLEET_FLYING,
    FLEET_TRADING,
    FLEET_WAITING,
    FLEET_LAID_UP,
    FLEET_PAUSED,
} fleet_state;

fleet_state status_state(const player *captain, const fleet *self);
reason status_of_fleet(const world *game, const player *captain, const fleet *self);
reason status_of_order(const world *game, const fleet_order *wanted, halt cause);
// Which shelf it supplies, or what the dispatcher did with it. Empty if there is nothing to say.
reason status_of_duty(const world *game, const player *captain, const fleet *self);

// What needs the player's attention. A fleet that waits for a price, or has done its job, has none.
typedef enum {
    TROUBLE_NONE,
    TROUBLE_IDLE,
    TROUBLE_PAUSED,
    TROUBLE_STUCK,
    TROUBLE_LOSING,
    TROUBLE_TOO_SMALL, // for its shelf
} fleet_trouble;
fleet_trouble status_trouble(const world *game, const player *captain, const fleet *self);
