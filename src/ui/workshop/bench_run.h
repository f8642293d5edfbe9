// A test bench with a past: it runs, takes edits, and goes to any time, forward or back.
// Going back replays the run from cold, a slice at a time, while the old floor stays in view.
#pragma once

#include "factory/bench.h"
#include "factory/edit.h"

typedef struct {
    int64_t tick;
    floor_edit *edits;
    int count;
} bench_change;

typedef struct {
    factory_engine *engine;
    test_bench *bench;
    factory_design start;  // as it was at tick 0
    bench_change *changes; // since then; an stb_ds array

    struct {
        test_bench *bench; // NULL unless one is under way
        int64_t goal;
        int next_change;
        bool afresh; // of the present layout, as if it had always stood so
    } replay;
} bench_run;

void bench_run_open(bench_run *run, const content *data);
void bench_run_close(bench_run *run);

// Starts a copy of the design from cold.
void bench_run_load(bench_run *run, const factory_design *design);
// The batch must have passed floor_check_edits. It calls off a replay.
void bench_run_edit(bench_run *run, const floor_edit *edits, int count);
// The present layout with its caps. The caller frees it.
factory_design bench_run_design(const bench_run *run);

// Where it is, or is going.
int64_t bench_run_tick(const bench_run *run);
// Runs on, but no further than one frame's share of the processor allows.
void bench_run_advance(bench_run *run, int64_t ticks);
// The layout is never undone: going back past an edit, or `afresh`, runs the present one from cold.
void bench_run_seek(bench_run *run, int64_t tick, bool afresh);
// Does one frame's share of a replay. True while there is more.
bool bench_run_work(bench_run *run);
