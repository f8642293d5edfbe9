#include "art/export/ground_plan.h"

#include "base/memory.h"

enum { LONGEST_GAP = 24, SHORTENED_GAP = 6, COORDINATES = 2 * PART_MAX_COORDINATE + 64 };

// `used` is indexed from -PART_MAX_COORDINATE.
static plan_axis axis_of(const bool *used, bool *shortened) {
    plan_axis axis = {0};
    int last = NO_ID, place = 0;
    for (int i = 0; i < COORDINATES; i++) {
        if (!used[i]) {
            continue;
        }
        if (last == NO_ID) {
            axis.first = i - PART_MAX_COORDINATE;
            last = i - 1;
        }
        int gap = i - last - 1;
        int kept = gap > LONGEST_GAP ? SHORTENED_GAP : gap;
        for (int step = 0; step < gap; step++) {
            arrput(axis.places, place + step * kept / gap);
        }
        *shortened |= kept < gap;
        place += kept;
        arrput(axis.places, place++);
        last = i;
    }
    arrput(axis.places, place);
    return axis;
}

ground_plan ground_plan_of(const content *data, const factory_design *design) {
    bool *columns = NEW_ARRAY(bool, COORDINATES), *rows = NEW_ARRAY(bool, COORDINATES);
    for (int i = 0; i < LENGTH(design->parts); i++) {
        const factory_part *part = &design->parts[i];
        const machine_def *type = &data->machines[part->type];
        for (int n = 0; n < machine_area(type); n++) {
            floor_tile tile = part_covered_tile(type, part, n);
            columns[MIN(tile.x + PART_MAX_COORDINATE, COORDINATES - 1)] = true;
            rows[MIN(tile.y + PART_MAX_COORDINATE, COORDINATES - 1)] = true;
        }
    }
    const plot_rules *rules = &design->caps.rules;
    if (rules->ground) {
        memset(&columns[PART_MAX_COORDINATE], true, (size_t)rules->width);
        memset(&rows[PART_MAX_COORDINATE], true, (size_t)rules->height);
    }
    ground_plan plan = {0};
    plan.across = axis_of(columns, &plan.shortened);
    plan.down = axis_of(rows, &plan.shortened);
    plan.size = (ui_point){arrlast(plan.across.places), arrlast(plan.down.places)};
    free(columns);
    free(rows);
    return plan;
}

void ground_plan_free(ground_plan *plan) {
    arrfree(plan->across.places);
    arrfree(plan->down.places);
}

static int place_on(const plan_axis *axis, int coordinate) {
    int index = coordinate - axis->first;
    int within = CLAMP_TO(index, 0, LENGTH(axis->places) - 1);
    return axis->places[within] + index - within;
}

ui_point ground_plan_place(const ground_plan *plan, int x, int y) {
    return (ui_point){place_on(&plan->across, x), place_on(&plan->down, y)};
}
