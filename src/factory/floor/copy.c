// Copying a running floor without compiling it again, and without disturbing it.
#include "factory/floor/inside.h"

#define COPY_OF(block, count) memory_copy(block, (size_t)(count) * sizeof *(block))
#define APPEND_ALL(to, from)                 \
    for (int i = 0; i < LENGTH(from); i++) { \
        arrput(to, (from)[i]);               \
    }

static void copy_line(floor_line *line, const factory_engine *from, factory_engine *to) {
    const layout_sizes *size = &line->layout->size;
    line->memory = COPY_OF(line->memory, size->memory_bytes + size->tap_count);
    if (to == from) {
        line->layout->users++;
        return;
    }
    line_leave_cache(line);
    line->layout = layout_share(&to->layouts, line->layout);
    engine_reserve(to, line->layout);
}

static floor_train copy_train(const floor_train *train) {
    floor_train copy = *train;
    for (int leg = 0; leg < COUNT_OF(copy.legs); leg++) {
        copy.legs[leg] = NULL;
        APPEND_ALL(copy.legs[leg], train->legs[leg])
    }
    return copy;
}

factory_floor *floor_copy(const factory_floor *floor, factory_engine *engine) {
    assert(!floor->tallies);
    factory_floor *copy = COPY_OF(floor, 1);
    copy->engine = engine;
    copy->site = NULL;
    copy->outbox = memory_copy(
        floor->outbox, sizeof *floor->outbox + (size_t)floor->data->item_count * sizeof(int64_t));
    if (floor->parts) {
        copy->parts = COPY_OF(floor->parts, floor->part_count);
        copy->by_position = COPY_OF(floor->by_position, floor->part_count);
        copy->lines = COPY_OF(floor->lines, floor->line_count);
    }
    if (floor->effects) {
        copy->effects = COPY_OF(floor->effects, floor->part_count);
    }
    for (int i = 0; i < copy->line_count; i++) {
        copy_line(&copy->lines[i], floor->engine, engine);
    }
    copy->records = NULL;
    copy->stations = NULL;
    copy->trains = NULL;
    APPEND_ALL(copy->records, floor->records)
    APPEND_ALL(copy->stations, floor->stations)
    for (int i = 0; i < LENGTH(floor->trains); i++) {
        arrput(copy->trains, copy_train(&floor->trains[i]));
    }
    arrput(engine->floors, copy);
    return copy;
}
