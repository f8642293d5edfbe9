// A study of one player's empire: how it flows once it has settled, and which fixes raise its
// income most. docs/contributing/chain.md gives the method. It is a pure function of the world.
#pragma once

#include "world/world.h"

// What one study leaves to the next: an engine, floors that keep its cached shifts alive, and its
// analyses of floors. It belongs to the thread that takes the steps. Zero it, and set
// `cache_bytes`.
typedef struct {
    size_t cache_bytes;
    factory_engine *engine;
    factory_floor **floors;
    struct plot_analysis *analyses;
} study_bench;
void study_bench_free(study_bench *self);

typedef struct chain_study chain_study;

// Takes a copy, so any one thread may do the rest. The world's content must outlive it.
chain_study *study_start(const world *game, player_id id);
void study_free(chain_study *self);

// A step is about a minute of one forecast. False once none is left.
bool study_step(chain_study *self, study_bench *bench);

// Each gives an event that the caller releases. The flow is given once, as soon as it is known.
json_t *study_take_flow(chain_study *self);
json_t *study_bottlenecks(const chain_study *self);
