// An edit on running plots of 500 machines: until it can be drawn, and until it has been analysed.
#include "builder.h"
#include "factory/analysis.h"

enum { PLOTS = 10, MACHINES = 500 };

typedef struct {
    double frame, rates, bottlenecks; // CPU milliseconds
    int searched;                     // plots on which every fix was tried
} edit_times;

// Checks and applies the edit, runs a tick, and reads every part as a screen would.
static double time_frame(factory_floor *floor, factory_warehouse *store, floor_edit edit) {
    double start = cpu_seconds();
    edit_quote quote;
    bool allowed = floor_check_edits(floor, &edit, 1, &quote, NULL);
    assert(allowed);
    (void)allowed;
    floor_apply_edits(floor, &edit, 1, store);
    floor_advance(&floor, 1, store, floor_tick(floor) + 1);
    for (int i = 0; i < floor_part_count(floor); i++) {
        floor_view_part(floor, i);
    }
    return 1000 * (cpu_seconds() - start);
}

static edit_times time_plot(const content *data, uint64_t seed, bool one_chest) {
    factory_engine *engine = engine_new(data, ENGINE_FAST, ENGINE_CACHE_BYTES);
    factory_floor *floor = floor_new(engine, NULL, INT32_MAX, 0);
    factory_warehouse *store = NEW(factory_warehouse);
    store->capacity = 300000;
    builder site = {.data = data, .seed = seed, .even_percent = 10, .one_chest = one_chest};
    lay_plot(&site, MACHINES);
    floor_edit edit = {EDIT_REMOVE, site.edits[roll(&site, 0, LENGTH(site.edits) - 1)].part};
    build(&site, floor, store);
    floor_advance(&floor, 1, store, 10 * TICKS_PER_MINUTE + 100);

    edit_times times = {time_frame(floor, store, edit)};
    double start = cpu_seconds();
    factory_design design = floor_design(floor);
    analysis_options options = {ENGINE_FAST, true, ANALYSIS_SCREEN_EFFORT};
    analysis_free(analysis_run(data, &design, options));
    times.rates = 1000 * (cpu_seconds() - start);
    start = cpu_seconds();
    options.rates_only = false;
    factory_analysis *analysis = analysis_run(data, &design, options);
    times.bottlenecks = 1000 * (cpu_seconds() - start);
    times.searched = analysis->searched;
    printf(
        "  seed %2" PRIu64
        ": %d parts; frame %.1f ms, rates %3.0f ms, with bottlenecks %4.0f ms; %d found, %s, %s\n",
        seed, floor_part_count(floor), times.frame, times.rates, times.bottlenecks,
        LENGTH(analysis->bottlenecks), analysis->settled ? "settled" : "not all settled",
        analysis->searched ? "all tried" : "not all tried");
    analysis_free(analysis);
    design_free(&design);
    floor_free(floor);
    engine_free(engine);
    free(store);
    return times;
}

static void time_plots(const content *data, bool one_chest) {
    edit_times worst = {0};
    for (uint64_t seed = 1; seed <= PLOTS; seed++) {
        edit_times times = time_plot(data, seed, one_chest);
        worst.searched += times.searched;
        worst.frame = MAX(worst.frame, times.frame);
        worst.rates = MAX(worst.rates, times.rates);
        worst.bottlenecks = MAX(worst.bottlenecks, times.bottlenecks);
    }
    printf("At worst: frame %.1f ms (target 16), rates %.0f ms, with bottlenecks %.0f ms (target "
           "1000); every fix tried on %d of %d\n",
           worst.frame, worst.rates, worst.bottlenecks, worst.searched, PLOTS);
}

int main(void) {
    content *data = load_content();
    puts("Each block has a chest, and overflows to the next:");
    time_plots(data, false);
    puts("The blocks of a line share one belt and one chest:");
    time_plots(data, true);
    content_free(data);
    return 0;
}
