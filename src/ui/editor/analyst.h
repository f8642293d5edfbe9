// Analyses designs in the background, so that drawing never waits. Only the newest one counts.
#pragma once

#include "factory/analysis.h"

typedef struct analyst analyst;

enum { ANALYST_POLL_MS = 20 }; // how often a screen should look while it is busy

// The content must outlive it.
analyst *analyst_new(const content *data);
analyst *analyst_new_for_rates(const content *data); // it looks for no bottlenecks
void analyst_free(analyst *self);

// Copies the design, which must have passed design_check, and cancels any analysis under way.
void analyst_submit(analyst *self, const factory_design *design);
// The newest result, which lasts until the next call; NULL before the first. For a large design,
// one with rates alone comes before the one with bottlenecks.
const factory_analysis *analyst_result(analyst *self);
// Whether analyst_result has yet to give the whole analysis of the last design.
bool analyst_is_busy(const analyst *self);
