// A design that sits for its picture: measured, warmed up, and running on a test bench.
#pragma once

#include "art/export/export.h"
#include "art/export/ground_plan.h"
#include "factory/bench.h"
#include "widgets/scenes/floor_picture.h"

typedef struct {
    const export_order *order;
    ground_plan plan;
    factory_design design;  // as it is run
    puzzle_verdict verdict; // without a puzzle, only its analysis is set
    factory_engine *engine;
    test_bench *bench;
} sitter;

// On failure there is nothing to close.
bool sitter_open(sitter *self, const export_order *order, reason *why);
void sitter_close(sitter *self);
// Puts it back to the moment at which it had warmed up.
void sitter_rewind(sitter *self);

// Fills a picture whose view is set. The design's north-west tile goes at `corner`.
void sitter_pose(const sitter *self, ui_point corner, floor_picture *picture, arena *memory);
// A hash of everything that moves.
uint64_t sitter_moment(const sitter *self);
