// The new worlds: their names, orbits and looks, and their markets, banks and pirates.
#include "base/array.h"
#include "generator/maker.h"

// One of the lore's `vary` figures: how far a number may stray either way.
static int stray(maker *make, const char *key) {
    int64_t most = 0;
    (void)text_to_int(text_of(yaml_get(yaml_get(make->lore, "vary"), key)), &most);
    most = CLAMP_TO(most, 0, 50);
    return maker_roll_between(make, (int)-most, (int)most);
}

static bool is_gate(const place_def *place) {
    return text_equal(place->type, "jump");
}

static bool is_in_base(const maker *make, section_id section, int index) {
    return make->load->entries[section][index].first_pack == 0;
}

// A name that no pack uses, or failing that the old one.
static const char *deal_name(const maker *make, deck *names, section_id section, const char *old) {
    for (const yaml_node *name; (name = deck_deal(names));) {
        if (*name->text && loader_find(make->load, section, NO_ID, name->text) == NO_ID) {
            return name->text;
        }
    }
    return old;
}

// What a player's own packs added comes along under its own name.
void space_name(maker *make) {
    const content *data = make->data;
    deck suns = deck_of(make, make->lore, "suns"), worlds = deck_of(make, make->lore, "worlds");
    make->system_names = ARENA_ARRAY(&make->pool, const char *, data->system_count);
    for (system_id id = 0; id < data->system_count; id++) {
        const char *old = data->systems[id].name;
        make->system_names[id] = is_in_base(make, SECTION_SYSTEM, id)
                                     ? deal_name(make, &suns, SECTION_SYSTEM, old)
                                     : old;
        arrput(make->renamed, ((word_swap){old, make->system_names[id]}));
    }
    for (place_id id = 0; id < data->place_count; id++) {
        const place_def *place = &data->places[id];
        const char *name = place->name;
        if (is_in_base(make, SECTION_PLACE, id)) {
            name = is_gate(place)
                       ? arena_format(&make->pool, "%s Gate", make->system_names[place->system])
                       : deal_name(make, &worlds, SECTION_PLACE, name);
        }
        make->place_names[id] = name;
        arrput(make->renamed, ((word_swap){place->name, name}));
    }
}

// Markets.

// Goods that are only ever bought and sold, so that any can do another's job.
static bool is_only_traded(const maker *make, item_id item) {
    const content *data = make->data;
    bool traded = false;
    EACH_OF(place, data->places, data->place_count) {
        for (int i = 0; i < place->production_count; i++) {
            traded |= place->production[i].goods.item == item;
        }
    }
    return traded && make->stand_in[item] == item && content_recipe_for(data, item) == NO_ID &&
           is_in_base(make, SECTION_ITEM, item);
}

// Goods of one tier change places. On the first, a captain must still afford the first cargo.
static void shuffle_goods(maker *make) {
    const content *data = make->data;
    item_id *goods = NULL;
    for (item_id item = 0; item < data->item_count; item++) {
        if (is_only_traded(make, item)) {
            arrput(goods, item);
        }
    }
    for (int turn = 0; turn < LENGTH(goods) * LENGTH(goods); turn++) {
        item_id a = goods[turn % LENGTH(goods)], b = goods[maker_roll(make, LENGTH(goods))];
        const item_def *for_a = &data->items[make->stand_in[b]], *own_a = &data->items[a];
        const item_def *for_b = &data->items[make->stand_in[a]], *own_b = &data->items[b];
        bool alike = MAX(for_a->mean_price, own_a->mean_price) <=
                         2 * MIN(for_a->mean_price, own_a->mean_price) &&
                     MAX(for_b->mean_price, own_b->mean_price) <=
                         2 * MIN(for_b->mean_price, own_b->mean_price);
        if (own_a->tier == own_b->tier && (own_a->tier > 1 || alike)) {
            make->stand_in[a] = (item_id)(for_a - data->items);
            make->stand_in[b] = (item_id)(for_b - data->items);
        }
    }
    arrfree(goods);
}

// Shelves are tuned to what ports sell, so only what they want is varied.
static yaml_node *write_weights(maker *make, const place_weight *weights, int count, bool wanted) {
    yaml_node *map = maker_new_map(make);
    EACH_OF(row, weights, count) {
        const char *name = row->goods.item == NO_ID
                               ? make->data->categories[row->goods.category].name
                               : make->data->items[make->stand_in[row->goods.item]].name;
        int weight = row->weight + (wanted ? stray(make, "demand") : 0);
        maker_put_number(make, map, name, CLAMP_TO(weight, 1, CONTENT_MAX_RATING));
    }
    return map;
}

// Worlds.

typedef struct {
    maker *make;
    place_id port_at[CONTENT_MAX_PLACES];         // by old place, the port that is now on its body
    const yaml_node *look_of[CONTENT_MAX_PLACES]; // likewise, its entry among the `looks`
    deck looks, abouts;
    yaml_node **systems, **bodies;
} survey;

static bool is_plain(const maker *make, place_id id) {
    return ladder_rung_at(make, id) == NO_ID && id != make->data->career.home &&
           !is_gate(&make->data->places[id]) && is_in_base(make, SECTION_PLACE, id);
}

// Plain ports may change places with the next one out, if pirates reach both or neither.
static void shuffle_ports(survey *map) {
    const content *data = map->make->data;
    place_id last = NO_ID;
    for (place_id id = 0; id < data->place_count; id++) {
        map->port_at[id] = id;
        if (!is_plain(map->make, id)) {
            continue;
        }
        bool swaps = last != NO_ID && data->places[last].system == data->places[id].system &&
                     !data->places[last].pirates == !data->places[id].pirates &&
                     maker_roll(map->make, 2);
        if (swaps) {
            map->port_at[id] = last;
            map->port_at[last] = id;
        }
        last = swaps ? NO_ID : id;
    }
}

// The first old place on a body, or NO_ID.
static place_id site_on(const content *data, body_id body) {
    for (place_id id = 0; id < data->place_count; id++) {
        if (data->places[id].body == body) {
            return id;
        }
    }
    return NO_ID;
}

// What the lore has to say of a port, or NULL if it is a plain one.
static const yaml_node *lore_of(const maker *make, place_id port) {
    int at = ladder_rung_at(make, port);
    return at != NO_ID                          ? make->rungs[at].chain
           : port == make->data->career.home    ? yaml_get(make->lore, "home")
           : is_gate(&make->data->places[port]) ? yaml_get(make->lore, "gate")
                                                : NULL;
}

static void write_orbit(maker *make, const body_def *body, yaml_node *out) {
    int percent = 100 + stray(make, body->parent == NO_ID ? "orbit_percent" : "");
    int64_t radius = MIN(body->orbit_radius * percent / 100, 1000000);
    maker_put_text(
        make, out, "orbit_radius",
        arena_format(&make->pool, "%" PRId64 ".%03" PRId64, radius / 1000, radius % 1000));
    int64_t seconds = body->orbit_seconds * (percent + stray(make, "orbit_percent")) / 100;
    maker_put_number(make, out, "orbit_seconds", CLAMP_TO(seconds, 10, 365 * 86400));
    maker_put_number(make, out, "orbit_start", maker_roll(make, 360));
}

static void write_body(survey *map, body_id id) {
    maker *make = map->make;
    const body_def *body = &make->data->bodies[id];
    place_id site = site_on(make->data, id);
    const char *name = maker_reword(make, body->name, make->renamed);
    const yaml_node *look = NULL;
    if (site != NO_ID && is_in_base(make, SECTION_BODY, id)) {
        const yaml_node *lore = lore_of(make, map->port_at[site]);
        name = make->place_names[map->port_at[site]];
        look = map->look_of[site] = lore ? maker_pick(make, lore, "looks") : deck_deal(&map->looks);
    }
    yaml_node *out = map->bodies[id] =
        body->parent == NO_ID ? maker_add_entry(make, map->systems[body->system], "planetoid", name)
                              : maker_add_entry(make, map->bodies[body->parent], "moon", name);
    maker_put_text(make, out, "type", look ? text_of(yaml_get(look, "type")) : body->type);
    maker_put_text(make, out, "look", look ? text_of(yaml_get(look, "look")) : body->look);
    maker_put(make, out, "color", maker_pick(make, look, "color"));
    write_orbit(make, body, out);
}

static void write_place(survey *map, place_id site) {
    static const char *const rewritten[] = {"plot", "jump", "population_origin", "look", NULL};
    maker *make = map->make;
    const content *data = make->data;
    place_id id = map->port_at[site];
    const place_def *port = &data->places[id], *old = &data->places[site];
    yaml_node *out = maker_old_entry(make, SECTION_PLACE, id, rewritten);
    maker_put_text(make, out, "name", make->place_names[id]);
    maker_put(make, out, "place", yaml_get(map->bodies[old->body], "name"));
    const yaml_node *lore = lore_of(make, id);
    if (is_in_base(make, SECTION_PLACE, id)) {
        maker_put(make, out, "about",
                  lore ? maker_pick(make, lore, "about") : deck_deal(&map->abouts));
        maker_put(make, out, "type", yaml_get(lore ?: map->look_of[site], "port"));
    }
    maker_put_text(make, out, "surface_to_orbit", content_lift_names[port->lift]);
    int pirates = old->pirates + stray(make, "pirates");
    maker_put_number(make, out, "pirates",
                     old->pirates ? CLAMP_TO(pirates, 1, CONTENT_MAX_RATING) : 0);
    maker_put_text(make, out, "pirate_world", old->pirate_world ? "true" : "false");
    maker_put(make, out, "production",
              write_weights(make, port->production, port->production_count, false));
    maker_put(make, out, "consumption",
              write_weights(make, port->consumption, port->consumption_count, true));
    for (int i = 0; i < port->jump_count; i++) {
        maker_add_to(make, out, "jump", maker_text_node(make, make->place_names[port->jumps[i]]));
    }
    maker_put(make, out, "plot", ground_write(make, id));
    maker_add_to(make, map->systems[old->system], "location", out);
}

// A bank with one office has it at some port of its system that pirates leave alone.
static void write_bank(survey *map, bank_id id, deck *names) {
    maker *make = map->make;
    const content *data = make->data;
    const bank_def *bank = &data->banks[id];
    yaml_node *out = maker_old_entry(make, SECTION_BANK, id, NULL);
    if (is_in_base(make, SECTION_BANK, id)) {
        maker_put_text(make, out, "name", deal_name(make, names, SECTION_BANK, bank->name));
    }
    place_id office = bank->place;
    const int *order = maker_roll_order(make, data->place_count);
    for (int i = 0; i < data->place_count && office != NO_ID; i++) {
        const place_def *place = &data->places[order[i]];
        office = place->system == bank->system && !place->pirates ? order[i] : office;
    }
    maker_put_text(make, out, "place", office == NO_ID ? "" : make->place_names[office]);
    maker_add_to(make, map->systems[bank->system], "financial_institution", out);
}

// What a kind of pirate gains in armor it loses in speed.
static void write_pirates(maker *make) {
    for (pirate_id id = 0; id < make->data->pirate_count; id++) {
        const pirate_def *pirate = &make->data->pirates[id];
        int heavier = stray(make, "armor_percent");
        yaml_node *out = maker_add_entry(make, make->pack, "pirate", pirate->name);
        maker_put_number(make, out, "armor",
                         CLAMP_TO(pirate->armor * (100 + heavier) / 100, 1, 1000000));
        maker_put_number(make, out, "speed",
                         CLAMP_TO(pirate->speed_percent * (100 - heavier) / 100, 10, 10000));
    }
}

void space_write(maker *make) {
    const content *data = make->data;
    survey map = {make};
    map.looks = deck_of(make, yaml_get(make->lore, "plain"), "looks");
    map.abouts = deck_of(make, yaml_get(make->lore, "plain"), "about");
    map.systems = ARENA_ARRAY(&make->pool, yaml_node *, data->system_count);
    map.bodies = ARENA_ARRAY(&make->pool, yaml_node *, data->body_count);
    shuffle_goods(make);
    shuffle_ports(&map);
    for (system_id id = 0; id < data->system_count; id++) {
        map.systems[id] = maker_add_entry(make, make->pack, "system", make->system_names[id]);
        maker_put(make, map.systems[id], "color", maker_pick(make, make->lore, "sun_colors"));
    }
    for (body_id id = 0; id < data->body_count; id++) {
        write_body(&map, id);
    }
    for (place_id id = 0; id < data->place_count; id++) {
        write_place(&map, id);
    }
    deck names[BANK_KIND_COUNT];
    for (int kind = 0; kind < BANK_KIND_COUNT; kind++) {
        names[kind] = deck_of(make, yaml_get(make->lore, "banks"), content_bank_kind_names[kind]);
    }
    for (bank_id id = 0; id < data->bank_count; id++) {
        write_bank(&map, id, &names[data->banks[id].kind]);
    }
    write_pirates(make);
}
