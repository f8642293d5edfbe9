// Makes any pack playable: a location that lists no production gets some, and every commodity is
// sold or made somewhere.
#include "content/loader.h"

enum { MOST_SOLD = 6, MOST_WANTED = 3, USUAL_WEIGHT = 4 };

static void add_weight(loader *load, const place_weight **list, int *count, item_id item,
                       int32_t weight) {
    place_weight *longer = ARENA_ARRAY(load->kept, place_weight, *count + 1);
    for (int i = 0; i < *count; i++) {
        longer[i] = (*list)[i];
    }
    longer[(*count)++] = (place_weight){{item, NO_ID}, weight};
    *list = longer;
}

static bool sells(const place_def *place, item_id item) {
    for (int i = 0; i < place->production_count; i++) {
        if (place->production[i].goods.item == item) {
            return true;
        }
    }
    return false;
}

static bool comes_from(const place_def *place, system_id system) {
    for (int i = 0; i < place->origin_count; i++) {
        if (place->origins[i] == system) {
            return true;
        }
    }
    return false;
}

// How well a place suits making a commodity. Chance keeps places of one kind from being alike.
static int32_t suitability(const content *data, const place_def *place, item_id item) {
    const item_def *good = &data->items[item];
    return place->ratings[data->categories[good->category].made_by] +
           loader_scatter(good->name, loader_scatter(place->name, 0, INT32_MAX), 10);
}

// Removes the candidate that suits the place best, or for a `sign` of -1 least.
static item_id take_best(const content *data, const place_def *place, item_id *candidates,
                         int sign) {
    int best = 0;
    int32_t best_score = INT32_MIN;
    for (int i = 0; i < LENGTH(candidates); i++) {
        int32_t score = sign * suitability(data, place, candidates[i]);
        best = score > best_score ? i : best;
        best_score = MAX(score, best_score);
    }
    item_id item = candidates[best];
    arrdel(candidates, (size_t)best);
    return item;
}

// Its own pack's commodities, and those on sale where its people come from. A pack that brings
// only a few is filled out from the home port.
static item_id *local_goods(const loader *load, place_id id, const bool *made) {
    const content *data = load->data;
    const place_def *place = &data->places[id];
    bool *local = NEW_ARRAY(bool, data->item_count + 1);
    for (place_id other = 0; other < data->place_count; other++) {
        const place_def *market = &data->places[other];
        int count = comes_from(place, market->system) ? market->production_count : 0;
        for (int i = 0; i < count; i++) {
            local[market->production[i].goods.item] = true;
        }
    }
    item_id *goods = NULL;
    for (item_id item = 0; item < data->item_count; item++) {
        const entry *listed = &load->entries[SECTION_ITEM][item];
        local[item] |=
            listed->system != NO_ID
                ? comes_from(place, listed->system)
                : !made[item] && listed->first_pack == load->entries[SECTION_PLACE][id].first_pack;
        if (local[item]) {
            arrput(goods, item);
        }
    }
    const place_def *home = &data->places[data->career.home];
    for (int i = 0; i < home->production_count && LENGTH(goods) < MOST_SOLD; i++) {
        if (!local[home->production[i].goods.item]) {
            arrput(goods, home->production[i].goods.item);
        }
    }
    free(local);
    return goods;
}

static void stock_place(loader *load, place_id id, const bool *made) {
    place_def *place = loader_record(load, SECTION_PLACE, id);
    item_id *goods = local_goods(load, id, made);
    for (int left = MIN((LENGTH(goods) + 1) / 2, MOST_SOLD); left > 0; left--) {
        add_weight(load, &place->production, &place->production_count,
                   take_best(load->data, place, goods, 1), USUAL_WEIGHT);
    }
    bool chosen = entry_value(&load->entries[SECTION_PLACE][id], "consumption");
    for (int left = chosen ? 0 : MIN(LENGTH(goods), MOST_WANTED); left > 0; left--) {
        add_weight(load, &place->consumption, &place->consumption_count,
                   take_best(load->data, place, goods, -1), USUAL_WEIGHT);
    }
    arrfree(goods);
}

// It goes on sale at home, where a player will see it, or where it suits its own system best. The
// place that suits it least wants it.
static void find_seller(loader *load, item_id item) {
    const content *data = load->data;
    place_id seller = data->career.home;
    system_id system = load->entries[SECTION_ITEM][item].system;
    for (place_id id = 0; id < data->place_count; id++) {
        if (data->places[id].system == system && system != data->places[data->career.home].system &&
            (data->places[seller].system != system ||
             suitability(data, &data->places[id], item) >
                 suitability(data, &data->places[seller], item))) {
            seller = id;
        }
    }
    place_def *place = loader_record(load, SECTION_PLACE, seller);
    add_weight(load, &place->production, &place->production_count, item, USUAL_WEIGHT);

    place_def *buyer = NULL;
    for (place_id id = 0; id < data->place_count; id++) {
        place_def *other = loader_record(load, SECTION_PLACE, id);
        if (id != seller && other->system == place->system &&
            (!buyer || suitability(data, other, item) < suitability(data, buyer, item))) {
            buyer = other;
        }
    }
    for (int i = 0; buyer && i < buyer->consumption_count; i++) {
        buyer = buyer->consumption[i].goods.item == item ? NULL : buyer;
    }
    if (buyer) {
        add_weight(load, &buyer->consumption, &buyer->consumption_count, item, USUAL_WEIGHT);
    }
}

// Settlers keep up a small trade in what the most populous port of their old system makes.
static void stock_from_origin(loader *load, place_def *place, system_id origin) {
    const place_def *capital = NULL;
    for (place_id id = 0; id < load->data->place_count; id++) {
        const place_def *other = &load->data->places[id];
        if (other->system == origin &&
            (!capital || other->ratings[RATING_POPULATION] > capital->ratings[RATING_POPULATION])) {
            capital = other;
        }
    }
    for (int i = 0; capital && i < MIN(capital->production_count, MOST_SOLD); i++) {
        item_id item = capital->production[i].goods.item;
        if (!sells(place, item)) {
            add_weight(load, &place->production, &place->production_count, item, 1);
        }
    }
}

void loader_settle_trade(loader *load) {
    const content *data = load->data;
    bool *made = NEW_ARRAY(bool, data->item_count + 1);
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        for (int i = 0; i < data->recipes[id].output_count; i++) {
            made[data->recipes[id].outputs[i].item] = true;
        }
    }
    for (place_id id = 0; id < data->place_count; id++) {
        if (!entry_value(&load->entries[SECTION_PLACE][id], "production")) {
            stock_place(load, id, made);
        }
    }
    for (item_id item = 0; item < data->item_count; item++) {
        // What the base game lists and no market sells was taken off sale on purpose.
        bool available = made[item] || load->entries[SECTION_ITEM][item].first_pack == 0;
        for (place_id id = 0; id < data->place_count && !available; id++) {
            available = sells(&data->places[id], item);
        }
        if (!available) {
            find_seller(load, item);
        }
    }
    free(made);
    for (place_id id = 0; id < data->place_count; id++) {
        place_def *place = loader_record(load, SECTION_PLACE, id);
        for (int i = 0; i < place->origin_count; i++) {
            if (place->origins[i] != place->system) {
                stock_from_origin(load, place, place->origins[i]);
            }
        }
    }
}
