// What a player can get: whatever is sold or lies in a deposit, and all that can be made from it.
#include "packtools/lint.h"

static bool *find_deposits(loader *load) {
    const content *data = load->data;
    bool *found = ARENA_ARRAY(&load->scratch, bool, data->item_count);
    for (place_id id = 0; id < data->place_count; id++) {
        const place_def *place = &data->places[id];
        for (int plot = 0; plot < place->plot_count; plot++) {
            for (int i = 0; i < place->plots[plot].deposit_count; i++) {
                item_id item = place->plots[plot].deposits[i].item;
                if (item != NO_ID) {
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
        if (recipe->inputs[i].item != NO_ID && !had[recipe->inputs[i].item]) {
            return recipe->inputs[i].item;
        }
    }
    return NO_ID;
}

static void make_everything(const content *data, const bool *deposits, bool *had) {
    for (bool grew = true; grew;) {
        grew = false;
        for (recipe_id id = 0; id < data->recipe_count; id++) {
            const recipe_def *recipe = &data->recipes[id];
            int made = first_lack(data, recipe, deposits, had) == NO_ID ? recipe->output_count : 0;
            for (int i = 0; i < made; i++) {
                item_id item = recipe->outputs[i].item;
                if (item != NO_ID && !had[item]) {
                    had[item] = grew = true;
                }
            }
        }
    }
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
                const yaml_node *deposits =
                    loader_value(loader_list_item(plots, plot), "deposit|deposits");
                REPORT(load, loader_list_item(deposits, i),
                       "No miner has a recipe for this deposit of %s.", data->items[item].name);
            }
        }
    }
}

void lint_reach(loader *load) {
    const content *data = load->data;
    const bool *deposits = find_deposits(load);
    bool *had = find_goods_on_sale(load);
    make_everything(data, deposits, had);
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
