// The new order of the tiers, and all that follows from it: what is shipped in, what opens when and
// at what price, and the story.
#include "generator/maker.h"

enum { MOST_SHUFFLES = 1000 };

static int old_tier_of(const content *data, item_id ingredient) {
    for (int i = 0; i < data->tier_count; i++) {
        if (ingredient != NO_ID && data->tiers[i].ingredient == ingredient) {
            return i;
        }
    }
    return NO_ID;
}

static rule_id rule_of(const content *data, int old) {
    const tier_def *tier = &data->tiers[old];
    const place_def *world = tier->world == NO_ID ? NULL : &data->places[tier->world];
    bool whole = world && world->plot_count && world->plots[0].rules.count &&
                 content_recipe_for(data, tier->ingredient) != NO_ID &&
                 content_recipe_for(data, tier->crate) != NO_ID;
    return whole ? world->plots[0].rules.ids[0] : NO_ID;
}

static const yaml_node *chain_of(const maker *make, int old) {
    rule_id rule = rule_of(make->data, old);
    return rule == NO_ID
               ? NULL
               : draft_find(yaml_get(make->lore, "chain"), "rule", make->data->rules[rule].name);
}

static bool takes_ingredients(const content *data, int old) {
    rule_id rule = rule_of(data, old);
    bool takes = false;
    EACH_OF(recipe, data->recipes, data->recipe_count) {
        for (int i = 0; i < recipe->input_count && recipe->rule == rule; i++) {
            takes |= old_tier_of(data, recipe->inputs[i].item) != NO_ID;
        }
    }
    return takes;
}

static bool may_move(const maker *make, int old, int at) {
    int64_t earliest = 1;
    (void)text_to_int(text_of(yaml_get(chain_of(make, old), "earliest")), &earliest);
    return at + 1 >= earliest && (at > 0 || !takes_ingredients(make->data, old));
}

// The last tier is the ending, and stays. So does one that the lore knows nothing of.
static void choose_order(maker *make) {
    int movable[CONTENT_MAX_TIERS], count = 0;
    for (int i = 0; i < make->data->tier_count; i++) {
        make->rungs[i].source = i;
        if (chain_of(make, i) && i < make->data->tier_count - 1) {
            movable[count++] = i;
        }
    }
    for (int tries = 0; tries < MOST_SHUFFLES; tries++) {
        const int *order = maker_roll_order(make, count);
        bool allowed = true, differs = false;
        for (int i = 0; i < count; i++) {
            allowed &= may_move(make, movable[order[i]], movable[i]);
            differs |= order[i] != i;
        }
        if (allowed && differs) {
            for (int i = 0; i < count; i++) {
                make->rungs[movable[i]].source = movable[order[i]];
            }
            return;
        }
    }
}

static const tier_def *source_of(const maker *make, int at) {
    return &make->data->tiers[make->rungs[at].source];
}

// Not one that collapses in a hold, since the way may be long.
static item_id earlier_ingredient(maker *make, int at) {
    const int *order = maker_roll_order(make, at);
    for (int i = 0; i < at; i++) {
        item_id item = source_of(make, order[i])->ingredient;
        if (item != NO_ID && !make->data->items[item].hold_seconds) {
            return item;
        }
    }
    return NO_ID;
}

void ladder_shuffle(maker *make) {
    const content *data = make->data;
    choose_order(make);
    make->needed_at = ARENA_ARRAY(&make->pool, int, data->machine_count);
    for (item_id item = 0; item < data->item_count; item++) {
        make->stand_in[item] = item;
    }
    for (int at = 0; at < data->tier_count; at++) {
        rung *step = &make->rungs[at];
        make->moved_to[step->source] = at;
        step->chain = chain_of(make, step->source);
        step->shipped = earlier_ingredient(make, at);
        step->second_rule = NO_ID;
        if (step->chain) {
            make->stand_in[data->tiers[at].ingredient] = source_of(make, at)->ingredient;
            make->stand_in[data->tiers[at].crate] = source_of(make, at)->crate;
        }
    }
}

int ladder_rung_at(const maker *make, place_id place) {
    for (int at = 0; at < make->data->tier_count; at++) {
        if (make->data->tiers[at].world == place && make->rungs[at].chain) {
            return at;
        }
    }
    return NO_ID;
}

// One that still comes earlier is kept, so that a player's blueprints go on working.
item_id ladder_shipped(const maker *make, int at, item_id item) {
    int old = old_tier_of(make->data, item);
    bool too_late = old != NO_ID && make->moved_to[old] > at;
    return too_late && make->rungs[at].shipped != NO_ID ? make->rungs[at].shipped : item;
}

int ladder_moved_tier(const maker *make, int at, int tier) {
    int later_by = tier - (make->rungs[at].source + 1);
    return later_by < 0 ? tier : MIN(at + 1 + later_by, make->data->tier_count);
}

void ladder_need_machine(maker *make, machine_id machine, int tier) {
    make->needed_at[machine] = MIN(make->needed_at[machine] ?: tier, tier);
}

// Goods, machines and recipes.

static void copy_old(maker *make, yaml_node *to, section_id section, int index, const char *key) {
    maker_put(make, to, key, maker_old_value(make, section, index, key));
}

static int64_t listed(const maker *make, section_id section, int index, const char *key) {
    const yaml_node *given = maker_old_value(make, section, index, key);
    int64_t number = 0;
    return given && yaml_whole_number(given, &number, NULL) ? number : 0;
}

// The good that stands in for an old one takes its tier, price and market.
static yaml_node *write_stand_in(maker *make, item_id old) {
    const item_def *good = &make->data->items[old];
    yaml_node *out =
        maker_add_entry(make, make->pack, "commodity", make->data->items[make->stand_in[old]].name);
    maker_put_number(make, out, "tier", good->tier);
    copy_old(make, out, SECTION_ITEM, old, "mean_price");
    copy_old(make, out, SECTION_ITEM, old, "standard_deviation");
    maker_put_number(make, out, "market_depth", good->market_depth);
    maker_put_number(make, out, "shop_stock", good->shop_stock);
    return out;
}

static void write_crate(maker *make, int at) {
    const content *data = make->data;
    const recipe_def *old = &data->recipes[content_recipe_for(data, data->tiers[at].crate)];
    const recipe_def *recipe = &data->recipes[content_recipe_for(data, source_of(make, at)->crate)];
    // A crate's picture has its tier's number on it.
    copy_old(make, write_stand_in(make, data->tiers[at].crate), SECTION_ITEM, data->tiers[at].crate,
             "shape");
    yaml_node *inputs = maker_new_map(make);
    for (int i = 0; i < old->input_count; i++) {
        item_id item = old->inputs[i].item;
        item = item == data->tiers[at].ingredient ? make->stand_in[item] : item;
        maker_put_number(make, inputs, data->items[item].name, old->inputs[i].count);
    }
    maker_put(make, maker_add_entry(make, make->pack, "recipe", recipe->name), "inputs", inputs);
    yaml_node *packer =
        maker_add_entry(make, make->pack, "machine", data->machines[recipe->machine].name);
    maker_put_number(make, packer, "tier", data->machines[old->machine].tier);
    copy_old(make, packer, SECTION_MACHINE, old->machine, "cost");
}

// A chain's goods and machines are those that were first listed in its rule's file.
static bool comes_with(const maker *make, section_id section, int index, rule_id rule) {
    const entry *thing = &make->load->entries[section][index];
    return thing->layers &&
           text_equal(thing->layers[0]->place.path,
                      make->load->entries[SECTION_RULE][rule].layers[0]->place.path);
}

// Tiers list prices in units of their own, so a machine keeps its price in ingredients.
static void write_machine(maker *make, int at, machine_id id, const word_swap *shipped) {
    const machine_def *machine = &make->data->machines[id];
    yaml_node *out = maker_add_entry(make, make->pack, "machine", machine->name);
    maker_put_number(make, out, "tier", ladder_moved_tier(make, at, machine->tier));
    int64_t was = listed(make, SECTION_ITEM, source_of(make, at)->ingredient, "mean_price");
    int64_t now = listed(make, SECTION_ITEM, make->data->tiers[at].ingredient, "mean_price");
    money cost = listed(make, SECTION_MACHINE, id, "cost");
    if (machine->tier == make->rungs[at].source + 1 && was && now != was) {
        maker_put_number(make, out, "cost", (int64_t)MIN(cost * now / was, CONTENT_MAX_PRICE));
    }
    const char *about = maker_reword(make, machine->about, shipped);
    maker_put_text(make, out, "about", about == machine->about ? "" : about);
}

static void write_recipe(maker *make, int at, const recipe_def *recipe) {
    yaml_node *inputs = maker_new_map(make);
    bool changed = false;
    for (int i = 0; i < recipe->input_count; i++) {
        item_id item = ladder_shipped(make, at, recipe->inputs[i].item);
        maker_put_number(make, inputs, make->data->items[item].name, recipe->inputs[i].count);
        changed |= item != recipe->inputs[i].item;
    }
    if (changed) {
        maker_put(make, maker_add_entry(make, make->pack, "recipe", recipe->name), "inputs",
                  inputs);
    }
}

static void write_chain(maker *make, int at) {
    const content *data = make->data;
    rule_id rule = rule_of(data, make->rungs[at].source);
    word_swap *shipped = NULL;
    for (item_id id = 0; id < data->item_count; id++) {
        const item_def *good = &data->items[id];
        item_id instead = ladder_shipped(make, at, id);
        if (instead != id) {
            arrput(shipped, ((word_swap){good->title, data->items[instead].title}));
        } else if (good->half_made && comes_with(make, SECTION_ITEM, id, rule)) {
            maker_put_number(make, maker_add_entry(make, make->pack, "commodity", good->name),
                             "tier", ladder_moved_tier(make, at, good->tier));
        }
    }
    for (machine_id id = 0; id < data->machine_count; id++) {
        if (comes_with(make, SECTION_MACHINE, id, rule)) {
            write_machine(make, at, id, shipped);
        }
    }
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        if (data->recipes[id].rule == rule) {
            write_recipe(make, at, &data->recipes[id]);
        }
    }
    arrfree(shipped);
}

// A ready-made line that has moved down the ladder takes common machines with it, such as the
// drill.
static void write_needed_machines(maker *make) {
    for (machine_id id = 0; id < make->data->machine_count; id++) {
        const machine_def *machine = &make->data->machines[id];
        if (make->needed_at[id] && make->needed_at[id] < machine->tier &&
            !draft_find(yaml_get(make->pack, "machine"), "name", machine->name)) {
            maker_put_number(make, maker_add_entry(make, make->pack, "machine", machine->name),
                             "tier", make->needed_at[id]);
        }
    }
}

// Tiers and goals.

// Names of the old ladder, each with the one that now has its part.
static word_swap *list_stand_ins(const maker *make) {
    const content *data = make->data;
    word_swap *swaps = NULL;
    EACH(swap, make->renamed) {
        arrput(swaps, *swap);
    }
    for (item_id item = 0; item < data->item_count; item++) {
        arrput(swaps,
               ((word_swap){data->items[item].name, data->items[make->stand_in[item]].name}));
    }
    for (int at = 0; at < data->tier_count; at++) {
        arrput(swaps, ((word_swap){data->tiers[at].name, source_of(make, at)->name}));
        arrput(swaps, ((word_swap){text_of(yaml_get(chain_of(make, at), "word")),
                                   text_of(yaml_get(make->rungs[at].chain, "word"))}));
    }
    return swaps;
}

// The plot goes by a chapter's number, and what happens there by its world.
static void write_story(maker *make, int at, yaml_node *out) {
    const content *data = make->data;
    const yaml_node *chain = make->rungs[at].chain, *plot = yaml_get(make->lore, "plot");
    const yaml_node *part = at < loader_list_length(plot) ? loader_list_item(plot, at) : NULL;
    const char *world = make->place_names[data->tiers[at].world];
    word_swap *blanks = NULL;
    arrput(blanks, ((word_swap){"{world}", world}));
    arrput(blanks, ((word_swap){"{home}", make->place_names[data->career.home]}));
    arrput(blanks, ((word_swap){"{sun}", make->system_names[0]}));

    const char *opening = text_of(maker_pick(make, part, "story"));
    const char *story = arena_format(&make->pool, "%s%s%s", opening, *opening ? "\n" : "",
                                     text_of(yaml_get(chain, "story")));
    maker_put_text(make, out, "story", maker_reword(make, story, blanks));
    maker_put(make, out, "chapter", yaml_get(chain, "chapter"));
    maker_put(make, out, "task", maker_reword_tree(make, yaml_get(chain, "task"), blanks));
    if (data->tiers[at].opens_on_landing) {
        maker_put(make, out, "summons",
                  maker_reword_tree(make, yaml_get(chain, "summons"), blanks));
    }
    arrfree(blanks);
}

static void write_tier(maker *make, int at, const word_swap *stand_ins) {
    static const char *const jar[] = {"name",      "label",       "look", "butter_color",
                                      "lid_color", "label_color", NULL};
    static const char *const story[] = {"chapter", "story",    "summons", "task",
                                        "face",    "visitors", NULL};
    bool retold = make->rungs[at].chain;
    yaml_node *old = maker_old_entry(make, SECTION_TIER, at, retold ? story : NULL);
    yaml_node *out = (yaml_node *)maker_reword_tree(make, old, stand_ins);
    for (const char *const *key = jar; *key; key++) {
        copy_old(make, out, SECTION_TIER, make->rungs[at].source, *key);
    }
    if (retold) {
        write_story(make, at, out);
    }
    maker_add_to(make, make->pack, "tier", out);
}

void ladder_write(maker *make) {
    const content *data = make->data;
    word_swap *stand_ins = list_stand_ins(make);
    for (int at = 0; at < data->tier_count; at++) {
        write_tier(make, at, stand_ins);
        if (make->rungs[at].chain) {
            write_stand_in(make, data->tiers[at].ingredient);
            write_crate(make, at);
            write_chain(make, at);
        }
    }
    write_needed_machines(make);
    for (int i = 0; i < data->goal_count; i++) {
        maker_add_to(
            make, make->pack, "goal",
            maker_reword_tree(make, maker_old_entry(make, SECTION_GOAL, i, NULL), stand_ins));
    }
    arrfree(stand_ins);
}
