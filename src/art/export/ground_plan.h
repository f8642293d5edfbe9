// Where a design's tiles go in its picture. Long empty stretches are shortened, so that works
// which lie far apart are still large enough to see.
#pragma once

#include "factory/design.h"
#include "widgets/geometry.h"

typedef struct {
    int first;   // the design's least coordinate
    int *places; // an stb_ds array: for each coordinate from there, and one past the last
} plan_axis;

typedef struct {
    plan_axis across, down;
    ui_point size; // in tiles
    bool shortened;
} ground_plan;

// The design must have a part. If its ground is drawn, the plan takes in all of that.
ground_plan ground_plan_of(const content *data, const factory_design *design);
void ground_plan_free(ground_plan *plan);

// The design's north-west corner is at (0, 0). Tiles beyond its edges carry on in step.
ui_point ground_plan_place(const ground_plan *plan, int x, int y);
