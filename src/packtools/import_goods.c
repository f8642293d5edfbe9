// Commodities, ships and events. The first generation gives a commodity one type and its own
// events; the second gives it several categories, and events name those.
#include "packtools/importer.h"

#include "base/text.h"

static const char GOOD_KEYS[] =
    "name|type|categories|mean_price|standard_deviation|depreciation_rate|volume|event";
static const char SHIP_KEYS[] = "name|mean_price|standard_deviation|depreciation_rate|"
                                "holdspace|storage|weaponmount|weapon_mounts";

static void declare_type(importer *in, const yaml_node *name, const yaml_node *parent) {
    for (category_id id = 0; id < in->base->category_count; id++) {
        if (text_same_name(in->base->categories[id].name, name->text)) {
            return;
        }
    }
    if (!draft_find(yaml_get(in->pack, "commodity_type"), "name", name->text)) {
        draft_set(in->pool, importer_entry(in, in->pack, "commodity_type", "name", name), "parent",
                  parent);
        importer_assume(in, ASSUMED_NEW_TYPE, name->text);
    }
}

static void copy_prices(importer *in, yaml_node *to, const yaml_node *from) {
    static const char *const keys[] = {"mean_price", "standard_deviation", "depreciation_rate"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        draft_set(in->pool, to, keys[i], yaml_get(from, keys[i]));
    }
}

static const yaml_node *categories_of(const yaml_node *good) {
    return loader_value(good, "categories|type");
}

static void read_good(importer *in, const yaml_node *source) {
    const yaml_node *name = yaml_get(source, "name");
    // Two systems of one file may both list it.
    yaml_node *good = draft_find(yaml_get(in->pack, "commodity"), "name", name->text);
    const yaml_node *price = yaml_get(source, "mean_price");
    const yaml_node *earlier = yaml_get(good, "mean_price");
    if (!price || !earlier || !text_equal(price->text, earlier->text) ||
        good->place.path != name->place.path) {
        good = importer_entry(in, in->pack, "commodity", "name", name);
    }
    const yaml_node *categories = categories_of(source);
    for (int i = 0; i < MIN(loader_list_length(categories), YAML_MAX_DEPTH); i++) {
        declare_type(in, loader_list_item(categories, i),
                     i ? loader_list_item(categories, i - 1) : NULL);
        draft_set(in->pool, good, "type", loader_list_item(categories, i));
    }
    copy_prices(in, good, source);
    draft_set(in->pool, good, "space", yaml_get(source, "volume"));
    if (!yaml_get(good, "space")) {
        importer_assume(in, ASSUMED_SPACE, name->text);
    }
    if (yaml_get(source, "depreciation_rate")) {
        importer_assume(in, ASSUMED_DEPRECIATION, name->text);
    }
    if (content_find_item(in->base, name->text, NULL) != NO_ID) {
        importer_assume(in, ASSUMED_OVERRIDE, name->text);
    }
    if (LENGTH(in->goods) < IMPORT_MAX_ENTRIES) {
        arrput(in->goods, source);
    }
}

static void read_good_list(importer *in, const yaml_node *map, const char *key) {
    const yaml_node **goods = importer_entries(in, map, key, "name", GOOD_KEYS);
    for (int i = 0; i < LENGTH(goods); i++) {
        read_good(in, goods[i]);
    }
    arrfree(goods);
}

static void read_ships(importer *in, const yaml_node *file) {
    const yaml_node **ships = importer_entries(in, file, "ship|ships", "name", SHIP_KEYS);
    for (int i = 0; i < LENGTH(ships); i++) {
        const yaml_node *name = yaml_get(ships[i], "name");
        yaml_node *ship = importer_entry(in, in->pack, "ship", "type", name);
        copy_prices(in, ship, ships[i]);
        draft_set(in->pool, ship, "holdspace", loader_value(ships[i], "holdspace|storage"));
        draft_set(in->pool, ship, "weaponmount",
                  loader_value(ships[i], "weaponmount|weapon_mounts"));
        importer_assume(in, ASSUMED_SHIP, name->text);
    }
    arrfree(ships);
}

void importer_read_goods(importer *in, const yaml_node *file) {
    read_good_list(in, file, "cargo");
    const yaml_node *systems = loader_value(file, "system|systems");
    for (int i = 0; i < loader_list_length(systems); i++) {
        read_good_list(in, loader_list_item(systems, i), "commodities");
    }
    read_ships(in, file);

    static const char *const left_out[] = {"equipment", "ship_parts", "property"};
    for (int key = 0; key < COUNT_OF(left_out); key++) {
        const yaml_node *list = yaml_get(file, left_out[key]);
        for (int i = 0; i < loader_list_length(list); i++) {
            const yaml_node *name = yaml_get(loader_list_item(list, i), "name");
            importer_assume(in, LEFT_OUT_EQUIPMENT, name ? name->text : left_out[key]);
        }
    }
}

static void add_effect(importer *in, yaml_node *effects, const yaml_node *good,
                       const yaml_node *adjustment, file_place place) {
    const yaml_node *name = yaml_get(good, "name");
    if (!draft_find(effects, "commodity_name", name->text)) {
        yaml_node *effect = draft_new(in->pool, YAML_MAP, place);
        draft_set(in->pool, effect, "commodity_name", name);
        draft_set(in->pool, effect, "adjustment", adjustment);
        draft_set(in->pool, effect, "adjustment_type", draft_text(in->pool, place, "offset"));
        draft_append(in->pool, effects, effect);
    }
}

static void add_event(importer *in, const yaml_node *source, const yaml_node *effects) {
    yaml_node *event = importer_entry(in, in->pack, "event", "msg", yaml_get(source, "msg"));
    draft_set(in->pool, event, "affects", effects);
}

static const yaml_node *signed_adjustment(importer *in, const yaml_node *event) {
    const yaml_node *type = yaml_get(event, "type");
    const yaml_node *given = yaml_get(event, "adjustment");
    bool sale = type && text_same_name(type->text, "sale");
    if (!sale && !(type && text_same_name(type->text, "shortage"))) {
        REPORT(in, type ? type : event, "An event's type must be sale or shortage.");
    }
    int64_t amount = 0;
    return sale && given && yaml_whole_number(given, &amount, NULL)
               ? draft_text(in->pool, given->place, "%" PRId64, -imaxabs(amount))
               : given;
}

static void read_own_events(importer *in, const yaml_node *good) {
    const yaml_node **events = importer_entries(in, good, "event", "msg", "type|adjustment|msg");
    for (int i = 0; i < LENGTH(events); i++) {
        yaml_node *effects = draft_new(in->pool, YAML_LIST, events[i]->place);
        add_effect(in, effects, good, signed_adjustment(in, events[i]), events[i]->place);
        add_event(in, events[i], effects);
        importer_assume(in, ASSUMED_EVENT_SIGN, yaml_get(good, "name")->text);
    }
    arrfree(events);
}

static bool is_in_all(const yaml_node *good, const yaml_node *wanted) {
    const yaml_node *categories = categories_of(good);
    bool in_all = loader_list_length(wanted) > 0;
    for (int i = 0; i < loader_list_length(wanted) && in_all; i++) {
        in_all = false;
        for (int own = 0; own < loader_list_length(categories); own++) {
            in_all |= text_same_name(loader_list_item(categories, own)->text,
                                     loader_list_item(wanted, i)->text);
        }
    }
    return in_all;
}

// An adjustment in dollars suits only the commodities that it was written for, so an event names
// those and not their type, which the base game's commodities share.
static void read_shared_event(importer *in, const yaml_node *event) {
    const yaml_node *affects = yaml_get(event, "affects");
    yaml_node *effects = draft_new(in->pool, YAML_LIST, event->place);
    if (!loader_list_length(affects) || loader_list_length(affects) > CONTENT_MAX_EFFECTS) {
        REPORT(in, event, "An event needs 1 to %d entries under 'affects'.", CONTENT_MAX_EFFECTS);
        return;
    }
    for (int i = 0; i < loader_list_length(affects); i++) {
        const yaml_node *wanted = loader_list_item(affects, i);
        bool matched = false;
        for (int good = 0; good < LENGTH(in->goods) && effects->count <= CONTENT_MAX_EFFECTS;
             good++) {
            if (is_in_all(in->goods[good], wanted)) {
                add_effect(in, effects, in->goods[good], yaml_get(event, "adjustment"),
                           event->place);
                matched = true;
            }
        }
        reason name = {""};
        for (int part = 0; part < loader_list_length(wanted); part++) {
            text_append(name.text, sizeof name.text, "%s%s", part ? "+" : "",
                        loader_list_item(wanted, part)->text);
        }
        importer_assume(in, matched ? ASSUMED_EVENT_GOODS : LEFT_OUT_EVENT, name.text);
    }
    const yaml_node *adjustment = yaml_get(event, "adjustment");
    reason why;
    if (effects->count) {
        add_event(in, event, effects);
    } else if (adjustment && !yaml_whole_number(adjustment, &(int64_t){0}, &why)) {
        REPORT(in, adjustment, "adjustment: %s", why.text);
    }
}

void importer_read_news(importer *in, const yaml_node *file) {
    for (int i = 0; i < LENGTH(in->goods); i++) {
        if (in->goods[i]->place.path == file->place.path) {
            read_own_events(in, in->goods[i]);
        }
    }
    const yaml_node **events =
        importer_entries(in, file, "events", "msg", "msg|adjustment|affects");
    for (int i = 0; i < LENGTH(events); i++) {
        read_shared_event(in, events[i]);
    }
    arrfree(events);

    // Last, so that the commodities have already said which type is under which.
    const yaml_node *types = yaml_get(yaml_get(file, "types"), "CommodityType");
    for (int i = 0; i < loader_list_length(types); i++) {
        declare_type(in, loader_list_item(types, i), NULL);
    }
}
