// The ship: flights, fuel, and which ports its captain has seen.
#pragma once

#include "world/command.h"
#include "world/orbit.h"

extern const command_rule travel_fly_rule, travel_rush_rule, travel_refuel_rule;

typedef struct {
    course way;
    int64_t ticks, fuel;
} flight;

// `ticks` is negative where no gates lead.
flight travel_plan(const world *game, const player *captain, place_id from, place_id to);
int64_t travel_fuel_price(const content *data, place_id place);

bool travel_is_docked_at(const world *game, const player *captain, place_id place, reason *why);
// The tick at which the player last saw a port's prices, or -1.
int64_t travel_last_seen(const world *game, const player *captain, place_id place);
void travel_note_visit(player *captain, place_id place, int64_t tick);

// Lands the ship if its time has come.
void travel_advance(const world *game, player *captain);
