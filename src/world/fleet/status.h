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
