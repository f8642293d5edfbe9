#include "factory/floor/inside.h"

#include "base/array.h"

factory_floor *floor_new(factory_engine *engine, const plot_def *plot, int free_power,
                         int64_t tick) {
    assert(tick >= 0);
    factory_floor *floor = NEW(factory_floor);
    floor->engine = engine;
    floor->data = engine->data;
    floor->plot = plot;
    floor->rules = plot ? plot->rules : (plot_rules){0};
    floor->free_power = free_power;
    floor->tick = tick;
    floor->outbox = memory_zeroed(1, sizeof *floor->outbox +
                                         (size_t)engine->data->item_count * sizeof(int64_t));
    arrput(engine->floors, floor);
    return floor;
}

void floor_set_free_power(factory_floor *floor, int free_power) {
    if (free_power != floor->free_power) {
        floor_leave_site(floor);
    }
    floor->free_power = free_power;
}

void floor_release_parts(factory_floor *floor) {
    floor_leave_site(floor);
    for (int i = 0; i < floor->line_count; i++) {
        layout_release(&floor->engine->layouts, floor->lines[i].layout);
        free(floor->lines[i].memory);
    }
    for (int i = 0; i < LENGTH(floor->trains); i++) {
        for (int leg = 0; leg < COUNT_OF(floor->trains[i].legs); leg++) {
            arrfree(floor->trains[i].legs[leg]);
        }
    }
    free(floor->parts);
    free(floor->by_position);
    free(floor->effects);
    free(floor->lines);
    arrfree(floor->records);
    arrfree(floor->stations);
    arrfree(floor->trains);
}

void floor_free(factory_floor *floor) {
    if (!floor) {
        return;
    }
    factory_floor **floors = floor->engine->floors;
    int index = LENGTH(floors) - 1;
    while (floors[index] != floor) {
        index--;
    }
    arrdelswap(floors, index);
    floor_release_parts(floor);
    if (!LENGTH(floors)) { // its layouts have gone too, so nothing could find what is cached
        cache_clear(&floor->engine->cache);
    }
    free(floor->outbox);
    free(floor);
}

int64_t floor_tick(const factory_floor *floor) {
    return floor->tick;
}

factory_part floor_part(const factory_floor *floor, int stored) {
    factory_part part = *floor_settings(floor, stored);
    part.x = floor->parts[stored].x;
    part.y = floor->parts[stored].y;
    part.dir = (part_dir)floor->parts[stored].dir;
    return part;
}

int floor_line_of(const factory_floor *floor, int stored) {
    if (stored >= floor->parts_in_lines) {
        return NO_ID;
    }
    return BISECT(i, floor->line_count - 1, floor->lines[i + 1].first_part <= stored);
}

static int compare_stations(const void *a, const void *b) {
    return ((const floor_station *)a)->part - ((const floor_station *)b)->part;
}

floor_station *floor_station_of(const factory_floor *floor, int stored) {
    floor_station wanted = {.part = stored};
    assert(floor->stations);
    floor_station *station = bsearch(&wanted, floor->stations, arrlenu(floor->stations),
                                     sizeof wanted, compare_stations);
    assert(station);
    return station;
}

money floor_refund(const factory_floor *floor, money paid, int64_t built) {
    const factory_rules *rules = &floor->data->factory;
    bool undone = floor->tick - built <= (int64_t)rules->undo_seconds * TICKS_PER_SECOND;
    return undone ? paid : money_scale_down(paid, rules->refund_percent, 100);
}

int floor_count_recipe(const factory_floor *floor, recipe_id recipe) {
    int count = 0;
    for (int i = 0; i < floor->part_count; i++) {
        count += floor->records[floor->parts[i].record].settings.recipe == recipe;
    }
    return count;
}

money floor_paid(const factory_floor *floor) {
    money paid = 0;
    for (int i = 0; i < floor->part_count; i++) {
        paid = money_add(paid, floor->records[floor->parts[i].record].paid);
    }
    return paid;
}
