// Where bodies are, how far apart ports are, and what a flight takes. Like content/formulas.h, the
// world plays by these and a bot plans by them.
#pragma once

#include "content/content.h"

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
flight flight_along(const content *data, course way, int64_t speed_percent, int64_t ships,
                    money yearly_upkeep);
int64_t travel_fuel_price(const content *data, place_id place);
