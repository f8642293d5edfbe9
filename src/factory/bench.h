// The test bench: a floor with no edges, ore under every miner, and all the power and supplies that
// the design's caps allow. Conditions always hold there, and chests have endless room.
#pragma once

#include "factory/floor.h"

typedef struct {
    factory_floor *floor; // may be edited and viewed like any other
    factory_warehouse store;
    design_caps caps;
} test_bench;

// The design must have passed design_check. It starts cold, at the start of a shift.
test_bench *bench_new(factory_engine *engine, const factory_design *design);
void bench_free(test_bench *bench);

void bench_advance(test_bench *bench, int64_t ticks);
// How many have reached a chest so far.
int64_t bench_delivered(const test_bench *bench, item_id item);
