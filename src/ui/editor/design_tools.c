#include "ui/editor/design_tools.h"

#include "base/memory.h"

ui_rect part_bounds(const content *data, const factory_part *part) {
    floor_tile far = part_tile(part, data->machines[part->type].length - 1);
    return (ui_rect){part->x, part->y, far.x - part->x + 1, far.y - part->y + 1};
}

ui_rect design_bounds(const content *data, const factory_design *design) {
    ui_rect all = {0};
    for (int i = 0; i < LENGTH(design->parts); i++) {
        ui_rect box = part_bounds(data, &design->parts[i]);
        all = i ? all : box;
        ui_point low = {MIN(all.x, box.x), MIN(all.y, box.y)};
        all = (ui_rect){low.x, low.y, MAX(all.x + all.width, box.x + box.width) - low.x,
                        MAX(all.y + all.height, box.y + box.height) - low.y};
    }
    return all;
}

factory_design design_copy(const factory_design *design) {
    factory_design copy = *design;
    copy.parts = NULL;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        arrput(copy.parts, design->parts[i]);
    }
    return copy;
}

void design_move_to_origin(const content *data, factory_design *design) {
    ui_rect bounds = design_bounds(data, design);
    for (int i = 0; i < LENGTH(design->parts); i++) {
        design->parts[i].x -= bounds.x;
        design->parts[i].y -= bounds.y;
    }
}

void design_flip(const content *data, factory_design *design) {
    static const part_dir dirs[DIR_COUNT] = {DIR_WEST, DIR_SOUTH, DIR_EAST, DIR_NORTH};
    static const part_side sides[SIDE_COUNT] = {SIDE_FRONT, SIDE_RIGHT, SIDE_LEFT};
    for (int i = 0; i < LENGTH(design->parts); i++) {
        factory_part *part = &design->parts[i];
        part->x = -part_tile(part, data->machines[part->type].length - 1).x;
        part->dir = dirs[part->dir];
        part->first = sides[part->first];
    }
}

bool part_equal(const factory_part *a, const factory_part *b) {
    return a->x == b->x && a->y == b->y && a->dir == b->dir && part_same_settings(a, b);
}

static bool caps_equal(const design_caps *a, const design_caps *b) {
    return a->power_capped == b->power_capped && a->power == b->power &&
           a->supply_count == b->supply_count &&
           !memcmp(a->supplies, b->supplies, (size_t)a->supply_count * sizeof(item_count));
}

bool design_equal(const factory_design *a, const factory_design *b) {
    bool equal = LENGTH(a->parts) == LENGTH(b->parts) && caps_equal(&a->caps, &b->caps);
    for (int i = 0; equal && i < LENGTH(a->parts); i++) {
        equal = part_equal(&a->parts[i], &b->parts[i]);
    }
    return equal;
}
