#include "bot/industry/warehouses.h"

#include "bot/career.h"
#include "bot/industry/plots.h"
#include "bot/shelves.h"
#include "bot/trade/fleets.h"

#include <math.h>

static const double CEILING_SHARE = 0.4; // of a warehouse
static const double FULL = 0.8;
static const double LAPS_KEPT = 1.5;
static const double SHELF_MINUTES = 20; // of its supply: longer than any fleet's lap

double bot_warehouse_capacity(const bot *self, place_id place) {
    const content *rules = self->rules;
    return MAX(self->warehouses[place].capacity,
               (double)(rules->market.warehouse_space + rules->factory.warehouse_space));
}

static double ceiling_at(const bot *self, place_id place) {
    return CEILING_SHARE * bot_warehouse_capacity(self, place);
}

bool bot_warehouse_has_room(const bot *self, place_id place) {
    return self->warehouses[place].filled < (FULL - 0.1) * bot_warehouse_capacity(self, place);
}

static double kept_for_fleets(const bot *self, place_id place, item_id item) {
    double keep = 0;
    for (int i = 0; i < LENGTH(self->fleets->all); i++) {
        const trade_route *route = &self->fleets->all[i].route;
        EACH_HAUL(load, route) {
            bool takes = load->from == place && load->item == item && load->source != FROM_MARKET;
            keep += takes ? LAPS_KEPT * load->load : 0;
        }
    }
    return keep;
}

static double to_keep(const bot *self, place_id place, item_id item) {
    bool for_pantry = item == self->pantry.ingredient && place == self->rules->career.home;
    double for_research = (double)self->science[item].cost;
    double owed = bot_delivery_is_due(self) ? (double)self->undelivered[item] : 0;
    double for_ships =
        MIN(MAX(kept_for_fleets(self, place, item), owed), 0.8 * ceiling_at(self, place));
    double for_lines = flow_at(self, place, item)->target;
    double for_shelf = bot_shelf_of(self, item) ? SHELF_MINUTES * MAX(bot_output(self, item, NO_ID),
                                                                      bot_shelf_bought_rate(self))
                                                : 0;
    return for_shelf + for_research + for_ships + 1.5 * for_lines +
           (for_pantry ? ceiling_at(self, place) : 0);
}

static void sell_surplus(bot *self, place_id place, item_id item) {
    surplus_order *order = &self->warehouses[place].orders[item];
    double keep = to_keep(self, place, item);
    if (!order->placed || fabs(order->keep - keep) > 0.2 * keep) {
        *order = (surplus_order){true, keep};
        SEND(self, action_warehouse_standing_order, .location = port_name(self, place),
             .commodity = item_name(self, item), .keep = (int64_t)MIN(keep, CONTENT_MAX_QUANTITY));
    }
}

// Lines aren't throttled, so one whose product is piling up is taken down.
static void stop_overflow(bot *self, place_id place, item_id item) {
    for (int i = 0; i < LENGTH(self->industry->plots); i++) {
        known_plot *plot = &self->industry->plots[i];
        for (int j = 0; j < LENGTH(plot->lines) && plot->place == place; j++) {
            if (plot->lines[j].product == item && !plot->lines[j].for_shelf) {
                bot_remove_line(self, plot, j);
                return;
            }
        }
    }
}

static void review_warehouse(bot *self, place_id place) {
    const warehouse_info *store =
        ASK(self, query_warehouse_info, .location = port_name(self, place));
    known_warehouse *known = &self->warehouses[place];
    known->capacity = (double)store->totals.capacity;
    known->filled = (double)store->totals.filled_space;
    bool is_full = known->filled > FULL * known->capacity;
    for (item_id item = 0; item < self->rules->item_count; item++) {
        double stock = (double)ENTRY(store->manifest, item_name(self, item))->quantity;
        if (stock > 0 || bot_output(self, item, place) > 0) {
            sell_surplus(self, place, item);
        }
        if (is_full && stock > to_keep(self, place, item) + (1 - FULL) * known->capacity) {
            stop_overflow(self, place, item);
        }
    }
}

void bot_review_warehouses(bot *self) {
    const warehouse_list *list = ASK(self, query_warehouse_list);
    EACH_ROW(row, list->warehouses) {
        review_warehouse(self, port_named(self, row->location));
    }
}
