// What a shelf can tell of its supply from the minutes that it remembers.
#pragma once

#include "world/world.h"

// Enough for two laps of a slow fleet.
enum { INFLOW_MINUTES_KEPT = CONTENT_MAX_SHELF_MINUTES * 2 + 2 };

typedef struct {
    int64_t units, minutes; // minutes is at least 1
} flow;

typedef struct {
    flow arriving;        // at home
    flow share;           // the shelf's part of that: what floors leave, and at least half
    int64_t gap;          // the longest wait between deliveries, in minutes
    int64_t wait;         // minutes until the next is due; at least 1
    int32_t kept_up;      // the highest level that its share keeps up
    bool was_interrupted; // one wait has been over twice the usual
    bool is_shared;       // floors at home have lately taken some
} inflow;

void inflow_record(shelf *self, shelf_minute latest);
inflow inflow_of(const content *data, const shelf *self);
// By all of the player's floors, over the content's `shelf_made_minutes`.
flow inflow_made(const content *data, const shelf *self);
// The highest level that this keeps up.
int32_t inflow_level(const content *data, flow rate);
