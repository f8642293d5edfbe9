#include "factory/part.h"

factory_part part_make(machine_id type, int x, int y, part_dir dir) {
    return (factory_part){.type = type,
                          .x = x,
                          .y = y,
                          .dir = dir,
                          .recipe = NO_ID,
                          .item = NO_ID,
                          .filter = NO_ID,
                          .condition.item = NO_ID};
}

const char *part_dir_name(part_dir dir) {
    static const char *const names[] = {"east", "south", "west", "north"};
    return names[dir];
}

const char *part_side_name(part_side side) {
    static const char *const names[] = {"front", "left", "right"};
    return names[side];
}

part_dir part_dir_turned(part_dir dir, int quarters_clockwise) {
    return (part_dir)(((int)dir + quarters_clockwise) & 3);
}

part_dir part_side_dir(part_dir facing, part_side side) {
    return part_dir_turned(facing, (side == SIDE_RIGHT) - (side == SIDE_LEFT));
}

floor_tile tile_toward(floor_tile from, part_dir dir) {
    return (floor_tile){from.x + (dir == DIR_EAST) - (dir == DIR_WEST),
                        from.y + (dir == DIR_SOUTH) - (dir == DIR_NORTH)};
}

floor_tile part_dir_step(part_dir dir) {
    return tile_toward((floor_tile){0}, dir);
}

part_dir tile_direction(floor_tile from, floor_tile to) {
    if (from.x != to.x) {
        return from.x < to.x ? DIR_EAST : DIR_WEST;
    }
    return from.y < to.y ? DIR_SOUTH : DIR_NORTH;
}

static bool takes(part_facing taker, part_dir heading) {
    static const unsigned by_turn[DIR_COUNT] = {TAKES_BEHIND, TAKES_SIDES, TAKES_AHEAD,
                                                TAKES_SIDES};
    return part_kinds[taker.kind].takes & by_turn[part_dir_turned(heading, -(int)taker.dir)];
}

bool part_gives_to(part_facing giver, part_facing taker, part_dir heading) {
    switch (part_kinds[giver.kind].gives) {
    case GIVES_AHEAD:
        return heading == giver.dir && takes(taker, heading);
    case GIVES_THREE_WAYS:
        return heading != part_dir_turned(giver.dir, 2) && takes(taker, heading);
    case GIVES_TO_CARRIERS:
        return heading == taker.dir && part_kind_carries(taker.kind) && takes(taker, heading);
    case GIVES_UNDERGROUND:
    case GIVES_NOTHING:
        break;
    }
    return false;
}

static floor_tile tile_within(const factory_part *part, int along, int across) {
    bool level = part->dir == DIR_EAST || part->dir == DIR_WEST;
    return (floor_tile){part->x + (level ? along : across), part->y + (level ? across : along)};
}

floor_tile part_tile(const factory_part *part, int index) {
    return tile_within(part, index, 0);
}

floor_tile part_covered_tile(const machine_def *type, const factory_part *part, int index) {
    return index < type->length ? tile_within(part, index, 0)
                                : tile_within(part, index % type->length, index / type->length);
}

floor_tile part_far_tile(const content *data, const factory_part *part) {
    const machine_def *type = &data->machines[part->type];
    return tile_within(part, type->length - 1, type->width - 1);
}

bool part_covers(const content *data, const factory_part *part, floor_tile tile) {
    floor_tile far = part_far_tile(data, part);
    return tile.x >= part->x && tile.x <= far.x && tile.y >= part->y && tile.y <= far.y;
}

grid_rect part_bounds(const content *data, const factory_part *part) {
    floor_tile far = part_far_tile(data, part);
    return (grid_rect){part->x, part->y, far.x - part->x + 1, far.y - part->y + 1};
}

part_edge part_edge_at(const machine_def *type, const factory_part *part, int index) {
    int length = type->length, width = type->width;
    // The second half of the way round is the first half of a part that faces the other way.
    bool behind = index >= length + width;
    part_dir facing = part_dir_turned(part->dir, 2 * behind);
    int step = index - behind * (length + width);
    int from_back = step < width ? length - 1 : length - 1 - (step - width);
    int from_left = MIN(step, width - 1);
    int along = facing == DIR_EAST || facing == DIR_SOUTH ? from_back : length - 1 - from_back;
    int across = facing == DIR_EAST || facing == DIR_NORTH ? from_left : width - 1 - from_left;
    return (part_edge){tile_within(part, along, across), part_dir_turned(facing, step >= width)};
}

bool part_can_run(const content *data, machine_id type, recipe_id recipe) {
    machine_id owner = data->recipes[recipe].machine;
    return owner == type || owner == data->machines[type].runs;
}

void part_fill_defaults(const content *data, factory_part *part) {
    enum { USUAL_LEVEL = 50 };
    if (data->machines[part->type].kind == PART_GATE && !part->condition.over &&
        !part->condition.amount) {
        part->condition.amount = USUAL_LEVEL; // "under 0" would never open
    }
    bool burns = data->machines[part->type].kind == PART_GENERATOR;
    for (recipe_id recipe = 0; burns && part->recipe == NO_ID && recipe < data->recipe_count;
         recipe++) {
        part->recipe = part_can_run(data, part->type, recipe) ? recipe : NO_ID;
    }
}

int part_craft_ticks(const content *data, machine_id type, recipe_id recipe) {
    const machine_def *machine = &data->machines[type];
    return (int)((int64_t)data->recipes[recipe].ticks * machine->speed_denominator /
                 machine->speed_numerator);
}

int part_power_draw(const machine_def *type) {
    return part_kinds[type->kind].gives_power ? -type->power : type->power;
}

bool part_equal(const factory_part *a, const factory_part *b) {
    return a->x == b->x && a->y == b->y && a->dir == b->dir && part_same_settings(a, b);
}

bool part_same_settings(const factory_part *a, const factory_part *b) {
    return a->type == b->type && a->recipe == b->recipe && a->item == b->item &&
           a->filter == b->filter && a->first == b->first &&
           a->condition.item == b->condition.item && a->condition.amount == b->condition.amount &&
           a->condition.over == b->condition.over && a->optional == b->optional &&
           a->priority == b->priority && a->station == b->station && part_same_schedule(a, b);
}

bool part_same_schedule(const factory_part *a, const factory_part *b) {
    return a->stop_count == b->stop_count &&
           !memcmp(a->schedule, b->schedule, a->stop_count * sizeof(train_stop));
}

static bool is_id(int id, int count) {
    return id >= NO_ID && id < count;
}

static bool check_ranges(const content *data, const factory_part *part, reason *why) {
    if (part->type == NO_ID || !is_id(part->type, data->machine_count) ||
        !is_id(part->recipe, data->recipe_count) || !is_id(part->item, data->item_count) ||
        !is_id(part->filter, data->item_count) || !is_id(part->condition.item, data->item_count) ||
        (unsigned)part->dir >= DIR_COUNT || (unsigned)part->first >= SIDE_COUNT) {
        return REFUSE(why, "It names a type, recipe, item or direction that does not exist.");
    }
    if (MIN(part->x, part->y) < -PART_MAX_COORDINATE ||
        MAX(part->x, part->y) > PART_MAX_COORDINATE) {
        return REFUSE(why, "x and y must be from -%d to %d.", PART_MAX_COORDINATE,
                      PART_MAX_COORDINATE);
    }
    if (abs(part->priority) > PART_MAX_PRIORITY) {
        return REFUSE(why, "A priority is from -%d to %d.", PART_MAX_PRIORITY, PART_MAX_PRIORITY);
    }
    if (part->condition.amount < 0 || part->condition.amount > CONTENT_MAX_QUANTITY) {
        return REFUSE(why, "A condition's amount is from 0 to %" PRId64 ".", CONTENT_MAX_QUANTITY);
    }
    if (part->stop_count > PART_MAX_STOPS) {
        return REFUSE(why, "A schedule has at most %d stops.", PART_MAX_STOPS);
    }
    bool numbered = part->station <= PART_MAX_STATION;
    for (int i = 0; i < part->stop_count; i++) {
        numbered &= part->schedule[i].station >= 1 && part->schedule[i].station <= PART_MAX_STATION;
    }
    return numbered || REFUSE(why, "Stations are numbered from 1 to %d.", PART_MAX_STATION);
}

// The first setting that it has and its kind does not, or NULL.
static const char *stray_setting(const factory_part *part, part_kind kind) {
    const struct {
        const char *name;
        bool set;
        unsigned trait;
    } settings[] = {
        {"recipe", part->recipe != NO_ID, HAS_RECIPE},
        {"item", part->item != NO_ID, HAS_ITEM},
        {"condition", part->condition.item != NO_ID, HAS_CONDITION},
        {"condition", part_has_level(part), HAS_LEVEL},
        {"filter", part->filter != NO_ID, HAS_FILTER},
        {"first", part->first != SIDE_FRONT, HAS_FIRST_SIDE},
        {"optional", part->optional, HAS_OPTIONAL},
        {"station", part->station != 0, HAS_NUMBER},
        {"schedule", part->stop_count != 0, HAS_SCHEDULE},
    };
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (settings[i].set && !(part_kinds[kind].settings & settings[i].trait)) {
            return settings[i].name;
        }
    }
    return NULL;
}

bool part_check(const content *data, const factory_part *part, reason *why) {
    if (!check_ranges(data, part, why)) {
        return false;
    }
    const machine_def *type = &data->machines[part->type];
    const char *stray = stray_setting(part, type->kind);
    if (type->kind == PART_GATE && part->condition.item != NO_ID) {
        return REFUSE(why, "A gate's condition has no \"item\": it counts the buffer beside it.");
    }
    if (stray) {
        return REFUSE(why, "%s has no \"%s\" setting.", type->title, stray);
    }
    if (part->recipe != NO_ID && !part_can_run(data, part->type, part->recipe)) {
        const recipe_def *recipe = &data->recipes[part->recipe];
        return REFUSE(why, "%s can't run the recipe %s, which is for the %s.", type->title,
                      recipe->name, data->machines[recipe->machine].name);
    }
    return true;
}

item_id plot_deposit_at(const plot_def *plot, int x, int y) {
    for (int i = 0; plot && i < plot->deposit_count; i++) {
        const deposit_def *deposit = &plot->deposits[i];
        if (x >= deposit->x && x < deposit->x + deposit->width && y >= deposit->y &&
            y < deposit->y + deposit->height) {
            return deposit->item;
        }
    }
    return NO_ID;
}

bool part_within_plot(const content *data, const plot_def *plot, const factory_part *part,
                      reason *why) {
    const machine_def *type = &data->machines[part->type];
    for (int i = 0; plot && i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        if (MIN(tile.x, tile.y) < 0 || tile.x >= plot->width || tile.y >= plot->height) {
            return REFUSE(why, "%d,%d is off the plot, which is %d by %d.", tile.x, tile.y,
                          plot->width, plot->height);
        }
    }
    return true;
}

bool part_fit_miner(const content *data, const plot_def *plot, factory_part *part, reason *why) {
    const machine_def *type = &data->machines[part->type];
    if (part_kinds[type->kind].ground != ON_DEPOSIT) {
        return true;
    }
    item_id ore = plot_deposit_at(plot, part->x, part->y);
    for (int i = 0; plot && i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        item_id under = plot_deposit_at(plot, tile.x, tile.y);
        if (under == NO_ID || under != ore) {
            return REFUSE(why, "A miner needs a deposit under it, and %d,%d has %s.", tile.x,
                          tile.y, under == NO_ID ? "none" : "another");
        }
    }
    for (recipe_id recipe = 0; recipe < data->recipe_count; recipe++) {
        if ((part->recipe == NO_ID || part->recipe == recipe) &&
            part_can_run(data, part->type, recipe) &&
            (!plot || data->recipes[recipe].outputs[0].item == ore)) {
            part->recipe = recipe;
            return true;
        }
    }
    if (!plot) {
        return true;
    }
    return REFUSE(why, "The deposit at %d,%d is %s, which that miner %s.", part->x, part->y,
                  data->items[ore].title,
                  part->recipe == NO_ID ? "can't dig" : "is not set to dig");
}
