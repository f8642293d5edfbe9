// Rewinding the test bench gives exactly what was there, and never undoes the layout.
#include "base/memory.h"
#include "factory/view.h"
#include "support/support.h"
#include "ui/workshop/bench_run.h"

static void seek(bench_run *run, int64_t tick) {
    bench_run_seek(run, tick, false);
    while (bench_run_work(run)) {
    }
    assert_int_equal(floor_tick(run->bench->floor), tick);
}

static void run_to(bench_run *run, int64_t tick) {
    while (bench_run_tick(run) < tick) {
        bench_run_advance(run, tick - bench_run_tick(run));
    }
}

static void build_line_slowly(bench_run *run, const content *data, dice *source) {
    static const char *const types[] = {"miner", "belt", "belt", "smelter", "belt", "chest"};
    static const char *const recipes[COUNT_OF(types)] = {"iron_ore", [3] = "iron_plate"};
    for (int x = 0; x < COUNT_OF(types); x++) {
        floor_edit edit = {EDIT_BUILD,
                           part_make(content_find_machine(data, types[x], NULL), x, 0, DIR_EAST)};
        edit.part.recipe = recipes[x] ? content_find_recipe(data, recipes[x], NULL) : NO_ID;
        run_to(run, bench_run_tick(run) + roll(source, 1, 900));
        bench_run_edit(run, &edit, 1);
    }
}

TEST(going_back_finds_the_floor_as_it_was) {
    content *data = content_load(NULL, 0, NULL);
    dice source = {11};
    for (int round = 0; round < 25; round++) {
        bench_run run;
        bench_run_open(&run, data);
        build_line_slowly(&run, data, &source);
        int64_t built = bench_run_tick(&run), then = built + roll(&source, 0, 3000);
        run_to(&run, then);
        uint64_t hash = floor_hash(run.bench->floor);
        run_to(&run, then + roll(&source, 1, 20000));
        seek(&run, then);
        assert_int_equal(floor_hash(run.bench->floor), hash);

        factory_design design = bench_run_design(&run);
        test_bench *cold = bench_new(run.engine, &design);
        bench_advance(cold, built - 1);
        seek(&run, built - 1);
        assert_int_equal(floor_part_count(run.bench->floor), 6);
        assert_int_equal(floor_hash(run.bench->floor), floor_hash(cold->floor));
        bench_free(cold);
        design_free(&design);
        bench_run_close(&run);
    }
    content_free(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(going_back_finds_the_floor_as_it_was)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
