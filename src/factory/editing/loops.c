#include "factory/editing/loops.h"

static bool is_among(const item_count *goods, int count, item_id item) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= goods[i].item == item;
    }
    return found;
}

// Whether a machine here makes the seed out of the crop, or the crop's own recipe gives it back.
static bool comes_round(const content *data, const factory_floor *floor, const recipe_def *grown,
                        item_id seed) {
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        const recipe_def *recipe = &data->recipes[id];
        if (is_among(recipe->outputs, recipe->output_count, seed) &&
            (recipe == grown ||
             is_among(recipe->inputs, recipe->input_count, grown->outputs[0].item)) &&
            floor_count_recipe(floor, id)) {
            return true;
        }
    }
    return false;
}

// What a machine has taken in and will not turn into seed is lost to the loop.
static int64_t count_swallowed(const content *data, const factory_floor *floor, item_id crop,
                               item_id seed) {
    int64_t count = 0;
    for (int index = 0; index < floor_part_count(floor); index++) {
        part_view view = floor_view_part(floor, index);
        const recipe_def *recipe =
            view.part.recipe == NO_ID ? NULL : &data->recipes[view.part.recipe];
        for (int i = 0; recipe && !is_among(recipe->outputs, recipe->output_count, seed) &&
                        i < view.input_count;
             i++) {
            count += view.inputs[i].item == crop ? view.inputs[i].count : 0;
        }
    }
    return count;
}

static item_id lost_seed(const content *data, const factory_floor *floor, const recipe_def *grown) {
    int64_t counts[CONTENT_MAX_ITEMS] = {0};
    floor_count_items(floor, counts);
    item_id crop = grown->outputs[0].item;
    for (int i = 0; i < grown->input_count; i++) {
        item_id seed = grown->inputs[i].item;
        if (data->items[seed].half_made && !counts[seed] && comes_round(data, floor, grown, seed) &&
            counts[crop] == count_swallowed(data, floor, crop, seed)) {
            return seed;
        }
    }
    return NO_ID;
}

int loop_find_dead(const content *data, const factory_floor *floor, item_id *seed) {
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        const recipe_def *recipe = &data->recipes[id];
        bool grows = recipe->primed && recipe->output_count && floor_count_recipe(floor, id);
        *seed = grows ? lost_seed(data, floor, recipe) : NO_ID;
        for (int index = 0; *seed != NO_ID && index < floor_part_count(floor); index++) {
            if (floor_view_part(floor, index).part.recipe == id) {
                return index;
            }
        }
    }
    return NO_ID;
}
