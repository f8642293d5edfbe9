// Ships and fleets: getting one, and keeping it at work that is worthy of the tier.
#include "protocol/guide/advisers.h"

#include "world/fleet/muster.h"
#include "world/fleet/orders.h"
#include "world/fleet/shipyard.h"
#include "world/ladder.h"
#include "world/player.h"
#include "world/routes.h"
#include "world/trade.h"
#include "world/travel.h"

bool counsel_fleet_does(const counsel *self, order_action action, good_at good) {
    for (int i = 0; i < LENGTH(self->captain->fleets); i++) {
        const fleet_order *orders = self->captain->fleets[i].orders;
        for (int j = 0; j < LENGTH(orders); j++) {
            if (orders[j].action == (int32_t)action && orders[j].item == good.item &&
                (good.place == NO_ID || orders[j].place == good.place)) {
                return true;
            }
        }
    }
    return false;
}

bool counsel_has_spare_ship(const counsel *self) {
    return orders_idle_fleet(self->captain) || muster_spare_ship(self->game, self->captain, NULL);
}

// The largest hold that would leave as much again for its cargo.
static ship_type_id best_hauler(const counsel *self, place_id yard) {
    const ship_type_def *types = self->data->ship_types;
    ship_type_id best = NO_ID;
    int64_t most = types[self->data->career.ship].holdspace;
    for (ship_type_id type = 0; type < self->data->ship_type_count; type++) {
        if (types[type].holdspace > most && ladder_is_open(self->captain, types[type].tier) &&
            shipyard_stock(self->game, yard, type) &&
            2 * shipyard_price(self->game, yard, type) <= self->captain->cash) {
            best = type;
            most = types[type].holdspace;
        }
    }
    return best;
}

bool advise_ship(counsel *self) {
    place_id here = self->captain->ship.port, home = self->data->career.home;
    place_id yard = best_hauler(self, here) == NO_ID ? home : here;
    ship_type_id type = best_hauler(self, yard);
    if (type == NO_ID || LENGTH(self->captain->fleets) == FLEETS_MAX ||
        counsel_has_spare_ship(self)) {
        return false;
    }
    if (advise_flight(self, yard, "buy a ship")) {
        return true;
    }
    if (LENGTH(self->captain->fleets->ships) > 1) {
        return advise(self, "clear_hold", SCREEN_MARKET,
                      "A ship can't leave your fleet while its hold is needed for your cargo.",
                      "sell cargo (S), to free your second ship.");
    }
    return advise(self, "buy_ship", SCREEN_FLEET,
                  "A second ship can follow standing orders, and works while you are away.",
                  "in the Shipyard (Y), buy a %s (B).", self->data->ship_types[type].name);
}

static bool is_trade_good(const counsel *self, item_id item) {
    return self->data->items[item].tier == ladder_tier(self->captain) &&
           item != self->tier->ingredient && content_recipe_for(self->data, item) == NO_ID;
}

// The port to see before this good can be traded, or NO_ID.
static place_id unseen_end(const counsel *self, item_id item) {
    place_id seller =
        routes_nearest_seller(self->game, self->captain, item, self->data->career.home);
    if (seller == NO_ID || !travel_has_seen(self->game, self->captain, seller, NULL)) {
        return seller;
    }
    place_id buyer = NO_ID;
    for (place_id place = self->data->place_count - 1; place >= 0; place--) {
        if (listing_of(self->game, (good_at){place, item})->wanted) {
            if (travel_has_seen(self->game, self->captain, place, NULL)) {
                return NO_ID;
            }
            buyer = place;
        }
    }
    return buyer;
}

static bool advise_stuck_fleet(counsel *self) {
    for (int i = 0; i < LENGTH(self->captain->fleets); i++) {
        const fleet *group = &self->captain->fleets[i];
        if (group->halt > HALT_PAUSED) {
            return advise(self, "mend_fleet", SCREEN_FLEET,
                          "It can't go on with its orders, and its row says why.",
                          "%s has paused. Give it a route (T).", group->name);
        }
    }
    return false;
}

bool advise_fleets(counsel *self) {
    if (advise_stuck_fleet(self)) {
        return true;
    }
    int traded = 0, tradable = 0;
    place_id unseen = NO_ID;
    for (item_id item = 0; item < self->data->item_count; item++) {
        if (is_trade_good(self, item)) {
            place_id end = unseen_end(self, item);
            traded += counsel_fleet_does(self, DO_BUY, (good_at){NO_ID, item});
            tradable += end == NO_ID;
            unseen = unseen == NO_ID ? end : unseen;
        }
    }
    bool first_tier = self->captain->kitchen.tier == 0;
    if (counsel_has_spare_ship(self) && tradable) {
        return advise(self, "take_route", SCREEN_FLEET,
                      "The list gives what the ship would earn on each route, best first.",
                      "give your spare ship a route: T, then Enter.");
    }
    if (first_tier) {
        return !player_has_met(self->captain, GOAL_ORDER_FLEET) && advise_ship(self);
    }
    // One fleet is enough of a lesson; after it, the other ports are worth seeing.
    return traded == 0 && tradable
               ? advise_ship(self)
               : unseen != NO_ID && advise_flight(self, unseen, "find this tier's trade");
}
