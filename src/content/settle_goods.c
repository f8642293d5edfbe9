// Defaults and checks that span fields: commodity types, commodities, ships and news.
#include "base/format.h"
#include "content/loader.h"

enum {
    USUAL_DEVIATION_PERCENT = 8,
    MAX_NEWS_PERCENT = 1000,
    CRAFTED_PERCENT = 150, // of the price of its inputs, for a product that is not listed
    MINED_PRICE = 10,
};

static void break_type_loops(loader *load) {
    const content *data = load->data;
    for (category_id id = 0; id < data->category_count; id++) {
        category_id above = data->categories[id].parent;
        for (int steps = 0; above != NO_ID && above != id && steps < data->category_count;
             steps++) {
            above = data->categories[above].parent;
        }
        if (above == id) {
            REPORT(load, entry_blame(&load->entries[SECTION_CATEGORY][id], "parent"),
                   "These parents go round in a circle, back to %s.", data->categories[id].name);
            ((category_def *)loader_record(load, SECTION_CATEGORY, id))->parent = NO_ID;
        }
    }
}

static const category_def *nearest_giving(const loader *load, category_id id, const char *key) {
    const category_def *categories = load->data->categories;
    while (categories[id].parent != NO_ID &&
           !entry_value(&load->entries[SECTION_CATEGORY][id], key)) {
        id = categories[id].parent;
    }
    return &categories[id];
}

static void settle_deviation(loader *load, const entry *from, money mean, money *deviation) {
    int layer = LENGTH(from->layers) - 1;
    while (layer >= 0 && !loader_value(from->layers[layer], "standard_deviation|mean_price")) {
        layer--;
    }
    // A pack that changes only the price would otherwise keep a spread meant for the old one.
    const yaml_node *given = layer < 0 ? NULL : yaml_get(from->layers[layer], "standard_deviation");
    if (!given) {
        *deviation = mean * USUAL_DEVIATION_PERCENT / 100;
    } else if (mean && *deviation > mean) {
        REPORT(load, given, "standard_deviation: Can't be more than the mean_price, %s.",
               format_digits(mean).text);
    }
}

static void value_product(const content *data, const recipe_def *recipe, item_def *product) {
    money cost = 0;
    int64_t made = 0;
    for (int i = 0; i < recipe->input_count; i++) {
        if (recipe->inputs[i].item != NO_ID) {
            const item_def *input = &data->items[recipe->inputs[i].item];
            cost += (money)input->mean_price * recipe->inputs[i].count;
            product->category = input->category == NO_ID ? product->category : input->category;
        }
    }
    for (int i = 0; i < recipe->output_count; i++) {
        made += recipe->outputs[i].count;
    }
    money price = cost ? cost * CRAFTED_PERCENT / 100 / MAX(made, 1) : MINED_PRICE;
    product->mean_price = CLAMP_TO(price, 1, CONTENT_MAX_PRICE);
}

static void value_implied_products(loader *load) {
    const content *data = load->data;
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        const recipe_def *recipe = &data->recipes[id];
        for (int i = 0; i < recipe->output_count; i++) {
            item_id item = recipe->outputs[i].item;
            if (item != NO_ID && load->entries[SECTION_ITEM][item].implied &&
                !data->items[item].mean_price) {
                item_def *product = loader_record(load, SECTION_ITEM, item);
                product->category = data->category_count ? 0 : NO_ID;
                value_product(data, recipe, product);
            }
        }
    }
}

void loader_settle_goods(loader *load) {
    break_type_loops(load);
    for (category_id id = 0; id < load->data->category_count; id++) {
        category_def *category = loader_record(load, SECTION_CATEGORY, id);
        category->made_by = nearest_giving(load, id, "made_by")->made_by;
        category->used_by = nearest_giving(load, id, "used_by")->used_by;
    }
    value_implied_products(load);
    for (item_id id = 0; id < load->data->item_count; id++) {
        const entry *from = &load->entries[SECTION_ITEM][id];
        item_def *item = loader_record(load, SECTION_ITEM, id);
        settle_deviation(load, from, item->mean_price, &item->standard_deviation);
        item->title = *item->title ? item->title : loader_title(load, item->name);
        item->weight = entry_value(from, "weight") ? item->weight : item->space;
        item->color = entry_value(from, "color|colour") ? item->color : loader_color(item->name);
    }
    for (ship_type_id id = 0; id < load->data->ship_type_count; id++) {
        ship_type_def *ship = loader_record(load, SECTION_SHIP, id);
        settle_deviation(load, &load->entries[SECTION_SHIP][id], ship->mean_price,
                         &ship->standard_deviation);
    }
}

// An effect takes what it leaves out from its event, and a later pack's event overrides both.
static void read_effect(loader *load, const entry *event, int layer, const yaml_node *node,
                        news_effect *effect) {
    bool bare_name = node->kind == YAML_TEXT;
    if (!bare_name && node != event->layers[layer] &&
        !loader_check_keys(load, schema_effect, node, "effect")) {
        return;
    }
    entry from = {.name_node = node, .system = NO_ID};
    for (int i = 0; i < LENGTH(event->layers); i++) {
        arrput(from.layers, event->layers[i]);
        if (i == layer) {
            arrput(from.layers, node);
        }
    }
    int problems = problem_count(load->problems);
    loader_read_record(load, schema_effect, &from, "effect", effect);
    if (bare_name) {
        effect->goods = loader_resolve_goods(load, node);
    } else if (!entry_value(&from, schema_effect[0].key) == !entry_value(&from, "commodity_type")) {
        REPORT(load, node, "An effect needs either commodity_name or commodity_type.");
    }
    if (problems == problem_count(load->problems) && effect->percent &&
        (effect->adjustment < 1 || effect->adjustment > MAX_NEWS_PERCENT)) {
        REPORT(load, entry_blame(&from, "adjustment"),
               "adjustment: A percent must be from 1 to %d; 80 means a fifth off.",
               MAX_NEWS_PERCENT);
    }
    arrfree(from.layers);
}

static void settle_event(loader *load, const entry *from, news_def *news) {
    int layer = LENGTH(from->layers) - 1;
    while (layer >= 0 &&
           !loader_value(from->layers[layer], "affects|commodity_name|commodity|commodity_type")) {
        layer--;
    }
    const yaml_node *affects = layer < 0 ? NULL : yaml_get(from->layers[layer], "affects");
    const yaml_node *list = affects || layer < 0 ? affects : from->layers[layer];
    int count = loader_list_length(list);
    if (count < 1 || count > CONTENT_MAX_EFFECTS) {
        REPORT(load, entry_blame(from, "affects"),
               "An event needs 1 to %d entries under 'affects'.", CONTENT_MAX_EFFECTS);
        return;
    }
    news_effect *effects = ARENA_ARRAY(load->kept, news_effect, count);
    for (int i = 0; i < count; i++) {
        read_effect(load, from, layer, loader_list_item(list, i), &effects[i]);
    }
    news->effects = effects;
    news->effect_count = count;
}

void loader_settle_news(loader *load) {
    for (news_id id = 0; id < load->data->news_count; id++) {
        settle_event(load, &load->entries[SECTION_NEWS][id], loader_record(load, SECTION_NEWS, id));
    }
}
