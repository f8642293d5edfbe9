#include "factory/editing/offers.h"

#include "factory/world_rules.h"

static bool runs_under(const content *data, const plot_rules *rules, recipe_id recipe) {
    return data->recipes[recipe].rule == NO_ID || plot_has_rule(rules, data->recipes[recipe].rule);
}

static bool digs(const content *data, machine_id type) {
    return part_kinds[data->machines[type].kind].ground == ON_DEPOSIT;
}

bool recipe_is_offered(const content *data, recipe_limits limits, factory_part part,
                       recipe_id recipe) {
    if (!runs_under(data, &limits.rules, recipe)) {
        return false;
    }
    if (limits.plot && digs(data, part.type)) {
        part.recipe = recipe;
        return part_fit_miner(data, limits.plot, &part, NULL);
    }
    bool listed = limits.listed_count == 0;
    for (int i = 0; i < limits.listed_count; i++) {
        listed |= limits.listed[i] == recipe;
    }
    bool open = !limits.tier || data->recipes[recipe].tier <= limits.tier;
    open &= !limits.locked || !limits.locked[recipe];
    return listed && open && part_can_run(data, part.type, recipe);
}

recipe_id recipe_without_choice(const content *data, recipe_limits limits, factory_part part) {
    recipe_id only = NO_ID;
    int count = 0;
    for (recipe_id recipe = 0; recipe < data->recipe_count; recipe++) {
        if (recipe_is_offered(data, limits, part, recipe)) {
            only = recipe;
            count++;
        }
    }
    return count == 1 && data->recipes[only].rule != NO_ID ? only : NO_ID;
}

bool machine_may_face(const content *data, const plot_rules *rules, machine_id type, part_dir dir,
                      reason *why) {
    plot_rules anywhere = *rules;
    anywhere.ground = NULL;
    factory_part part = part_make(type, 0, 0, dir);
    return part_obeys_rules(data, &anywhere, &part, why);
}

static bool has_deposit(const plot_def *plot, item_id item) {
    bool found = false;
    for (int i = 0; i < plot->deposit_count; i++) {
        found |= plot->deposits[i].item == item;
    }
    return found;
}

static bool has_work(const content *data, recipe_limits limits, machine_id type) {
    for (recipe_id recipe = 0; recipe < data->recipe_count; recipe++) {
        if (part_can_run(data, type, recipe) && runs_under(data, &limits.rules, recipe) &&
            (!limits.plot || !digs(data, type) ||
             has_deposit(limits.plot, data->recipes[recipe].outputs[0].item))) {
            return true;
        }
    }
    return false;
}

// The kind of rule that a kind of part is made for, or RULE_KIND_COUNT.
static rule_kind rule_served_by(part_kind kind) {
    switch (kind) {
    case PART_BED:
        return RULE_BEDS;
    case PART_COOLER:
        return RULE_HEAT;
    case PART_BUFFER:
    case PART_GATE:
        return RULE_SEASONS;
    default:
        return RULE_KIND_COUNT;
    }
}

bool machine_is_of_use(const content *data, recipe_limits limits, machine_id type, reason *why) {
    const machine_def *machine = &data->machines[type];
    if (!machine_may_face(data, &limits.rules, type, DIR_SOUTH, NULL) &&
        !machine_may_face(data, &limits.rules, type, DIR_EAST, why)) {
        return false;
    }
    if (machine->kind == PART_BED || machine->kind == PART_COOLER) {
        return machine_is_native(data, &limits.rules, type) ||
               REFUSE(why, "%s does nothing here.", machine->title);
    }
    return !part_kind_has_recipe(machine->kind) || has_work(data, limits, type) ||
           REFUSE(why, "%s has nothing to %s here.", machine->title,
                  digs(data, type) ? "dig" : "make");
}

bool machine_is_native(const content *data, const plot_rules *rules, machine_id type) {
    bool native = plot_rule_of_kind(data, rules, rule_served_by(data->machines[type].kind));
    for (recipe_id recipe = 0; rules->count && !native && recipe < data->recipe_count; recipe++) {
        native = data->recipes[recipe].rule != NO_ID && part_can_run(data, type, recipe) &&
                 runs_under(data, rules, recipe);
    }
    return native;
}
