// Which ships stand on a plot's landing pads: the captain's, and the fleets that call at its world.
#pragma once

#include "protocol/schema.h"
#include "scenes/floor_port.h"

// Kept by the caller, and zeroed at first.
typedef struct {
    floor_port port;
    int count;                   // of pads. It never falls, so that the ground holds still
    uint64_t holders[MOST_PADS]; // a hash of each one's fleet, which keeps it until it has left
    int64_t free_at[MOST_PADS];  // the last tick at which each was seen to be free, or 0
} landing_pads;

// A fleet that finds every pad taken is not shown, until it comes down on one that falls free.
void landing_pads_update(landing_pads *self, const fleet_info *info, const char *location,
                         int64_t tick);
