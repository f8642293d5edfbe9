// Where bodies are, and how long it takes to get from one port to another.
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
