// The last step, which makes any pack playable: every location sells something, every commodity
// is sold or made somewhere, and every system can be reached.
#include "base/text.h"
#include "content/loader.h"

enum { MOST_SOLD = 6, MOST_WANTED = 3, USUAL_WEIGHT = 4 };

static void add_weight(loader *load, const place_weight **list, int *count, item_id item) {
    place_weight *longer = ARENA_ARRAY(load->kept, place_weight, *count + 1);
    for (int i = 0; i < *count; i++) {
        longer[i] = (*list)[i];
    }
    longer[(*count)++] = (place_weight){{item, NO_ID}, USUAL_WEIGHT};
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
        for (int i = 0; i < market->production_count && comes_from(place, market->system); i++) {
            local[market->production[i].goods.item] = true;
        }
    }
    item_id *goods = NULL;
    for (item_id item = 0; item < data->item_count; item++) {
        const entry *listed = &load->entries[SECTION_ITEM][item];
        local[item] |=
            listed->system != NO_ID
                ? comes_from(place, listed->system)
                : !made[item] && listed->last_pack == load->entries[SECTION_PLACE][id].first_pack;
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
                   take_best(load->data, place, goods, 1));
    }
    bool chosen = entry_value(&load->entries[SECTION_PLACE][id], "consumption");
    for (int left = chosen ? 0 : MIN(LENGTH(goods), MOST_WANTED); left > 0; left--) {
        add_weight(load, &place->consumption, &place->consumption_count,
                   take_best(load->data, place, goods, -1));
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
    add_weight(load, &place->production, &place->production_count, item);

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
        add_weight(load, &buyer->consumption, &buyer->consumption_count, item);
    }
}

static void stock_markets(loader *load) {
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
}

static void add_jump(loader *load, place_id from, place_id to) {
    place_def *place = loader_record(load, SECTION_PLACE, from);
    for (int i = 0; i < place->jump_count; i++) {
        if (place->jumps[i] == to) {
            return;
        }
    }
    place_id *longer = ARENA_ARRAY(load->kept, place_id, place->jump_count + 1);
    for (int i = 0; i < place->jump_count; i++) {
        longer[i] = place->jumps[i];
    }
    longer[place->jump_count++] = to;
    place->jumps = longer;
}

// Its first location of type jump, or else its first of all.
static place_id gate_of(const content *data, system_id system) {
    place_id gate = NO_ID;
    for (place_id id = data->place_count - 1; id >= 0; id--) {
        if (data->places[id].system == system &&
            (gate == NO_ID || text_equal(data->places[id].type, "jump") ||
             !text_equal(data->places[gate].type, "jump"))) {
            gate = id;
        }
    }
    return gate;
}

static void reach(const content *data, system_id system, bool *reached) {
    reached[system] = true;
    for (place_id id = 0; id < data->place_count; id++) {
        const place_def *place = &data->places[id];
        for (int i = 0; i < place->jump_count && place->system == system; i++) {
            if (!reached[data->places[place->jumps[i]].system]) {
                reach(data, data->places[place->jumps[i]].system, reached);
            }
        }
    }
}

static void join_systems(loader *load) {
    const content *data = load->data;
    for (place_id id = 0; id < data->place_count; id++) {
        for (int i = 0; i < data->places[id].jump_count; i++) {
            add_jump(load, data->places[id].jumps[i], id);
        }
    }
    system_id home = data->places[data->career.home].system;
    bool *reached = ARENA_ARRAY(&load->scratch, bool, data->system_count);
    reach(data, home, reached);
    for (system_id id = 0; id < data->system_count; id++) {
        place_id gate = gate_of(data, id);
        if (!reached[id] && gate != NO_ID) {
            add_jump(load, gate, gate_of(data, home));
            add_jump(load, gate_of(data, home), gate);
            reach(data, id, reached);
        }
    }
}

void loader_settle_trade(loader *load) {
    if (load->data->place_count) {
        stock_markets(load);
        join_systems(load);
    }
}
