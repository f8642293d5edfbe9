// The design being exported: measured, warmed up, and running on a test bench.
#pragma once

#include "art/export/export.h"
#include "art/export/ground_plan.h"
#include "factory/bench.h"
#include "scenes/floor_picture.h"

typedef struct {
    const export_order *order;
    ground_plan plan;
    factory_design design;  // as it is run
    puzzle_verdict verdict; // without a puzzle, only its analysis is set
    factory_engine *engine;
    test_bench *bench;
} design_run;

// On failure there is nothing to close.
bool design_run_open(design_run *self, const export_order *order, reason *why);
void design_run_close(design_run *self);
// Puts it back to the moment at which it had warmed up.
void design_run_rewind(design_run *self);

// Fills a picture whose view is set. The design's north-west tile goes at `corner`.
void design_run_picture(const design_run *self, ui_point corner, floor_picture *picture,
                        arena *memory);
// A hash of everything that moves.
uint64_t design_run_hash(const design_run *self);
