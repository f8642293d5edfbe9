// A design's JSON. One that loads must be written back as it is, and run alike on every engine.
#include "base/long_text.h"
#include "challenge/book.h"
#include "factory/bench.h"
#include "factory/blueprint.h"
#include "factory/scores.h"
#include "fuzz/fuzz.h"

enum { RUN_TICKS = 10 * TICKS_PER_SECOND, CACHE_BYTES = 1 << 20, MOST_ANALYSED_PARTS = 16 };

static puzzle_book *workshop;

void fuzz_prepare(void) {
    reason why;
    workshop = puzzle_book_load(NULL, &why);
    REQUIRE(workshop, "%s", why.text);
    fuzz_each_file("tests/solutions/*/*.json", fuzz_seed);
    fuzz_each_file("tests/academy/naive/*.json", fuzz_seed);
    fuzz_each_example("json", fuzz_seed);
}

static void require_round_trip(const blueprint *plan) {
    reason why;
    blueprint again;
    char *text = blueprint_to_text(workshop->data, plan);
    REQUIRE(blueprint_from_text(workshop->data, text, BLUEPRINT_MAX_BYTES, &again, &why),
            "A design can't be read back: %s", why.text);
    char *second = blueprint_to_text(workshop->data, &again);
    REQUIRE(text_equal(text, second), "A design changes when it is read back:\n%s%s", text, second);
    free(second);
    free(text);
    design_free(&again.design);
}

static uint64_t hash_after_run(const factory_design *design, engine_kind kind) {
    factory_engine *engine = engine_new(workshop->data, kind, CACHE_BYTES);
    test_bench *bench = bench_new(engine, design);
    bench_advance(bench, RUN_TICKS);
    uint64_t hash = floor_hash(bench->floor);
    bench_free(bench);
    engine_free(engine);
    return hash;
}

static int keep_bytes(const char *bytes, size_t count, void *text) {
    long_text_add(text, bytes, count);
    return 0;
}

static void analyse(const factory_design *design) {
    analysis_options options = {ENGINE_FAST, .effort = 2};
    factory_analysis *analysis = analysis_run(workshop->data, design, options);
    (void)scores_of(workshop->data, design, analysis);
    long_text report = {0};
    analysis_write_json(workshop->data, analysis, NULL, NULL, keep_bytes, &report);
    json_t *parsed = json_loads(report.text, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(parsed, "A report is not JSON: %s", report.text);
    json_decref(parsed);
    free(report.text);
    analysis_free(analysis);
}

bool fuzz_try(const char *input, size_t size) {
    (void)size;
    reason why = {0};
    blueprint plan;
    if (!blueprint_from_text(workshop->data, input, BLUEPRINT_MAX_BYTES, &plan, &why)) {
        return fuzz_refused(why.text);
    }
    require_round_trip(&plan);
    REQUIRE(hash_after_run(&plan.design, ENGINE_REFERENCE) ==
                hash_after_run(&plan.design, ENGINE_FAST),
            "The engines disagree.");
    if (LENGTH(plan.design.parts) <= MOST_ANALYSED_PARTS) {
        analyse(&plan.design);
    }
    design_free(&plan.design);
    return true;
}
