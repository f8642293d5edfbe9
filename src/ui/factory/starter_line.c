#include "ui/factory/starter_line.h"

#include "base/memory.h"
#include "base/text.h"

enum { PLENTY = 200 };

static machine_id cheapest(const content *data, part_kind kind) {
    machine_id found = NO_ID;
    for (machine_id id = 0; id < data->machine_count; id++) {
        if (data->machines[id].kind == kind &&
            (found == NO_ID || data->machines[id].cost < data->machines[found].cost)) {
            found = id;
        }
    }
    return found;
}

factory_design starter_line(const content *data, recipe_id recipe, bool feeder) {
    const recipe_def *def = &data->recipes[recipe];
    int length = data->machines[def->machine].length;
    int y = def->input_count > 1 ? 2 : 0;
    const struct {
        floor_tile supply;
        part_dir dir;
    } feeds[CONTENT_MAX_RECIPE_ITEMS] = {
        {{0, y}, DIR_EAST}, {{2, 0}, DIR_SOUTH}, {{2, 4}, DIR_NORTH}, {{3, 0}, DIR_SOUTH}};
    machine_id belt = cheapest(data, PART_BELT);
    factory_design line = {0};
    text_copy(line.name, sizeof line.name, data->items[def->outputs[0].item].title);

    for (int i = 0; i < def->input_count; i++) {
        floor_tile at = feeds[i].supply, next = tile_toward(at, feeds[i].dir);
        factory_part supply = part_make(cheapest(data, PART_SUPPLY), at.x, at.y, feeds[i].dir);
        supply.item = def->inputs[i].item;
        if (feeder) {
            supply.condition = (part_condition){def->outputs[0].item, PLENTY};
        }
        arrput(line.parts, supply);
        arrput(line.parts, part_make(belt, next.x, next.y, feeds[i].dir));
    }
    factory_part machine = part_make(def->machine, 2, y, DIR_EAST);
    machine.recipe = recipe;
    arrput(line.parts, machine);
    arrput(line.parts, part_make(belt, 2 + length, y, DIR_EAST));
    arrput(line.parts, part_make(cheapest(data, PART_CHEST), 3 + length, y, DIR_EAST));
    return line;
}
