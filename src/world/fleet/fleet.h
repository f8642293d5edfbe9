// Finding fleets and ships, what a fleet's ships add up to, and splitting and merging fleets.
// A player's first fleet is the one that the captain flies with.
#pragma once

#include "world/command.h"

// Adds an empty fleet, docked. This moves the others.
fleet *fleet_add(player *captain, const char *name, place_id port);
// The same, under this name if it is free, and otherwise numbered.
fleet *fleet_add_named(const world *game, player *captain, const char *typed, place_id port);
bool fleet_can_add(const player *captain, reason *why);
bool fleet_has_room_for(const content *data, const fleet *self, int ships, reason *why);
void fleet_remove(player *captain, fleet *gone);
// Gives a ship a free place in the formation: forward if it can cover others.
void fleet_enlist(const content *data, fleet *self, vessel ship);
// Keeps the captain's fuel within the tanks that remain.
void fleet_discharge(const content *data, player *captain, fleet *self, const vessel *ship);

bool fleet_is_captains(const player *captain, const fleet *self);
const char *fleet_name(const content *data, const fleet *self);
const voyage *fleet_voyage(const player *captain, const fleet *self);
bool fleet_is_paused(const fleet *self);
bool fleet_is_docked(const world *game, const player *captain, const fleet *self, reason *why);

// No name means the captain's.
fleet *fleet_find(const world *game, const player *captain, const char *name, reason *why);
// Number 0 means the captain's first.
typedef struct {
    fleet *fleet;
    vessel *ship; // NULL if there is none
} ship_ref;
ship_ref fleet_find_ship(const player *captain, int64_t number, reason *why);

typedef struct {
    int64_t hold, tank, lasers;
    int32_t speed_percent; // of its slowest ship
    int ships;
    money upkeep; // for a game year under way
    int32_t turnaround_seconds;
} fleet_rating;
fleet_rating fleet_rate(const content *data, const fleet *self);
fleet_rating fleet_rate_ships(const content *data, const vessel *ships, int count);

int64_t vessel_hold(const content *data, const vessel *ship);
int32_t vessel_speed(const content *data, const vessel *ship); // between ports, not in a fight
money vessel_upkeep(const content *data, const vessel *ship);
money vessel_repair_cost(const content *data, const vessel *ship);
money fleet_repair_cost(const content *data, const fleet *self);

// The cash that a fleet may use. Only the captain's can dip into the reserve.
money fleet_budget(const player *captain, const fleet *self);
// Whether that covers an amount. During an advance the till's takings may be late in reaching the
// cash, so this collects them before it says no.
bool fleet_can_spend(const world *game, player *captain, const fleet *self, money amount);
// Moves cash, and counts it toward the fleet's profit. Income is positive.
void fleet_earn(player *captain, fleet *self, account_kind line, money amount);
void fleet_repair(const content *data, player *captain, fleet *self);

// Over its last hour or two of whole laps. False until it has flown one.
bool fleet_profit_per_hour(const world *game, const fleet *self, money *out);

// The captain's spare ship with the largest hold that could leave now as a fleet, or NULL.
const vessel *fleet_spare_ship(const world *game, const player *captain, reason *why);
// Whether this one of the captain's ships could form a fleet of its own.
bool fleet_can_spare(const world *game, const player *captain, const vessel *ship);
// Makes a fleet of one such ship, under this name if it is free.
fleet *fleet_detach(const world *game, player *captain, int64_t ship, const char *name);
