// Catching up on generated empires of 2,000 machines from a cold cache, a game minute at a call as
// the world does it. Lines are chained through the warehouse, and run short as ships empty it.
// Usage: bench_factory_empires [EMPIRES [EMPIRES_ON_EVEN_SPLITTERS]]
#include "builder.h"

enum { PLOTS = 4, PLOT_MACHINES = 500, HOURS = 8, DAYS = 30, GIVE_UP_SECONDS = 20 };

typedef struct {
    double hours, days; // CPU seconds
    double megabytes, waiting;
} empire_result;

static void pick_up(builder *site, factory_warehouse *store) {
    static const char *const goods[] = {"iron_plate", "copper_plate", "copper_cable", "gear_wheel",
                                        "circuit"};
    if (roll(site, 0, 3)) {
        return;
    }
    item_id item = content_find_item(site->data, goods[roll(site, 0, COUNT_OF(goods) - 1)], NULL);
    int percent = roll(site, 20, 150);
    int64_t taken = store->stock[item] * MIN(100, percent) / 100;
    store->stock[item] -= taken;
    store->used -= taken * site->data->items[item].space;
}

static double share_waiting(factory_floor *const *floors) {
    int lines = 0, waiting = 0;
    for (int plot = 0; plot < PLOTS; plot++) {
        for (int i = 0; i < floor_line_count(floors[plot]); i++, lines++) {
            waiting += floor_view_line(floors[plot], i).status == LINE_WAITING;
        }
    }
    return (double)waiting / MAX(1, lines);
}

static empire_result run_empire(const content *data, uint64_t seed, int even_percent) {
    factory_engine *engine = engine_new(data, ENGINE_FAST, ENGINE_CACHE_BYTES);
    factory_warehouse *store = NEW(factory_warehouse);
    store->capacity = 300000;
    factory_floor *floors[PLOTS];
    builder site = {.data = data, .seed = seed, .even_percent = even_percent};
    for (int plot = 0; plot < PLOTS; plot++) {
        floors[plot] = floor_new(engine, NULL, INT32_MAX, 0);
        lay_plot(&site, PLOT_MACHINES);
        build(&site, floors[plot], store);
    }
    empire_result result = {0};
    double start = cpu_seconds();
    int hour = 1;
    for (; hour <= 24 * DAYS && (hour <= HOURS || result.days < GIVE_UP_SECONDS); hour++) {
        for (int minute = 0; minute < 60; minute++) {
            floor_advance(floors, PLOTS, store, floor_tick(floors[0]) + TICKS_PER_MINUTE);
            pick_up(&site, store);
        }
        result.days = cpu_seconds() - start;
        result.hours = hour <= HOURS ? result.days : result.hours;
        result.waiting += share_waiting(floors);
    }
    engine_cache_use cache = engine_cache_report(engine);
    result.megabytes = (double)cache.peak_bytes / (1 << 20);
    printf("  seed %2" PRIu64 ": 8 hours %.2f s, %4.1f days %5.2f s; %6" PRId64
           " misses, %3.0f MB, %2.0f%% of lines waiting\n",
           seed, result.hours, (hour - 1) / 24.0, result.days, cache.misses, result.megabytes,
           100 * result.waiting / (hour - 1));
    fflush(stdout);
    for (int plot = 0; plot < PLOTS; plot++) {
        floor_free(floors[plot]);
    }
    engine_free(engine);
    free(store);
    return result;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void summarise(const char *what, double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    printf("%-36s median %.2f, nine in ten %.2f, worst %.2f\n", what, values[count / 2],
           values[(9 * count - 1) / 10], values[count - 1]);
}

static void run_empires(const content *data, int count, int even_percent) {
    double *hours = NEW_ARRAY(double, count), *days = NEW_ARRAY(double, count),
           *megabytes = NEW_ARRAY(double, count);
    printf("%d%% of splitters even; a run is cut short at %d s\n", even_percent, GIVE_UP_SECONDS);
    for (int i = 0; i < count; i++) {
        empire_result result = run_empire(data, (uint64_t)i + 1, even_percent);
        hours[i] = result.hours;
        days[i] = result.days;
        megabytes[i] = result.megabytes;
    }
    summarise("8 hours, in seconds (target 1):", hours, count);
    summarise("30 days, in seconds (target 2):", days, count);
    summarise("Cache, in MB (target 256):", megabytes, count);
    free(hours);
    free(days);
    free(megabytes);
}

int main(int argc, char **argv) {
    int64_t counts[] = {20, 5};
    for (int i = 1; i < argc; i++) {
        if (i > 2 || !text_to_int(argv[i], &counts[i - 1]) || counts[i - 1] < 0 ||
            counts[i - 1] > 1000) {
            fputs("Give at most two numbers of empires, from 0 to 1000.\n", stderr);
            return 2;
        }
    }
    content *data = load_content();
    for (int i = 0; i < 2; i++) {
        if (counts[i]) {
            run_empires(data, (int)counts[i], i ? 100 : 10);
        }
    }
    content_free(data);
    return 0;
}
