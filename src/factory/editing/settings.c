#include "factory/editing/settings.h"

#include "base/array.h"
#include "base/memory.h"

enum { FIRST_AMOUNT = 500 };

int settings_of(const content *data, const factory_part *part, part_setting out[SETTINGS_MOST]) {
    part_kind kind = data->machines[part->type].kind;
    unsigned traits = part_kinds[kind].settings;
    const bool has[] = {
        [SETTING_RECIPE] = traits & HAS_RECIPE,
        [SETTING_ITEM] = traits & HAS_ITEM,
        [SETTING_FIRST_SIDE] = traits & HAS_FIRST_SIDE,
        [SETTING_FILTER] = traits & HAS_FILTER,
        [SETTING_OPTIONAL] = traits & HAS_OPTIONAL,
        [SETTING_STATION] = traits & HAS_NUMBER,
        [SETTING_CONDITION_ITEM] = traits & HAS_CONDITION,
        [SETTING_CONDITION_OVER] = part->condition.item != NO_ID || traits & HAS_LEVEL,
        [SETTING_CONDITION_AMOUNT] = part->condition.item != NO_ID || traits & HAS_LEVEL,
        [SETTING_PRIORITY] = part_kind_joins_lines(kind),
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(has); i++) {
        if (has[i]) {
            out[count++] = (part_setting){(setting_kind)i, .of_buffer = traits & HAS_LEVEL};
        }
    }
    for (int stop = 0; traits & HAS_SCHEDULE && stop <= MIN(part->stop_count, PART_MAX_STOPS - 1);
         stop++) {
        out[count++] = (part_setting){SETTING_STOP_STATION, stop};
        if (stop < part->stop_count) {
            out[count++] = (part_setting){SETTING_STOP_ACTION, stop};
        }
    }
    return count;
}

static int *range_of(int first, int last) {
    int *values = NULL;
    int step = last < first ? -1 : 1;
    for (int value = first; value != last + step; value += step) {
        arrput(values, value);
    }
    return values;
}

// Those that recipes make or use come before the goods that are only traded.
static int *item_options(const content *data) {
    bool in_recipe[CONTENT_MAX_ITEMS] = {0};
    EACH_OF(recipe, data->recipes, data->recipe_count) {
        for (int i = 0; i < recipe->input_count; i++) {
            in_recipe[recipe->inputs[i].item] = true;
        }
        for (int i = 0; i < recipe->output_count; i++) {
            in_recipe[recipe->outputs[i].item] = true;
        }
    }
    int *values = range_of(NO_ID, NO_ID);
    for (int i = 0; i < 2 * data->item_count; i++) {
        if (in_recipe[i % data->item_count] == (i < data->item_count)) {
            arrput(values, i % data->item_count);
        }
    }
    return values;
}

static int *recipe_options(const content *data, machine_id type) {
    int *values = NULL;
    for (recipe_id recipe = 0; recipe < data->recipe_count; recipe++) {
        if (part_can_run(data, type, recipe)) {
            arrput(values, recipe);
        }
    }
    return values;
}

static int *station_options(const factory_design *design) {
    bool built[PART_MAX_STATION + 1] = {true};
    for (int i = 0; i < LENGTH(design->parts); i++) {
        built[design->parts[i].station] = true;
    }
    int *values = NULL;
    for (int number = 0; number <= PART_MAX_STATION; number++) {
        if (built[number]) {
            arrput(values, number);
        }
    }
    return values;
}

int *setting_options(const content *data, const factory_design *design, const factory_part *part,
                     part_setting setting) {
    switch (setting.kind) {
    case SETTING_RECIPE:
        return recipe_options(data, part->type);
    case SETTING_ITEM:
    case SETTING_FILTER:
    case SETTING_CONDITION_ITEM:
        return item_options(data);
    case SETTING_FIRST_SIDE:
        return range_of(0, SIDE_COUNT - 1);
    case SETTING_OPTIONAL:
    case SETTING_CONDITION_OVER:
        return range_of(false, true);
    case SETTING_STATION:
        return range_of(1, PART_MAX_STATION);
    case SETTING_STOP_STATION:
        return station_options(design);
    case SETTING_STOP_ACTION:
        return range_of(0, STOP_ACTION_COUNT - 1);
    case SETTING_PRIORITY:
        return range_of(PART_MAX_PRIORITY, -PART_MAX_PRIORITY);
    default:
        return NULL;
    }
}

int setting_get(const factory_part *part, part_setting setting) {
    train_stop stop =
        setting.stop < part->stop_count ? part->schedule[setting.stop] : (train_stop){0};
    const int values[] = {
        [SETTING_RECIPE] = part->recipe,
        [SETTING_ITEM] = part->item,
        [SETTING_FIRST_SIDE] = (int)part->first,
        [SETTING_FILTER] = part->filter,
        [SETTING_OPTIONAL] = part->optional,
        [SETTING_STATION] = part->station,
        [SETTING_CONDITION_ITEM] = part->condition.item,
        [SETTING_CONDITION_OVER] = part->condition.over,
        [SETTING_CONDITION_AMOUNT] = part->condition.amount,
        [SETTING_STOP_STATION] = stop.station,
        [SETTING_STOP_ACTION] = stop.wait * STOP_ACTION_WAIT + stop.unload * STOP_ACTION_UNLOAD,
        [SETTING_PRIORITY] = part->priority,
    };
    return values[setting.kind];
}

// Station 0 drops the stop.
static void put_stop(factory_part *part, int stop, uint8_t station) {
    if (station && stop == part->stop_count) {
        part->schedule[part->stop_count++] = (train_stop){station, .unload = stop % 2};
    } else if (station) {
        part->schedule[stop].station = station;
    } else if (stop < part->stop_count) {
        part->stop_count--;
        memmove(&part->schedule[stop], &part->schedule[stop + 1],
                (size_t)(part->stop_count - stop) * sizeof(train_stop));
    }
}

static void put_condition_item(part_condition *condition, item_id item) {
    if (item == NO_ID || condition->item == NO_ID) {
        *condition = (part_condition){.amount = item == NO_ID ? 0 : FIRST_AMOUNT};
    }
    condition->item = item;
}

void setting_put(factory_part *part, part_setting setting, int value) {
    switch (setting.kind) {
    case SETTING_RECIPE:
        part->recipe = value;
        break;
    case SETTING_ITEM:
        part->item = value;
        break;
    case SETTING_FIRST_SIDE:
        part->first = (part_side)value;
        break;
    case SETTING_FILTER:
        part->filter = value;
        break;
    case SETTING_OPTIONAL:
        part->optional = value;
        break;
    case SETTING_STATION:
        part->station = (uint8_t)value;
        break;
    case SETTING_CONDITION_ITEM:
        put_condition_item(&part->condition, value);
        break;
    case SETTING_CONDITION_OVER:
        part->condition.over = value;
        break;
    case SETTING_CONDITION_AMOUNT:
        part->condition.amount = value;
        break;
    case SETTING_STOP_STATION:
        put_stop(part, setting.stop, (uint8_t)value);
        break;
    case SETTING_STOP_ACTION:
        part->schedule[setting.stop].wait = value & STOP_ACTION_WAIT;
        part->schedule[setting.stop].unload = value & STOP_ACTION_UNLOAD;
        break;
    case SETTING_PRIORITY:
        part->priority = (int8_t)value;
        break;
    }
}
