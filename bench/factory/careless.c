// Rows that are starved or choked, as careless players build them, and so are slow to repeat.
// Each is run alone for 30 days from a cold cache. Usage: bench_factory_careless [ROW]
#include "builder.h"

enum { DAYS = 30, SHIFTS_PER_HOUR = TICKS_PER_HOUR / SHIFT_TICKS, GIVE_UP_MS = 1500 };

// Machines below a chain of splitters, whose goods are gathered on a belt that runs `way`.
static void lay_fed_row(builder *site, int y, const char *type, const char *recipe, int count,
                        part_dir way) {
    for (int x = 2; x < 2 + count; x++) {
        lay(site, "splitter", x, y, DIR_EAST, NULL);
        machine_id machine = lay(site, type, x, y + 1, DIR_SOUTH, recipe)->type;
        for (int below = 1 + site->data->machines[machine].length; below < 4; below++) {
            lay(site, "belt", x, y + below, DIR_SOUTH, NULL);
        }
        lay(site, "fast_belt", x, y + 4, way, NULL);
    }
}

static void lay_source(builder *site, int y, const char *type, const char *goods,
                       const char *belt) {
    lay(site, type, 0, y, DIR_EAST, goods);
    lay_belts(site, belt, 1, y, 1);
}

static void lay_smelters(builder *site, int count) {
    lay_source(site, 0, "drill", "iron_ore", "fast_belt");
    lay_fed_row(site, 0, "smelter", "iron_plate", count, DIR_EAST);
    lay(site, "chest", count + 2, 4, DIR_EAST, NULL);
}

static void lay_doubling_back(builder *site, int count) {
    lay_source(site, 0, "miner", "iron_ore", "belt");
    lay_fed_row(site, 0, "smelter", "iron_plate", count, DIR_WEST);
    lay(site, "chest", 1, 4, DIR_WEST, NULL);
}

// Each assembler waits a long time with one plate of its two.
static void lay_gears(builder *site, int count) {
    lay_source(site, 0, "supply", "iron_plate", "belt");
    lay_fed_row(site, 0, "assembler", "gear_wheel", count, DIR_EAST);
    lay(site, "chest", count + 2, 4, DIR_EAST, NULL);
}

// It counts in threes.
static void lay_both_sides(builder *site, int count) {
    lay_smelters(site, count);
    for (int x = 2; x < 2 + count; x++) {
        lay(site, "smelter", x, -1, DIR_NORTH, "iron_plate");
        lay(site, "belt", x, -2, DIR_NORTH, NULL);
        lay_belts(site, "belt", x, -3, 1);
    }
    lay(site, "chest", count + 2, -3, DIR_EAST, NULL);
}

// Too many machines for one belt, so the first of them seldom get a turn.
static void lay_mergers(builder *site, int count) {
    for (int x = 0; x < count; x++) {
        lay(site, "drill", x, -1, DIR_SOUTH, "iron_ore");
        lay(site, "belt", x, 0, DIR_SOUTH, NULL);
        lay(site, "merger", x, 1, DIR_EAST, NULL);
    }
    lay_belts(site, "belt", count, 1, 3);
    lay(site, "chest", count + 3, 1, DIR_EAST, NULL);
}

// Cable comes along one chain, and iron along another.
static void lay_circuits_with(builder *site, int count, bool iron_is_short) {
    lay_source(site, 0, "supply", "copper_cable", "belt");
    if (iron_is_short) { // in just the right ratio
        lay(site, "miner", -2, 3, DIR_EAST, "iron_ore");
        lay_belts(site, "belt", -1, 3, 1);
        lay_source(site, 3, "smelter", "iron_plate", "belt");
    } else {
        lay_source(site, 3, "supply", "iron_plate", "belt");
    }
    for (int i = 0, x = 2; i < count; i++, x += 3) {
        for (int y = 0; y <= 3; y += 3) {
            lay(site, "splitter", x, y, DIR_EAST, NULL);
            lay_belts(site, "belt", x + 1, y, i < count - 1 ? 2 : 0);
        }
        lay(site, "assembler", x, 1, DIR_SOUTH, "circuit");
        lay(site, "belt", x + 1, 1, DIR_EAST, NULL);
        lay(site, "chest", x + 2, 1, DIR_EAST, NULL);
    }
}

static void lay_circuits(builder *site, int count) {
    lay_circuits_with(site, count, false);
}

static void lay_balanced(builder *site, int count) {
    lay_circuits_with(site, count, true);
}

// Rows of differing lengths and speeds, which all end on one belt.
static void lay_joined(builder *site, int count) {
    enum { SPINE = 40, PITCH = 6 };
    for (int row = 0, y = 0; row < count; row++, y += PITCH) {
        int length = roll(site, 16, 32);
        lay_source(site, y, row % 2 ? "drill" : "miner", "iron_ore", "fast_belt");
        lay_fed_row(site, y, "smelter", "iron_plate", length, DIR_EAST);
        lay_belts(site, "fast_belt", length + 2, y + 4, SPINE - length - 2);
        for (int i = 0; i < PITCH; i++) {
            lay(site, "express_belt", SPINE, y + i, DIR_SOUTH, NULL);
        }
    }
    lay(site, "chest", SPINE, count * PITCH, DIR_SOUTH, NULL);
}

// A row's plates feed a second row.
static void lay_two_stages(builder *site, int count) {
    lay_source(site, 0, "miner", "iron_ore", "belt");
    lay_fed_row(site, 0, "smelter", "iron_plate", count, DIR_WEST);
    for (int y = 4; y < 6; y++) {
        lay(site, "belt", 1, y, DIR_SOUTH, NULL);
    }
    lay_belts(site, "belt", 1, 6, 1);
    lay_fed_row(site, 6, "assembler", "gear_wheel", count, DIR_EAST);
    lay(site, "chest", count + 2, 10, DIR_EAST, NULL);
}

// Any machine at any spacing, on belts of any speed, with a second supply joining half-way.
static void lay_jumble(builder *site, int count) {
    static const char *const belts[] = {"belt", "fast_belt", "express_belt"};
    lay_source(site, 0, "supply", "iron_plate", "belt");
    int x = 2;
    for (int i = 0; i < count; i++) {
        lay(site, "splitter", x, 0, DIR_EAST, NULL);
        lay(site, roll(site, 0, 2) ? "assembler" : "advanced_assembler", x, 1, DIR_SOUTH,
            "gear_wheel");
        lay(site, belts[roll(site, 0, 2)], x, 3, DIR_SOUTH, NULL);
        int gap = roll(site, i == count / 2, 3);
        lay_belts(site, belts[roll(site, 0, 2)], x + 1, 0, gap);
        lay_belts(site, belts[roll(site, 0, 2)], x, 4, gap + 1);
        if (i == count / 2) {
            lay(site, "miner", x + 1, -4, DIR_SOUTH, "iron_ore");
            lay(site, "belt", x + 1, -3, DIR_SOUTH, NULL);
            lay(site, "smelter", x + 1, -2, DIR_SOUTH, "iron_plate");
            lay(site, "belt", x + 1, -1, DIR_SOUTH, NULL);
        }
        x += gap + 1;
    }
    lay(site, "chest", x, 4, DIR_EAST, NULL);
}

// Lines of every length, so that they share nothing in the cache.
static void lay_many(builder *site, int count) {
    for (int row = 0, y = 0; row < count; row++, y += 6) {
        lay_source(site, y, "drill", "iron_ore", "fast_belt");
        lay_fed_row(site, y, "smelter", "iron_plate", 12 + row, DIR_EAST);
        lay(site, "chest", 14 + row, y + 4, DIR_EAST, NULL);
    }
}

static const struct {
    const char *name;
    void (*lay)(builder *site, int count);
    int counts[3];
} rows[] = {{"smelters", lay_smelters, {16, 24, 100}},
            {"doubling_back", lay_doubling_back, {24}},
            {"gears", lay_gears, {24, 60}},
            {"both_sides", lay_both_sides, {24}},
            {"mergers", lay_mergers, {24}},
            {"circuits", lay_circuits, {24}},
            {"balanced", lay_balanced, {24}},
            {"two_stages", lay_two_stages, {24}},
            {"joined", lay_joined, {2, 4}},
            {"jumble", lay_jumble, {20, 30, 50}},
            {"many", lay_many, {20}}};

// In nanoseconds for a shift.
static double time_row(const content *data, int row, int count, engine_kind kind, int hours) {
    factory_engine *engine = engine_new(data, kind, ENGINE_CACHE_BYTES);
    factory_floor *floor = floor_new(engine, NULL, INT32_MAX, 0);
    factory_warehouse *store = NEW(factory_warehouse);
    store->stock[content_find_item(data, "iron_plate", NULL)] = INT32_MAX;
    store->stock[content_find_item(data, "copper_cable", NULL)] = INT32_MAX;
    builder site = {data};
    rows[row].lay(&site, count);
    build(&site, floor, store);
    double start = cpu_seconds();
    int hour = 0;
    for (; hour < hours && 1000 * (cpu_seconds() - start) < GIVE_UP_MS; hour++) {
        floor_advance(&floor, 1, store, floor_tick(floor) + TICKS_PER_HOUR);
    }
    double each = 1e9 * (cpu_seconds() - start) / hour / SHIFTS_PER_HOUR;
    engine_cache_use cache = engine_cache_report(engine);
    int64_t delivered = 0;
    for (item_id item = 0; item < data->item_count; item++) {
        delivered += store->delivered[item];
    }
    assert(delivered > 0);
    if (kind == ENGINE_FAST) {
        printf("%-14s %3d: %4" PRId64 " a minute; %4.1f days, %5" PRId64
               " misses, %3zu MB, %6.0f ns a shift",
               rows[row].name, count, delivered / hour / 60, hour / 24.0, cache.misses,
               cache.peak_bytes >> 20, each);
    }
    floor_free(floor);
    engine_free(engine);
    free(store);
    return each;
}

int main(int argc, char **argv) {
    content *data = load_content();
    printf("A run is cut short at %d ms.\n", GIVE_UP_MS);
    for (int row = 0; row < COUNT_OF(rows); row++) {
        bool wanted = argc == 1 || text_equal(argv[1], rows[row].name);
        for (int i = 0; wanted && i < COUNT_OF(rows[row].counts) && rows[row].counts[i]; i++) {
            double fast = time_row(data, row, rows[row].counts[i], ENGINE_FAST, 24 * DAYS);
            double event = time_row(data, row, rows[row].counts[i], ENGINE_EVENT, 3);
            printf("; %4.0f times event's speed\n", event / fast);
            fflush(stdout);
        }
    }
    content_free(data);
    return 0;
}
