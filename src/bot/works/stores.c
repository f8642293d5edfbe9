#include "bot/works/stores.h"

#include "bot/progress.h"
#include "bot/trade/navy.h"
#include "bot/works/estate.h"

#include <math.h>

static const double CEILING_SHARE = 0.4; // of a warehouse
static const double FULL = 0.8;
static const double LAPS_KEPT = 1.5;

static double ceiling_at(const mind *self, place_id place) {
    return CEILING_SHARE * estate_warehouse(self, place);
}

bool stores_have_room(const mind *self, place_id place) {
    return self->estate->warehouses[place].filled < (FULL - 0.1) * estate_warehouse(self, place);
}

static double kept_for_fleets(const mind *self, place_id place, item_id item) {
    double keep = 0;
    for (int i = 0; i < LENGTH(self->navy->crews); i++) {
        const ship_route *route = &self->navy->crews[i].route;
        for (const haul *load = route->hauls; load < route->hauls + route->haul_count; load++) {
            bool takes = load->from == place && load->item == item && load->source != FROM_MARKET;
            keep += takes ? LAPS_KEPT * load->load : 0;
        }
    }
    return keep;
}

static double to_keep(const mind *self, place_id place, item_id item) {
    bool for_pantry = item == self->pantry.ingredient && place == self->rules->career.home;
    double for_research = (double)self->science[item].cost;
    double owed = progress_delivery_is_due(self) ? (double)self->undelivered[item] : 0;
    double for_ships =
        MIN(MAX(kept_for_fleets(self, place, item), owed), 0.8 * ceiling_at(self, place));
    double for_works = flows_at(self, place, item)->target;
    return for_research + for_ships + 1.5 * for_works + (for_pantry ? ceiling_at(self, place) : 0);
}

static void sell_surplus(mind *self, place_id place, item_id item) {
    surplus_order wanted = {place, item, to_keep(self, place, item)};
    surplus_order **orders = &self->estate->surplus_orders;
    int at = 0;
    while (at < LENGTH(*orders) && ((*orders)[at].place != place || (*orders)[at].item != item)) {
        at++;
    }
    if (at == LENGTH(*orders)) {
        arrput(*orders, wanted);
    } else if (fabs((*orders)[at].keep - wanted.keep) <= 0.2 * wanted.keep) {
        return;
    }
    (*orders)[at] = wanted;
    mind_do(self, "action.warehouse.standing_order", "{s:s,s:s,s:I}", "location",
            mind_port(self, place), "commodity", mind_item(self, item), "keep",
            (json_int_t)MIN(wanted.keep, CONTENT_MAX_QUANTITY));
}

// Works aren't throttled, so one whose product is piling up is taken down.
static void stop_overflow(mind *self, place_id place, item_id item) {
    for (int i = 0; i < LENGTH(self->estate->sites); i++) {
        site *plot = &self->estate->sites[i];
        for (int j = 0; j < LENGTH(plot->works) && plot->place == place; j++) {
            if (plot->works[j].product == item) {
                estate_raze(self, plot, j);
                return;
            }
        }
    }
}

static void review_warehouse(mind *self, place_id place) {
    json_t *store = json_incref((json_t *)mind_ask_port(self, "warehouse", place));
    store_room room = {heard_number(store, "capacity"), heard_number(store, "filled_space")};
    self->estate->warehouses[place] = room;
    bool is_full = room.filled > FULL * room.capacity;
    const json_t *manifest = json_object_get(store, "manifest");
    for (item_id item = 0; item < self->rules->item_count; item++) {
        double stock = heard_number(json_object_get(manifest, mind_item(self, item)), "quantity");
        if (stock > 0 || estate_output(self, item, place) > 0) {
            sell_surplus(self, place, item);
        }
        if (is_full && stock > to_keep(self, place, item) + (1 - FULL) * room.capacity) {
            stop_overflow(self, place, item);
        }
    }
    json_decref(store);
}

void stores_review(mind *self) {
    json_t *list = json_incref((json_t *)mind_ask(self, "warehouse.list", "{}"));
    for (int i = 0; i < wire_count(list, "warehouses"); i++) {
        review_warehouse(self, heard_place(self, wire_row(list, "warehouses", i), "location"));
    }
    json_decref(list);
}
