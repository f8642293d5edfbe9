#include "ui/workshop/bench_run.h"

#include "base/memory.h"
#include "factory/view.h"
#include "platform/clock.h"

enum { SLICE_MS = 8, CACHE_BYTES = 32 << 20 };

void bench_run_open(bench_run *run, const content *data) {
    *run = (bench_run){.engine = engine_new(data, ENGINE_FAST, CACHE_BYTES)};
    run->bench = bench_new(run->engine, &run->start);
}

static void call_off_replay(bench_run *run) {
    bench_free(run->replay.bench);
    run->replay.bench = NULL;
}

static void forget_past(bench_run *run) {
    for (int i = 0; i < LENGTH(run->changes); i++) {
        free(run->changes[i].edits);
    }
    arrfree(run->changes);
    design_free(&run->start);
}

void bench_run_close(bench_run *run) {
    call_off_replay(run);
    forget_past(run);
    bench_free(run->bench);
    engine_free(run->engine);
}

factory_design bench_run_design(const bench_run *run) {
    factory_design design = floor_design(run->bench->floor);
    design.caps = run->bench->caps;
    return design;
}

static void start_over(bench_run *run, test_bench *bench) {
    forget_past(run);
    bench_free(run->bench);
    run->bench = bench;
    run->start = bench_run_design(run);
}

void bench_run_load(bench_run *run, const factory_design *design) {
    call_off_replay(run);
    start_over(run, bench_new(run->engine, design));
}

void bench_run_edit(bench_run *run, const floor_edit *edits, int count) {
    call_off_replay(run);
    floor_apply_edits(run->bench->floor, edits, count, &run->bench->store);
    bench_change change = {floor_tick(run->bench->floor),
                           memory_copy(edits, (size_t)count * sizeof *edits), count};
    arrput(run->changes, change);
}

int64_t bench_run_tick(const bench_run *run) {
    return run->replay.bench ? run->replay.goal : floor_tick(run->bench->floor);
}

// At least one shift, so that even the largest floor gets there. True if it arrived.
static bool advance_until(test_bench *bench, int64_t goal, int64_t deadline_ms) {
    do {
        int64_t tick = floor_tick(bench->floor);
        bench_advance(bench, MIN(goal - tick, SHIFT_TICKS - tick % SHIFT_TICKS));
    } while (floor_tick(bench->floor) < goal && clock_steady_ms() < deadline_ms);
    return floor_tick(bench->floor) == goal;
}

void bench_run_advance(bench_run *run, int64_t ticks) {
    if (run->replay.bench) {
        run->replay.goal += ticks;
    } else {
        advance_until(run->bench, bench_run_tick(run) + ticks, clock_steady_ms() + SLICE_MS);
    }
}

void bench_run_seek(bench_run *run, int64_t tick, bool afresh) {
    call_off_replay(run);
    run->replay.goal = MAX(tick, 0);
    run->replay.next_change = 0;
    run->replay.afresh =
        afresh || (LENGTH(run->changes) && run->replay.goal < arrlast(run->changes).tick);
    factory_design present = bench_run_design(run);
    run->replay.bench = bench_new(run->engine, run->replay.afresh ? &present : &run->start);
    design_free(&present);
}

bool bench_run_work(bench_run *run) {
    test_bench *bench = run->replay.bench;
    if (!bench) {
        return false;
    }
    int64_t deadline = clock_steady_ms() + SLICE_MS;
    while (!run->replay.afresh && run->replay.next_change < LENGTH(run->changes)) {
        const bench_change *change = &run->changes[run->replay.next_change];
        if (clock_steady_ms() >= deadline || !advance_until(bench, change->tick, deadline)) {
            return true;
        }
        floor_apply_edits(bench->floor, change->edits, change->count, &bench->store);
        run->replay.next_change++;
    }
    if (!advance_until(bench, run->replay.goal, deadline)) {
        return true;
    }
    run->replay.bench = NULL;
    if (run->replay.afresh) {
        start_over(run, bench);
    } else {
        bench_free(run->bench);
        run->bench = bench;
    }
    return false;
}
