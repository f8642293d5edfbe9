// 1,000 lines of miner, 20 belts, smelter, 20 belts, chest, on each engine.
#include "builder.h"

enum { LINES = 1000, TILES = 43 * LINES };

// Game seconds per CPU second, once the belts have filled.
static double speed_of(const content *data, engine_kind kind, int64_t seconds) {
    factory_engine *engine = engine_new(data, kind, ENGINE_CACHE_BYTES);
    factory_floor *floor = floor_new(engine, NULL, INT32_MAX, 0);
    factory_warehouse *store = NEW(factory_warehouse);
    builder site = {data};
    for (int y = 0; y < LINES; y++) {
        lay_simple_line(&site, y, 20, 20);
    }
    build(&site, floor, store);
    floor_advance(&floor, 1, store, 2 * TICKS_PER_MINUTE);

    const int64_t *plates = &store->delivered[content_find_item(data, "iron_plate", NULL)];
    int64_t before = *plates;
    double start = cpu_seconds();
    floor_advance(&floor, 1, store, floor_tick(floor) + seconds * TICKS_PER_SECOND);
    double speed = (double)seconds / (cpu_seconds() - start);
    assert(*plates - before == LINES * seconds / 3);
    printf("%-10s %12.0f game seconds per CPU second  (%.2g tile-ticks a second)\n",
           engine_kind_name(kind), speed, speed * TICKS_PER_SECOND * TILES);
    floor_free(floor);
    engine_free(engine);
    free(store);
    return speed;
}

int main(void) {
    content *data = load_content();
    double reference = speed_of(data, ENGINE_REFERENCE, 60);
    double event = speed_of(data, ENGINE_EVENT, 18000);
    double fast = speed_of(data, ENGINE_FAST, 180000);
    printf("event is %.0f times reference (target 100), and fast %.0f times.\n", event / reference,
           fast / reference);
    content_free(data);
    return 0;
}
