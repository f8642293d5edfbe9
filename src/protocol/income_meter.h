// The income from outside the kitchen, as a player is shown it. The rules' own figure swings with
// each load that a fleet buys or sells. This one is smoothed, and no rule reads it.
#pragma once

#include "world/world.h"

typedef struct {
    int64_t minute; // of the last reading
    money total;    // earned by then
    money recent;   // about what the last half hour brought
} income_meter;

income_meter income_meter_start(const world *game, const player *captain);
void income_meter_update(income_meter *self, const world *game, const player *captain);
money income_meter_read(const income_meter *self, const world *game,
                        const player *captain); // dollars a second
