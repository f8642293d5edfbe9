#include "factory/floor/tile_map.h"
#include "workshop.h"

#define PICK(source, array) (array)[roll(source, 0, COUNT_OF(array) - 1)]

static item_id random_item(dice *source) {
    static const char *const names[] = {"iron_ore",   "iron_ore",     "iron_ore",    "iron_plate",
                                        "iron_plate", "copper_plate", "copper_cable"};
    return item_named(PICK(source, names));
}

static recipe_id random_recipe(dice *source, machine_id type) {
    static const char *const names[] = {"iron_ore", "iron_plate", "gear_wheel", "copper_cable",
                                        "circuit",  "cracking",   "burn_ore"};
    for (;;) {
        recipe_id recipe = content_find_recipe(test_content(), PICK(source, names), NULL);
        if (part_can_run(test_content(), type, recipe)) {
            return recipe;
        }
    }
}

static void randomise_settings(dice *source, factory_part *part) {
    part_kind kind = test_content()->machines[part->type].kind;
    if (part->type == type_named("vat") || part->type == type_named("skep")) {
        const char *name = part->type == type_named("vat") ? "mashing" : "swarming";
        part->recipe = content_find_recipe(test_content(), name, NULL);
    } else if (kind == PART_GATE) {
        part->condition = (part_condition){NO_ID, (int32_t)roll(source, 1, 3), roll(source, 0, 1)};
    } else if (part_kind_has_recipe(kind)) {
        part->recipe =
            kind == PART_MINER || roll(source, 0, 19) ? random_recipe(source, part->type) : NO_ID;
    } else if (kind == PART_PRIORITY_SPLITTER) {
        part->first = (part_side)roll(source, 0, SIDE_COUNT - 1);
        part->filter = roll(source, 0, 2) ? NO_ID : random_item(source);
    } else if (kind == PART_SUPPLY || kind == PART_STATION) {
        part->item = kind == PART_SUPPLY ? random_item(source) : item_named("iron_ore");
        part->optional = kind == PART_SUPPLY && !roll(source, 0, 2);
        part->station = (uint8_t)(kind == PART_STATION ? roll(source, 1, 2) : 0);
        part->condition = (part_condition){.item = NO_ID};
        if (!roll(source, 0, 4)) {
            part->condition = (part_condition){random_item(source), (int32_t)roll(source, 0, 200),
                                               roll(source, 0, 1)};
        }
    } else if (kind == PART_TRAIN) {
        uint8_t first = (uint8_t)roll(source, 1, 2);
        part->stop_count = 2;
        part->schedule[0] = (train_stop){first, false, roll(source, 0, 1)};
        part->schedule[1] = (train_stop){(uint8_t)(3 - first), true, roll(source, 0, 1)};
    }
}

static factory_part part_of_type(dice *source, const char *type, floor_tile tile, part_dir dir) {
    factory_part part = part_make(type_named(type), tile.x, tile.y, dir);
    randomise_settings(source, &part);
    return part;
}

static const char *const belts[] = {"belt",         "belt",      "fast_belt", "express_belt",
                                    "express_belt", "slow_belt", "blur_belt"};
static const char *const fittings[] = {"splitter",
                                       "splitter",
                                       "priority_splitter",
                                       "priority_splitter",
                                       "merger",
                                       "buffer",
                                       "hopper",
                                       "tunnel_in",
                                       "tunnel_out",
                                       "smelter",
                                       "smelter",
                                       "assembler",
                                       "advanced_assembler",
                                       "kiln",
                                       "chest",
                                       "solar",
                                       "generator",
                                       "miner"};

static const char *random_fitting(dice *source, random_plan plan) {
    static const char *const ruled[] = {"sluice",  "sluice", "hopper",
                                        "smelter", "vat",    "tunnel_in"};
    if (plan.ruled && roll(source, 0, 1)) {
        return PICK(source, ruled);
    }
    return fittings[roll(source, 0, COUNT_OF(fittings) - (plan.miners ? 1 : 3))];
}

factory_part random_part(dice *source, random_plan plan, int x, int y) {
    const char *type = roll(source, 0, 1) ? PICK(source, belts) : random_fitting(source, plan);
    return part_of_type(source, type, (floor_tile){x, y}, (part_dir)roll(source, 0, 3));
}

typedef struct {
    dice *source;
    random_plan plan;
    factory_design design;
    tile_map taken;
} random_builder;

static bool place(random_builder *builder, const char *type, floor_tile tile, part_dir dir) {
    factory_part part = part_of_type(builder->source, type, tile, dir);
    const machine_def *shape = &test_content()->machines[part.type];
    for (int i = 0; i < machine_area(shape); i++) {
        floor_tile at = part_covered_tile(shape, &part, i);
        if (MIN(at.x, at.y) < 0 || at.x >= builder->plan.width || at.y >= builder->plan.height ||
            tile_map_get(&builder->taken, at) != NO_ID) {
            return false;
        }
    }
    for (int i = 0; i < machine_area(shape); i++) {
        tile_map_set(&builder->taken, part_covered_tile(shape, &part, i), 0);
    }
    arrput(builder->design.parts, part);
    return true;
}

static void wander(random_builder *builder, floor_tile tile, part_dir dir, int depth) {
    dice *source = builder->source;
    const char *belt = PICK(source, belts);
    int plainness = (int)roll(source, 2, 14);
    for (int steps = (int)roll(source, 3, 40), after_fitting = true; steps > 0; steps--) {
        bool fitting = !after_fitting && !roll(source, 0, plainness);
        const char *type = steps == 1 ? "chest"
                           : fitting  ? random_fitting(source, builder->plan)
                                      : belt;
        if (!fitting && !after_fitting && !roll(source, 0, 5)) {
            dir = part_dir_turned(dir, roll(source, 0, 1) ? 1 : -1);
        }
        if (!place(builder, type, tile, dir)) {
            factory_part *last = &arrlast(builder->design.parts);
            if (!after_fitting && roll(source, 0, 1)) {
                *last = part_make(type_named("chest"), last->x, last->y, last->dir);
            }
            return;
        }
        factory_part part = arrlast(builder->design.parts);
        const machine_def *placed = &test_content()->machines[part.type];
        if (placed->kind == PART_GATE) { // its buffer comes next, or stands empty beside it
            floor_tile ahead = tile_toward(tile, dir);
            bool in_line = roll(source, 0, 2) && place(builder, "hopper", ahead, dir);
            if (!in_line) {
                place(builder, "buffer", tile_toward(tile, part_dir_turned(dir, 1)), dir);
            }
            tile = in_line ? ahead : tile;
        }
        for (int turn = -1; fitting && depth < 2 && turn <= 1; turn += 2) {
            part_dir side = part_dir_turned(dir, turn);
            wander(builder, tile_toward(tile, side), side, depth + 1);
        }
        if (placed->kind == PART_TUNNEL_IN) {
            for (int gap = (int)roll(source, 1, 5); gap > 0; gap--) {
                tile = tile_toward(tile, dir);
            }
            place(builder, "tunnel_out", tile, dir);
        }
        bool forward = dir == DIR_EAST || dir == DIR_SOUTH;
        tile = tile_toward(
            forward && placed->length > 1 ? part_tile(&part, placed->length - 1) : tile, dir);
        belt = fitting && !roll(source, 0, 2) ? PICK(source, belts) : belt;
        after_fitting = fitting;
    }
}

// Along the top: supply, belt, station, train, track, station, and a belt leading south.
static void lay_railway(random_builder *builder) {
    static const char *const row[] = {"supply", "fast_belt", "station", "cart",
                                      "track",  "track",     "track",   "station"};
    for (int x = 0; x < COUNT_OF(row); x++) {
        place(builder, row[x], (floor_tile){x, 0}, DIR_EAST);
    }
    factory_part *parts = builder->design.parts;
    parts[0].item = parts[2].item;
    parts[2].station = parts[3].schedule[0].station;
    parts[7].station = parts[3].schedule[1].station;
    wander(builder, (floor_tile){7, 1}, DIR_SOUTH, 0);
}

// Along the bottom: supply, belt, a smelter with a cooler beside it, and a belt leading on.
static void lay_smeltery(random_builder *builder) {
    static const char *const row[] = {"supply", "fast_belt", "smelter"};
    int y = builder->plan.height - 2;
    for (int x = 0; x < COUNT_OF(row); x++) {
        place(builder, row[x], (floor_tile){x, y}, DIR_EAST);
    }
    builder->design.parts[0].item = item_named("iron_ore");
    place(builder, "fan", (floor_tile){2, y + 1}, DIR_EAST);
    wander(builder, (floor_tile){3, y}, DIR_EAST, 0);
}

factory_design random_design(dice *source, random_plan plan) {
    random_builder builder = {source, plan};
    if (!roll(source, 0, 2)) {
        lay_railway(&builder);
    } else if (plan.ruled) {
        lay_smeltery(&builder);
    }
    for (int chains = plan.width * plan.height / 10; chains > 0; chains--) {
        floor_tile tile = {(int)roll(source, 0, plan.width - 1),
                           (int)roll(source, 0, plan.height - 1)};
        part_dir dir = (part_dir)roll(source, 0, 3);
        if (plan.ruled && plan.miners && !roll(source, 0, 2) &&
            place(&builder, "skep", tile, dir)) {
            part_edge front = part_edge_at(&test_content()->machines[type_named("skep")],
                                           &arrlast(builder.design.parts), 0);
            wander(&builder, tile_toward(front.tile, dir), dir, 0);
        } else if (place(&builder, plan.miners && roll(source, 0, 1) ? "miner" : "supply", tile,
                         dir)) {
            wander(&builder, tile_toward(tile, dir), dir, 0);
        }
    }
    for (int i = 0; plan.ruled && i < plan.width * plan.height; i += (int)roll(source, 1, 3)) {
        place(&builder, roll(source, 0, 2) ? "planter" : "fan",
              (floor_tile){i % plan.width, i / plan.width}, DIR_EAST);
    }
    tile_map_free(&builder.taken);
    return builder.design;
}

floor_edit random_edit(dice *source, random_plan plan, const factory_floor *floor) {
    edit_kind kind = (edit_kind)roll(source, EDIT_BUILD, EDIT_MOVE);
    if (kind == EDIT_BUILD || floor_part_count(floor) == 0) {
        int x = (int)roll(source, 0, plan.width - 1), y = (int)roll(source, 0, plan.height - 1);
        return (floor_edit){EDIT_BUILD, random_part(source, plan, x, y)};
    }
    factory_part part =
        floor_view_part(floor, (int)roll(source, 0, floor_part_count(floor) - 1)).part;
    part.dir = roll(source, 0, 1) ? part.dir : (part_dir)roll(source, 0, 3);
    part.priority = (int8_t)roll(source, -1, 1);
    randomise_settings(source, &part);
    floor_tile from = part_tile(&part, 0);
    if (kind == EDIT_MOVE) {
        part.x += (int)roll(source, -2, 2);
        part.y += (int)roll(source, -2, 2);
    }
    return (floor_edit){kind, part, from};
}

void random_land_fill(random_land *land, dice *source, bool wasteful) {
    static const char *const names[] = {"bubbles", "froth", "floes",  "maze",
                                        "tilt",    "blink", "meadow", "swelter"};
    static const char marks[] = "#_~%";
    const content *data = test_content();
    plot_rules rules = {.ground = land->ground, RANDOM_GROUND_SIDE, RANDOM_GROUND_SIDE};
    for (int i = 0; i < COUNT_OF(names) - (wasteful ? 0 : 2); i++) {
        rule_id rule = content_find_rule(data, names[i], NULL);
        // Sideways leaves little of a random floor standing.
        if (data->rules[rule].kind == RULE_SIDEWAYS ? !roll(source, 0, 4) : roll(source, 0, 2)) {
            plot_add_rule(data, &rules, rule);
        }
    }
    for (int i = 0; i < COUNT_OF(land->ground); i++) {
        char mark = marks[roll(source, 0, 3)];
        rule_kind needed = ground_rule_kind((ground_kind)mark);
        bool suits = needed == RULE_KIND_COUNT || plot_rule_of_kind(data, &rules, needed);
        land->ground[i] = suits && !roll(source, 0, 30) ? mark : (char)GROUND_PAD;
    }
    land->plot = *test_plot();
    land->plot.rules = rules;
}

factory_floor *build_what_fits(factory_engine *engine, const plot_def *plot,
                               const factory_design *design, int power, int64_t tick) {
    factory_floor *floor = floor_new(engine, plot, power, tick);
    part_effect *effects = NEW_ARRAY(part_effect, LENGTH(design->parts));
    floor_preview(floor, design->parts, LENGTH(design->parts), effects);
    floor_edit *edits = NULL;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        // With an end of a tunnel left out, the others might pair under a hedge.
        bool tunnel = part_kinds[test_content()->machines[design->parts[i].type].kind].tunnel;
        if (!effects[i].forbidden && !tunnel) {
            arrput(edits, ((floor_edit){EDIT_BUILD, design->parts[i]}));
        }
    }
    static factory_warehouse unused;
    edit_quote quote;
    assert_true(floor_check_edits(floor, edits, LENGTH(edits), &quote, NULL));
    floor_apply_edits(floor, edits, LENGTH(edits), &unused);
    for (int i = 0; i < LENGTH(design->parts); i++) {
        floor_edit edit = {EDIT_BUILD, design->parts[i]};
        if (part_kinds[test_content()->machines[edit.part.type].kind].tunnel &&
            floor_check_edits(floor, &edit, 1, &quote, NULL)) {
            floor_apply_edits(floor, &edit, 1, &unused);
        }
    }
    arrfree(edits);
    free(effects);
    return floor;
}
