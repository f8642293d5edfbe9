// A million tiles on the event engine, in lines of differing lengths that are out of step.
#include "builder.h"

#include <malloc.h>

enum { TILES = 1000000, BATCHES = 7, SECONDS = 600 };

static size_t heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

int main(void) {
    content *data = load_content();
    factory_warehouse *store = NEW(factory_warehouse);
    size_t empty = heap_bytes();
    factory_engine *engine = engine_new(data, ENGINE_EVENT, 0);
    factory_floor *floor = floor_new(engine, NULL, INT32_MAX, 0);
    builder site = {data};
    for (int batch = 1, y = 0; batch <= BATCHES; batch++) {
        while (floor_part_count(floor) + LENGTH(site.edits) < (int64_t)TILES * batch / BATCHES) {
            int before = roll(&site, 10, 30), after = roll(&site, 10, 30);
            lay_simple_line(&site, y++, before, after);
        }
        build(&site, floor, store);
        floor_advance(&floor, 1, store, floor_tick(floor) + roll(&site, 1, SHIFT_TICKS));
    }
    floor_advance(&floor, 1, store, 3 * TICKS_PER_MINUTE);

    double start = cpu_seconds();
    floor_advance(&floor, 1, store, floor_tick(floor) + SECONDS * TICKS_PER_SECOND);
    double spent = cpu_seconds() - start;
    printf("%d tiles in %d lines\n", floor_part_count(floor), floor_line_count(floor));
    printf("event runs at %.0f times real time (target 100)\n", SECONDS / spent);
    printf("%.1f bytes a tile, counting all that the floor and its engine hold (target 32)\n",
           (double)(heap_bytes() - empty) / floor_part_count(floor));
    floor_free(floor);
    engine_free(engine);
    free(store);
    content_free(data);
    return 0;
}
