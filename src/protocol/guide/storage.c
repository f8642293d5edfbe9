// Warehouses that are about to overflow.
#include "protocol/guide/guide.h"
#include "world/fleet/port.h"
#include "world/kitchen/research.h"
#include "world/trade/caps.h"
#include "world/trade/holdings.h"
#include "world/trade/trade.h"

enum { NEARLY_FULL_PERCENT = 90, WORTH_SELLING_PERCENT = 10 };

static const char scrap_warning[] =
    "The warehouse is nearly full, and what doesn't fit is sold as scrap.";

static bool is_owed_later(const advice_search *self, item_id item) {
    for (const tier_def *tier = self->tier + 1; tier < self->data->tiers + self->data->tier_count;
         tier++) {
        for (int i = 0; i < tier->delivery_count; i++) {
            if (tier->delivery[i].item == item) {
                return true;
            }
        }
    }
    return false;
}

static bool is_surplus(const advice_search *self, good_at good) {
    return trade_has_made(self->captain, good.item) &&
           self->data->items[good.item].sells_as_scrap && good.item != self->tier->crate &&
           !is_owed_later(self, good.item) && !research_takes(self->data, good.item) &&
           !advice_fleet_that(self, DO_UNLOAD, good) &&
           !GOODS_FIND(self->captain->standing_orders, good);
}

static item_id largest_surplus(const advice_search *self, place_id place) {
    holding_range held = holdings_at(self->captain, place);
    int64_t most =
        holdings_capacity(self->game, self->captain, place) * WORTH_SELLING_PERCENT / 100;
    item_id found = NO_ID;
    EACH_OF(row, held.rows, held.count) {
        int64_t space = row->quantity * self->data->items[row->key.item].space;
        if (space > most && is_surplus(self, row->key)) {
            most = space;
            found = row->key.item;
        }
    }
    return found;
}

static bool advise_room(advice_search *self, place_id place) {
    item_id surplus = largest_surplus(self, place);
    if (surplus != NO_ID) {
        return advise_standing_order(self, (good_at){place, surplus}, scrap_warning);
    }
    if (!port_stock(self->game, place, EQUIPMENT_WAREHOUSE) ||
        port_price(self->data, place, EQUIPMENT_WAREHOUSE) > self->captain->cash) {
        return false;
    }
    return advise_flight(self, place, "enlarge its warehouse") ||
           (advise(self, "buy_space", SCREEN_FLEET, scrap_warning,
                   "in the Port ({fleet_port}), buy warehouse space: {fleet_buy}, M, Enter.") &&
            advice_is_about(self, "Port", "warehouse") &&
            ADVICE_SENDS(self, action_port_buy, .equipment = "warehouse",
                         .quantity = port_most(self->game, self->captain,
                                               fleet_find_ship(self->captain, 0, NULL),
                                               EQUIPMENT_WAREHOUSE, true)));
}

// One that this world would pay well for.
static bool advise_capped_good(advice_search *self) {
    EACH(row, self->captain->holdings) {
        if (row->key.place != IN_HOLD && listing_of(self->game, row->key)->wanted &&
            is_surplus(self, row->key) && caps_is_reached(self->game, self->captain, row->key)) {
            return advise_standing_order(
                self, row->key, "It is at its cap, and what is over that is sold as scrap.");
        }
    }
    return false;
}

bool advise_storage(advice_search *self) {
    for (int i = 0; i < LENGTH(self->captain->plots); i++) {
        place_id place = self->captain->plots[i].place;
        if (holdings_space_used(self->game, self->captain, place) * 100 >=
                holdings_capacity(self->game, self->captain, place) * NEARLY_FULL_PERCENT &&
            advise_room(self, place)) {
            return true;
        }
    }
    return advise_capped_good(self);
}
