#include "challenge/daily/stock.h"

#include "base/text.h"
#include "challenge/daily/days.h"

#define AT(record, member) offsetof(record, member), sizeof(((record *)0)->member)
#define SINCE(record) {"since", FIELD_PROPER_TEXT, AT(record, since), OPTIONAL, 0, 10}
#define NAMES(key, record, member, count, kind, fallback) \
    {key,      FIELD_REFERENCES,  AT(record, member),     \
     fallback, .section = (kind), .second_offset = offsetof(record, count)}
#define RECORDS(key, member, count, record, table)  \
    {key,                                           \
     FIELD_RECORDS,                                 \
     AT(daily_stock, member),                       \
     NULL,                                          \
     1,                                             \
     256,                                           \
     .second_offset = offsetof(daily_stock, count), \
     .fields = (table),                             \
     .record_size = sizeof(record)}

static const char *const shapes[SHAPE_COUNT + 1] = {"boulders", "pillars",   "river",  "rooms",
                                                    "maze",     "lake",      "elbow",  "cave",
                                                    "canyon",   "hourglass", "bubbles"};

static const field order_fields[] = {
    SINCE(daily_order),
    {"title", FIELD_TEXT, AT(daily_order, title), NULL, 0, 16},
    {"about", FIELD_TEXT, AT(daily_order, about), NULL, 0, 200},
    NAMES("products", daily_order, products, product_count, SECTION_ITEM, NULL),
    NAMES("recipes", daily_order, recipes, recipe_count, SECTION_RECIPE, NULL),
    NAMES("parts", daily_order, parts, part_count, SECTION_MACHINE, OPTIONAL),
    {0}};

static const field ground_fields[] = {
    SINCE(daily_ground),
    {"title", FIELD_TEXT, AT(daily_ground, title), NULL, 0, 20},
    {"about", FIELD_TEXT, AT(daily_ground, about), NULL, 0, 200},
    {"shape", FIELD_CHOICE, AT(daily_ground, shape), .choices = shapes},
    NAMES("rule", daily_ground, rules, rule_count, SECTION_RULE, OPTIONAL),
    {0}};

static const field client_fields[] = {
    SINCE(daily_client), {"who", FIELD_TEXT, AT(daily_client, who), NULL, 0, 80}, {0}};

const field daily_stock_fields[] = {
    NAMES("parts", daily_stock, parts, part_count, SECTION_MACHINE, NULL),
    RECORDS("orders", orders, order_count, daily_order, order_fields),
    RECORDS("grounds", grounds, ground_count, daily_ground, ground_fields),
    RECORDS("clients", clients, client_count, daily_client, client_fields),
    {"words", FIELD_ELSEWHERE},
    {0}};

static bool takes(const recipe_def *recipe, item_id item) {
    bool taken = false;
    for (int i = 0; i < recipe->input_count; i++) {
        taken |= recipe->inputs[i].item == item;
    }
    return taken;
}

static const char *fault_of_order(const content *data, const daily_order *order) {
    int made = 0;
    for (int i = 0; i < order->recipe_count; i++) {
        const recipe_def *recipe = &data->recipes[order->recipes[i]];
        if (recipe->output_count != 1) {
            return "Each recipe must make one good.";
        }
        for (int n = 0; n < order->product_count; n++) {
            made += order->products[n] == recipe->outputs[0].item;
        }
        for (int n = 0; n <= i; n++) {
            if (takes(recipe, data->recipes[order->recipes[n]].outputs[0].item)) {
                return "Each recipe must come before those that make its ingredients.";
            }
        }
    }
    return made == order->product_count && made && made <= ORDER_MAX_PRODUCTS
               ? NULL
               : "It needs one or two products, and one recipe for each.";
}

static bool is_sound_date(const char *since) {
    char id[32];
    int day;
    text_format(id, sizeof id, DAY_PREFIX "%s", since ? since : "");
    return !since || !*since || day_from_id(id, &day, NULL);
}

void daily_stock_check(loader *load, const yaml_node *root, const daily_stock *stock) {
    static const part_kind laid[] = {PART_BELT, PART_TUNNEL_IN, PART_TUNNEL_OUT,
                                     PART_PRIORITY_SPLITTER};
    for (int i = 0; i < COUNT_OF(laid); i++) {
        bool offered = false;
        for (int n = 0; n < stock->part_count; n++) {
            offered |= load->data->machines[stock->parts[n]].kind == laid[i];
        }
        if (!offered) {
            REPORT(load, yaml_get(root, "parts"), "parts: Every day needs a %s.",
                   part_kind_names[laid[i]]);
        }
    }
    for (int i = 0; i < stock->order_count; i++) {
        const char *fault = fault_of_order(load->data, &stock->orders[i]);
        if (fault) {
            REPORT(load, loader_list_item(yaml_get(root, "orders"), i), "%s", fault);
        }
    }
    static const char *const lists[] = {"orders", "grounds", "clients"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const yaml_node *list = yaml_get(root, lists[i]);
        for (int n = 0; n < loader_list_length(list); n++) {
            const yaml_node *since = yaml_get(loader_list_item(list, n), "since");
            if (since && !is_sound_date(since->text)) {
                REPORT(load, since, "since: Write a date, such as 2027-01-31.");
            }
        }
    }
}
