// The ship's flights and fuel, and which ports its captain has seen.
#pragma once

#include "content/flights.h"
#include "world/command.h"
#include "world/fleet/fleet.h"

// `ticks` is negative where no gates lead.
flight travel_plan(const world *game, const player *captain, place_id from, place_id to);
flight travel_plan_for(const world *game, const fleet_rating *ships, place_id from, place_id to);
// At the latest: pirates may keep a ship from landing until they are answered.
int64_t travel_lands_at(const voyage *trip);

bool travel_is_docked_at(const world *game, const player *captain, place_id place, reason *why);
// The tick at which the player last saw a port's prices, or -1.
int64_t travel_last_seen(const world *game, const player *captain, place_id place);
bool travel_has_seen(const world *game, const player *captain, place_id place, reason *why);
void travel_note_visit(player *captain, place_id place, int64_t tick);

// Lands the ship if its time has come.
void travel_advance(const world *game, player *captain);
void travel_land(voyage *trip); // at once
