// Where bodies are and how far apart ports are; the ship's flights and fuel, and which ports its
// captain has seen.
#pragma once

#include "content/content.h"
#include "world/command.h"
#include "world/fleet/fleet.h"

// Round its star, or for a moon round its planet, in 65,536ths of a turn.
int64_t orbit_angle(const content *data, body_id body, int64_t tick);

typedef struct {
    int64_t seconds; // at speed 100; negative where no gates lead
    int32_t jumps;
    place_id first_gate; // NO_ID within one system
} course;

// The quickest way, by gates if need be, with the bodies where they are at that tick.
course orbit_course(const content *data, place_id from, place_id to, int64_t tick);

typedef struct {
    course way;
    int64_t ticks, fuel;
    money upkeep; // ships cost it only while they fly
} flight;

// `ticks` is negative where no gates lead.
flight travel_plan(const world *game, const player *captain, place_id from, place_id to);
flight travel_plan_for(const world *game, const fleet_rating *ships, place_id from, place_id to);
// At the latest: pirates may keep a ship from landing until they are answered.
int64_t travel_lands_at(const voyage *trip);
int64_t travel_fuel_price(const content *data, place_id place);

bool travel_is_docked_at(const world *game, const player *captain, place_id place, reason *why);
// The tick at which the player last saw a port's prices, or -1.
int64_t travel_last_seen(const world *game, const player *captain, place_id place);
bool travel_has_seen(const world *game, const player *captain, place_id place, reason *why);
void travel_note_visit(player *captain, place_id place, int64_t tick);

// Lands the ship if its time has come.
void travel_advance(const world *game, player *captain);
void travel_land(voyage *trip); // at once
