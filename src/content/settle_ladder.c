// Puts everything on its tier, and multiplies its listed prices by that tier's scale.
#include "base/format.h"
#include "content/loader.h"

// A test bench has no tiers, and whatever it lists stays as it is.
static const tier_def *tier_of(loader *load, int32_t number, const entry *from) {
    static const tier_def unscaled = {.ingredient = NO_ID, .crate = NO_ID};
    const content *data = load->data;
    if (number > data->tier_count && data->tier_count) {
        REPORT(load, entry_blame(from, "tier"), "tier: There are only %d tiers, not %d.",
               data->tier_count, number);
    }
    return number >= 1 && number <= data->tier_count ? &data->tiers[number - 1] : &unscaled;
}

static void scale(loader *load, money *price, money factor, const yaml_node *blamed) {
    money scaled = money_multiply(*price, MAX(factor, 1));
    if (scaled > CONTENT_MAX_SCALED_PRICE) {
        REPORT(load, blamed, "Times its tier's scale, this comes to %s. The limit is %s.",
               format_digits(scaled).text, format_digits(CONTENT_MAX_SCALED_PRICE).text);
    }
    *price = MIN(scaled, CONTENT_MAX_SCALED_PRICE);
}

// What factories make from ore alone is never scaled: no market would bound its income.
static void settle_item(loader *load, item_id id) {
    const entry *from = &load->entries[SECTION_ITEM][id];
    item_def *item = loader_record(load, SECTION_ITEM, id);
    const tier_def *tier = tier_of(load, item->tier, from);
    money factor = id == tier->ingredient || id == tier->crate   ? tier->factory_scale
                   : content_recipe_for(load->data, id) == NO_ID ? tier->trade_scale
                                                                 : 1;
    scale(load, &item->mean_price, factor, entry_blame(from, "mean_price"));
    scale(load, &item->standard_deviation, factor, entry_blame(from, "standard_deviation"));
}

static void settle_ship(loader *load, ship_type_id id) {
    const entry *from = &load->entries[SECTION_SHIP][id];
    ship_type_def *ship = loader_record(load, SECTION_SHIP, id);
    money factor = tier_of(load, ship->tier, from)->trade_scale;
    scale(load, &ship->mean_price, factor, entry_blame(from, "mean_price"));
    scale(load, &ship->standard_deviation, factor, entry_blame(from, "standard_deviation"));
    scale(load, &ship->upkeep, factor, entry_blame(from, "upkeep"));
}

static int32_t tier_that_opens(const content *data, place_id place) {
    for (int i = 0; i < data->tier_count; i++) {
        if (data->tiers[i].world == place) {
            return i + 1;
        }
    }
    return 1;
}

static void settle_plots(loader *load, place_id id) {
    const place_def *place = &load->data->places[id];
    const yaml_node *listed = entry_value(&load->entries[SECTION_PLACE][id], "plot|plots");
    for (int i = 0; i < place->plot_count; i++) {
        plot_def *land = (plot_def *)&place->plots[i];
        entry from = {.name_node = loader_list_item(listed, i)};
        land->tier = land->tier ?: tier_that_opens(load->data, id);
        scale(load, &land->price, tier_of(load, land->tier, &from)->factory_scale, from.name_node);
    }
}

static int32_t latest_tier(const content *data, const item_count *goods, int count, int32_t tier) {
    for (int i = 0; i < count; i++) {
        tier = goods[i].item == NO_ID ? tier : MAX(tier, data->items[goods[i].item].tier);
    }
    return tier;
}

static void settle_recipe(loader *load, recipe_id id) {
    const content *data = load->data;
    recipe_def *recipe = loader_record(load, SECTION_RECIPE, id);
    tier_of(load, recipe->tier, &load->entries[SECTION_RECIPE][id]);
    if (recipe->machine != NO_ID) {
        recipe->tier = MAX(recipe->tier, data->machines[recipe->machine].tier);
    }
    recipe->tier = latest_tier(data, recipe->inputs, recipe->input_count, recipe->tier);
    recipe->tier = latest_tier(data, recipe->outputs, recipe->output_count, recipe->tier);
}

// A parent comes before its children, so the tree can have no loop.
static void join_tree(loader *load, research_id id) {
    const entry *from = &load->entries[SECTION_RESEARCH][id];
    research_def *def = loader_record(load, SECTION_RESEARCH, id);
    if (def->after >= id) {
        REPORT(load, entry_blame(from, "after"), "after: %s must be listed before this research.",
               load->data->research[def->after].name);
    } else if (def->after != NO_ID) {
        def->tier = MAX(def->tier, load->data->research[def->after].tier);
    }
    if (!entry_value(from, "instead_of") || def->instead_of == NO_ID) {
        return;
    }
    research_def *other = loader_record(load, SECTION_RESEARCH, def->instead_of);
    if (other == def || other->after != def->after ||
        (other->instead_of != NO_ID && other->instead_of != id)) {
        REPORT(load, entry_blame(from, "instead_of"),
               "instead_of: A fork is two kinds of research that have the same 'after'.");
    }
    other->instead_of = id;
}

static void lock_behind(loader *load, const research_def *def) {
    for (int i = 0; i < def->part_count; i++) {
        if (def->parts[i] != NO_ID) {
            ((machine_def *)loader_record(load, SECTION_MACHINE, def->parts[i]))->opened_by = def;
        }
    }
    for (int i = 0; i < def->recipe_count; i++) {
        if (def->recipes[i] != NO_ID) {
            ((recipe_def *)loader_record(load, SECTION_RECIPE, def->recipes[i]))->opened_by = def;
        }
    }
}

static void settle_research(loader *load, research_id id) {
    const entry *from = &load->entries[SECTION_RESEARCH][id];
    research_def *def = loader_record(load, SECTION_RESEARCH, id);
    tier_of(load, def->tier, from);
    if (!def->cost_count) {
        REPORT(load, from->name_node, "This research needs 'cost'.");
    }
    if (!entry_value(from, "effect") != !entry_value(from, "amount")) {
        REPORT(load, from->name_node,
               "This research needs both 'effect' and 'amount', or neither.");
    }
    def->gives.of[def->effect] += def->amount;
    join_tree(load, id);
    lock_behind(load, def);
}

void loader_settle_ladder(loader *load) {
    const content *data = load->data;
    for (item_id id = 0; id < data->item_count; id++) {
        settle_item(load, id);
    }
    for (ship_type_id id = 0; id < data->ship_type_count; id++) {
        settle_ship(load, id);
    }
    for (place_id id = 0; id < data->place_count; id++) {
        settle_plots(load, id);
    }
    for (machine_id id = 0; id < data->machine_count; id++) {
        const entry *from = &load->entries[SECTION_MACHINE][id];
        machine_def *machine = loader_record(load, SECTION_MACHINE, id);
        scale(load, &machine->cost, tier_of(load, machine->tier, from)->factory_scale,
              entry_blame(from, "cost"));
    }
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        settle_recipe(load, id);
    }
    for (research_id id = 0; id < data->research_count; id++) {
        settle_research(load, id);
    }
    for (perk_id id = 0; id < data->perk_count; id++) {
        tier_of(load, data->perks[id].tier, &load->entries[SECTION_PERK][id]);
    }
}

// Checks that span fields: tiers and rules.

static void require(loader *load, section_id section) {
    if (!load->entries[section] && !load->incomplete) {
        problem_add(load->problems, (file_place){load->data->sources[0].path},
                    "A game with locations needs a %s.", schema_sections[section].noun);
    }
}

static void check_kitchen(loader *load) {
    static const char *const keys[AUTOMATION_COUNT] = {"till_tier", "hands_tier", "buyers_tier",
                                                       "dispatcher_tier"};
    const kitchen_rules *kitchen = &load->data->kitchen;
    const entry *from = load->entries[SECTION_KITCHEN];
    if (kitchen->max_batch_rate &&
        kitchen->first_values[UPGRADE_BATCH_RATE] > kitchen->max_batch_rate) {
        REPORT(load, entry_blame(from, "batch_rate|max_batch_rate"),
               "batch_rate can't be more than max_batch_rate, %d.", kitchen->max_batch_rate);
    }
    if (kitchen->shelf_good_count > CONTENT_MAX_SHELF_GOODS) {
        REPORT(load, entry_blame(from, "shelf_goods"), "shelf_goods: Too many: the limit is %d.",
               CONTENT_MAX_SHELF_GOODS);
    }
    if (!kitchen->shelf_minutes && (kitchen->shelf_levels > 1 || kitchen->shelf_good_count)) {
        REPORT(load, entry_blame(from, "shelf_minutes|shelf_levels|shelf_goods"),
               "With shelf_minutes at 0 the pantry is filled by hand, so shelf_levels must be 1 "
               "and shelf_goods empty.");
    }
    for (automation which = 0; which < AUTOMATION_COUNT; which++) {
        if (load->data->tier_count && kitchen->automation_tiers[which] > load->data->tier_count) {
            REPORT(load, entry_blame(from, keys[which]), "%s: There are only %d tiers, not %d.",
                   keys[which], load->data->tier_count, kitchen->automation_tiers[which]);
        }
    }
}

// A step is done on the tier's world unless it says otherwise, and failing that at home.
static void settle_story(loader *load, int index) {
    const content *data = load->data;
    const entry *from = &load->entries[SECTION_TIER][index];
    const tier_def *tier = &data->tiers[index];
    if (tier->opens_on_landing && !entry_value(from, "world")) {
        REPORT(load, entry_blame(from, "opens"), "opens: This tier needs a 'world' to land on.");
    }
    for (int i = 0; i < tier->step_count; i++) {
        task_step *step = (task_step *)&tier->steps[i];
        if (step->place == NO_ID) {
            step->place = tier->world == NO_ID ? data->career.home : tier->world;
        }
        if (latest_tier(data, step->bring, step->bring_count, 1) > index + 1) {
            REPORT(load, loader_list_item(entry_value(from, "task"), i),
                   "bring: This step asks for goods that only a later tier opens.");
        }
    }
}

void loader_settle_career(loader *load) {
    const content *data = load->data;
    // Without locations it is only machines and recipes, for a test bench.
    if (!data->place_count) {
        return;
    }
    require(load, SECTION_CATEGORY);
    require(load, SECTION_TIER);
    // The sections from contracts on are optional, since a released career has none of them.
    for (section_id id = SECTION_CAREER; id < SECTION_CONTRACTS; id++) {
        require(load, id);
    }
    if (data->tier_count && data->tiers[0].price) {
        REPORT(load, entry_blame(&load->entries[SECTION_TIER][0], "price"),
               "price: A career starts on the first tier, so its price must be 0.");
    }
    for (pirate_id id = 0; id < data->pirate_count; id++) {
        if (data->pirates[id].most_rating &&
            data->pirates[id].least_rating > data->pirates[id].most_rating) {
            REPORT(load, entry_blame(&load->entries[SECTION_PIRATE][id], "least_rating"),
                   "least_rating can't be more than most_rating, %d.",
                   data->pirates[id].most_rating);
        }
    }
    for (int i = 0; i < data->tier_count; i++) {
        settle_story(load, i);
    }
    check_kitchen(load);
}
