// A test bench for a draft, whose parts may pretend to be better than they are.
#pragma once

#include "factory/bench.h"
#include "factory/floor/draft.h"

// Frees the draft.
test_bench *bench_of_draft(factory_engine *engine, floor_draft *draft, const design_caps *caps);
