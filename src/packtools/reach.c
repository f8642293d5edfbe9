#include "packtools/reach.h"

#include "base/array.h"

static bool *find_deposits(loader *load, int32_t tier) {
    const content *data = load->data;
    bool *found = ARENA_ARRAY(&load->scratch, bool, data->item_count);
    for (place_id id = 0; id < data->place_count; id++) {
        const place_def *place = &data->places[id];
        for (int plot = 0; plot < place->plot_count; plot++) {
            for (int i = 0; i < place->plots[plot].deposit_count; i++) {
                item_id item = place->plots[plot].deposits[i].item;
                if (item != NO_ID && place->plots[plot].tier <= tier) {
                    found[item] = true;
                }
            }
        }
    }
    return found;
}

// What no recipe makes is put on sale once a pack loads, so it counts as sold.
static bool *find_goods_on_sale(loader *load) {
    const content *data = load->data;
    bool *sold = ARENA_ARRAY(&load->scratch, bool, data->item_count);
    for (item_id item = 0; item < data->item_count; item++) {
        sold[item] = load->entries[SECTION_ITEM][item].first_pack > 0;
    }
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        for (int i = 0; i < data->recipes[id].output_count; i++) {
            if (data->recipes[id].outputs[i].item != NO_ID) {
                sold[data->recipes[id].outputs[i].item] = false;
            }
        }
    }
    for (place_id id = 0; id < data->place_count; id++) {
        for (int i = 0; i < data->places[id].production_count; i++) {
            if (data->places[id].production[i].goods.item != NO_ID) {
                sold[data->places[id].production[i].goods.item] = true;
            }
        }
    }
    return sold;
}

static bool is_mining(const content *data, const recipe_def *recipe) {
    return recipe->machine != NO_ID && data->machines[recipe->machine].kind == PART_MINER &&
           recipe->output_count == 1 && recipe->outputs[0].item != NO_ID;
}

// The first thing that the recipe needs and can't get, or NO_ID.
static item_id first_lack(const content *data, const recipe_def *recipe, const bool *deposits,
                          const bool *had) {
    if (is_mining(data, recipe) && !deposits[recipe->outputs[0].item]) {
        return recipe->outputs[0].item;
    }
    for (int i = 0; i < recipe->input_count; i++) {
        item_id item = recipe->inputs[i].item;
        if (item != NO_ID && !had[item] && !(recipe->primed && data->items[item].half_made)) {
            return item;
        }
    }
    return NO_ID;
}

// `barred` is by recipe, and may be NULL.
static void make_everything(const content *data, const bool *deposits, const bool *barred,
                            bool *had) {
    for (bool grew = true; grew;) {
        grew = false;
        for (recipe_id id = 0; id < data->recipe_count; id++) {
            const recipe_def *recipe = &data->recipes[id];
            int made = first_lack(data, recipe, deposits, had) == NO_ID ? recipe->output_count : 0;
            for (int i = 0; i < made && !(barred && barred[id]); i++) {
                item_id item = recipe->outputs[i].item;
                if (item != NO_ID && !had[item]) {
                    had[item] = grew = true;
                }
            }
        }
    }
}

static void mark_products(const content *data, const bool *deposits, const bool *barred,
                          const bool *had, bool *made) {
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        const recipe_def *recipe = &data->recipes[id];
        for (int i = 0; i < recipe->output_count && !barred[id]; i++) {
            made[recipe->outputs[i].item] |= first_lack(data, recipe, deposits, had) == NO_ID;
        }
    }
}

// By item, what a player on that tier can buy and can make. It lives as long as the loader.
typedef struct {
    const bool *sold, *made;
} tier_reach;

static tier_reach reach_at_tier(loader *load, int32_t tier) {
    const content *data = load->data;
    const bool *deposits = find_deposits(load, tier);
    bool *sold = find_goods_on_sale(load);
    bool *had = ARENA_ARRAY(&load->scratch, bool, data->item_count);
    bool *made = ARENA_ARRAY(&load->scratch, bool, data->item_count);
    bool *barred = ARENA_ARRAY(&load->scratch, bool, data->recipe_count);
    for (item_id item = 0; item < data->item_count; item++) {
        had[item] = sold[item] = sold[item] && data->items[item].tier <= tier;
    }
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        barred[id] = data->recipes[id].tier > tier;
    }
    make_everything(data, deposits, barred, had);
    mark_products(data, deposits, barred, had, made);
    return (tier_reach){sold, made};
}

static void check_deposits(loader *load, place_id id) {
    const content *data = load->data;
    const place_def *place = &data->places[id];
    for (int plot = 0; plot < place->plot_count; plot++) {
        for (int i = 0; i < place->plots[plot].deposit_count; i++) {
            item_id item = place->plots[plot].deposits[i].item;
            bool mined = item == NO_ID;
            for (recipe_id recipe = 0; recipe < data->recipe_count && !mined; recipe++) {
                mined = is_mining(data, &data->recipes[recipe]) &&
                        data->recipes[recipe].outputs[0].item == item;
            }
            if (!mined) {
                const yaml_node *plots =
                    entry_value(&load->entries[SECTION_PLACE][id], "plot|plots");
                const yaml_node *node = loader_list_item(plots, plot);
                REPORT(load,
                       yaml_get(node, "legend")
                           ?: loader_list_item(loader_value(node, "deposit|deposits"), i),
                       "No miner has a recipe for this deposit of %s.", data->items[item].name);
            }
        }
    }
}

void lint_reach(loader *load) {
    const content *data = load->data;
    const bool *deposits = find_deposits(load, CONTENT_MAX_TIERS);
    bool *had = find_goods_on_sale(load);
    make_everything(data, deposits, NULL, had);
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        const recipe_def *recipe = &data->recipes[id];
        item_id lack = first_lack(data, recipe, deposits, had);
        if (lack != NO_ID) {
            REPORT(
                load, load->entries[SECTION_RECIPE][id].name_node,
                is_mining(data, recipe)
                    ? "The recipe %s can't be reached: no plot has a deposit of %s."
                    : "The recipe %s can't be reached: %s is not sold anywhere and can't be made.",
                recipe->name, data->items[lack].name);
        }
    }
    for (int i = 0; i < data->tier_count; i++) {
        item_id ingredient = data->tiers[i].ingredient;
        if (ingredient != NO_ID && !had[ingredient]) {
            REPORT(load, entry_blame(&load->entries[SECTION_TIER][i], "ingredient"),
                   "The ingredient %s is not sold anywhere and can't be made.",
                   data->items[ingredient].name);
        }
    }
    for (place_id id = 0; id < data->place_count; id++) {
        check_deposits(load, id);
    }
}

static void check_targets(loader *load, const puzzle_def *puzzle) {
    const content *data = load->data;
    bool *deposits = ARENA_ARRAY(&load->scratch, bool, data->item_count);
    bool *had = ARENA_ARRAY(&load->scratch, bool, data->item_count);
    bool *made = ARENA_ARRAY(&load->scratch, bool, data->item_count);
    bool *barred = ARENA_ARRAY(&load->scratch, bool, data->recipe_count);
    for (int i = 0; i < puzzle->map.deposit_count; i++) {
        deposits[puzzle->map.deposits[i].item] = true;
    }
    for (int i = 0; i < puzzle->fixed_count; i++) {
        const factory_part *part = &puzzle->fixed[i];
        if (data->machines[part->type].kind == PART_SUPPLY && part->item != NO_ID) {
            had[part->item] = true;
        }
    }
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        barred[id] = !puzzle_can_run(data, puzzle, id);
    }
    make_everything(data, deposits, barred, had);
    // What is only supplied does not count toward a target.
    mark_products(data, deposits, barred, had, made);
    for (int i = 0; i < puzzle->target_count; i++) {
        if (!made[puzzle->targets[i].item]) {
            problem_add(load->problems, puzzle->source,
                        "The target %s can't be made from this map, its parts and its recipes.",
                        data->items[puzzle->targets[i].item].name);
        }
    }
}

void lint_puzzle_reach(loader *load, const puzzle_book *book) {
    for (int i = 0; i < LENGTH(book->stages); i++) {
        check_targets(load, &book->stages[i]);
    }
    for (int i = 0; i < LENGTH(book->lessons); i++) {
        check_targets(load, &book->lessons[i]);
    }
    for (int i = 0; i < LENGTH(book->challenges); i++) {
        check_targets(load, &book->challenges[i]);
    }
}

static bool is_craved(const content *data, item_id item) {
    EACH_OF(place, data->places, data->place_count) {
        for (int i = 0; i < place->consumption_count; i++) {
            if (content_filter_matches(data, place->consumption[i].goods, item)) {
                return true;
            }
        }
    }
    return false;
}

static void check_own_goods(loader *load, int32_t number, tier_reach reach) {
    const content *data = load->data;
    const tier_def *tier = &data->tiers[number - 1];
    const entry *from = &load->entries[SECTION_TIER][number - 1];
    if (tier->ingredient != NO_ID && !reach.sold[tier->ingredient] &&
        !reach.made[tier->ingredient]) {
        REPORT(load, entry_blame(from, "ingredient"), "The ingredient %s can't be had at tier %d.",
               data->items[tier->ingredient].name, number);
    }
    if (tier->crate != NO_ID && !reach.made[tier->crate]) {
        REPORT(load, entry_blame(from, "crate"), "The crate %s can't be made at tier %d.",
               data->items[tier->crate].name, number);
    }
    if (tier->crate != NO_ID && !is_craved(data, tier->crate)) {
        REPORT(load, entry_blame(from, "crate"), "No location lists %s under its consumption.",
               data->items[tier->crate].name);
    }
}

// A player may have no factory, so a delivery must be on sale too.
static void check_next_delivery(loader *load, int32_t number, tier_reach reach) {
    const content *data = load->data;
    const tier_def *next = &data->tiers[number];
    const yaml_node *blamed = entry_blame(&load->entries[SECTION_TIER][number], "delivery");
    for (int i = 0; i < next->delivery_count; i++) {
        item_id item = next->delivery[i].item;
        bool unmade = content_recipe_for(data, item) != NO_ID && !reach.made[item];
        if (unmade || !reach.sold[item]) {
            REPORT(load, blamed, "%s needs a delivery of %s, which can't be %s at tier %d.",
                   next->name, data->items[item].name, unmade ? "made" : "bought", number);
        }
    }
}

static void check_research(loader *load, int32_t number, tier_reach reach) {
    const content *data = load->data;
    for (research_id id = 0; id < data->research_count; id++) {
        const research_def *def = &data->research[id];
        for (int i = 0; i < def->cost_count && def->tier == number; i++) {
            item_id item = def->cost[i].item;
            if (!reach.made[item] && !reach.sold[item]) {
                REPORT(load, entry_blame(&load->entries[SECTION_RESEARCH][id], "cost"),
                       "%s takes %s, which can't be had at tier %d.", def->name,
                       data->items[item].name, number);
            }
        }
    }
}

void lint_ladder(loader *load) {
    for (int32_t number = 1; number <= load->data->tier_count; number++) {
        tier_reach reach = reach_at_tier(load, number);
        check_own_goods(load, number, reach);
        check_research(load, number, reach);
        if (number < load->data->tier_count) {
            check_next_delivery(load, number, reach);
        }
    }
}
