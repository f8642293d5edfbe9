// The first tier, which follows the pack's checklist, and the captain's own errands.
#include "protocol/guide/guide.h"

#include "base/amount.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/shelves.h"
#include "world/player.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

enum { FIRST_LOAD = 5, LEAST_PANTRY_LOAD = 10, AMPLE_LOADS = 5 };

// As much as the order form opens with: for the hold, or failing that from the warehouse.
static bool deals_in(advice_search *self, item_id item, bool buy) {
    order deal = {{self->captain->ship.port, item}, buy, .limit = -1};
    int64_t aboard = trade_most(self->game, self->captain, deal, true);
    int64_t stored = aboard || buy ? 0 : trade_most(self->game, self->captain, deal, false);
    if (aboard || stored) {
        ADVICE_SENDS(self, action_user_order,
                     .order = {.location = name_of_port(self, deal.good.place),
                               .commodity = name_of(self, item),
                               .buy = buy,
                               .hold_quantity = aboard,
                               .warehouse_quantity = stored});
    }
    return advice_is_about(self, "Prices", name_of(self, item));
}

bool advise_trip(advice_search *self, place_id to, const char *verb, item_id item) {
    char purpose[2 * NAME_SIZE];
    text_format(purpose, sizeof purpose, "%s %s", verb, title_of(self, item));
    return advise_flight(self, to, purpose);
}

static bool advise_sale(advice_search *self, place_id port, item_id item) {
    return advise_trip(self, port, "sell", item) ||
           (advise(self, "sell_goods", SCREEN_MARKET,
                   "What you have to sell comes first. A standing order in the "
                   "warehouse ({market_warehouse}) sells it for you every minute.",
                   "sell your %s: {market_sell}, then Enter.", title_of(self, item)) &&
            deals_in(self, item, false));
}

// The cheapest good at this port, which is the first row of its market.
static bool advise_first_cargo(advice_search *self) {
    const voyage *trip = &self->captain->ship;
    good_at cheapest = {trip->destination == NO_ID ? trip->port : trip->destination, NO_ID};
    money least = MONEY_MAX;
    for (item_id item = 0; item < self->data->item_count; item++) {
        good_at good = {cheapest.place, item};
        market stall = market_normal(self->game, good);
        if (trade_is_offered(self->game, self->captain, good) && market_ask(&stall) < least) {
            cheapest = good;
            least = market_ask(&stall);
        }
    }
    if (cheapest.item == NO_ID) {
        return false;
    }
    if (self->funds < FIRST_LOAD * least) {
        return advise(self, "save", SCREEN_KITCHEN, "Trade pays well, once you can buy a load.",
                      "make %s of jars ({kitchen_click}) for a first cargo.",
                      format_price(FIRST_LOAD * least).text);
    }
    if (self->captain->cash < FIRST_LOAD * least) {
        return advise_selling(self, "Trade pays well, once you can buy a load.",
                              "buy a first cargo");
    }
    return advise_trip(self, cheapest.place, "buy", cheapest.item) ||
           (advise(
                self, "buy_goods", SCREEN_MARKET,
                "Each good shows the best buyer that you know of. The order opens at the most that "
                "you can afford.",
                "buy %s to sell elsewhere: {market_buy}, then Enter.",
                title_of(self, cheapest.item)) &&
            deals_in(self, cheapest.item, true));
}

bool advise_empty_hold(advice_search *self, const char *purpose) {
    holding_range cargo = holdings_at(self->captain, IN_HOLD);
    if (cargo.count == 0) {
        return false;
    }
    item_id item = cargo.rows[0].key.item;
    return advise_flight(self, self->captain->ship.port, purpose) ||
           (advise(self, "sell_goods", SCREEN_MARKET,
                   "The Warehouse page ({market_warehouse}) can store it instead.",
                   "sell your %s ({market_sell}), to %s.", title_of(self, item), purpose) &&
            deals_in(self, item, false));
}

static bool advise_first_voyage(advice_search *self) {
    holding_range cargo = holdings_at(self->captain, IN_HOLD);
    if (cargo.count == 0) {
        return advise_first_cargo(self);
    }
    const voyage *trip = &self->captain->ship;
    item_id item = cargo.rows[0].key.item;
    bool wanted_here = trip->port != self->data->career.home &&
                       listing_of(self->game, (good_at){trip->port, item})->wanted;
    place_id buyer =
        wanted_here ? trip->port
                    : routes_best_buyer(self->game, self->captain, item, self->data->career.home);
    return buyer != NO_ID && advise_sale(self, buyer, item);
}

// The pantry comes first: the first voyage ends where its ingredient is sold.
static bool advise_first_plot(advice_search *self) {
    const place_def *home = &self->data->places[self->data->career.home];
    if (home->plot_count == 0) {
        return false;
    }
    money price = home->plots[0].price;
    if (self->funds < price) {
        return advise_boost(self) || advise_pantry(self) ||
               advise_saving(self, price, "a factory plot");
    }
    if (self->captain->cash < price) {
        return advise_selling(self, "A factory earns while you are away.", "lease a factory plot");
    }
    advise(self, "lease_plot", SCREEN_FACTORY,
           "A plot is leased once and for good, and runs while you are away.",
           "lease the first plot on %s with Enter.", home->name);
    return advice_builds(self, &(starter_line){self->data->career.home, 1});
}

static bool advise_first_product(advice_search *self) {
    const holding *made = FIND(row, self->captain->holdings,
                               row->key.place != IN_HOLD && row->quantity &&
                                   trade_has_made(self->captain, row->key.item));
    return made && advise_sale(self, made->key.place, made->key.item);
}

static bool advise_first_sale(advice_search *self) {
    return advise(self, "sell_jars", SCREEN_KITCHEN,
                  "In the Kitchen ({career_kitchen}), each click makes a batch of jars.",
                  "click the jar or press {kitchen_click}, then sell with {kitchen_sell}.") &&
           ADVICE_SENDS(self, action_kitchen_click) && ADVICE_SENDS(self, action_kitchen_sell);
}

static bool advise_goal(advice_search *self, const goal_def *goal) {
    switch (goal->kind) {
    case GOAL_SELL_JARS:
        return advise_first_sale(self);
    case GOAL_BUY_UPGRADE:
        return advise_saving(
            self, kitchen_offer(self->data, &self->captain->kitchen, UPGRADE_PRICE_EACH).price,
            "an upgrade");
    case GOAL_BUY_GOODS:
        return advise_first_cargo(self);
    case GOAL_SELL_GOODS_ELSEWHERE:
        return advise_first_voyage(self);
    case GOAL_LEASE_PLOT:
        return advise_first_plot(self);
    case GOAL_MAKE_GOODS:
        return advise_first_line(self);
    case GOAL_SELL_MADE_GOODS:
        return advise_first_product(self);
    case GOAL_ORDER_FLEET: // ahead of upgrades, which would keep interrupting its two steps
        return shelves_fill_themselves(self->data) ? advise_first_shelves(self)
                                                   : advise_fleets(self);
    default:
        return false; // the later advisers cover the rest
    }
}

// The first factory is the same lesson on any tier.
bool advise_opening(advice_search *self) {
    EACH_OF(goal, self->data->goals, self->data->goal_count) {
        bool applies = self->captain->kitchen.tier == 0 || goal->kind == GOAL_LEASE_PLOT ||
                       goal->kind == GOAL_MAKE_GOODS;
        if (applies && !player_has_met(self->captain, goal->kind) && advise_goal(self, goal)) {
            return true;
        }
    }
    return false;
}

// For a kitchen whose one shelf is filled by hand.
bool advise_pantry(advice_search *self) {
    static const char detail[] = "While the pantry holds the recipe's ingredient, every batch is "
                                 "larger. It is stocked from the hold or the warehouse at home.";
    const kitchen *room = &self->captain->kitchen;
    item_id item = self->tier->ingredient;
    place_id home = self->data->career.home;
    if (item == NO_ID || shelves_fill_themselves(self->data) ||
        shelf_units(self->data, shelf_find(room, item)) >= LEAST_PANTRY_LOAD / 2) {
        return false;
    }
    if (holdings_at_home(self->game, self->captain, item)) {
        return advise(self, "stock_pantry", SCREEN_KITCHEN, detail,
                      "stock the pantry with %s ({kitchen_pantry}).", title_of(self, item)) &&
               ADVICE_SENDS(self, action_kitchen_stock_pantry);
    }
    if (holdings_available(self->captain, (good_at){IN_HOLD, item})) {
        return advise_flight(self, home, "stock the pantry");
    }
    place_id seller = routes_nearest_seller(self->game, self->captain, item, home);
    money load = (money)self->data->items[item].mean_price * LEAST_PANTRY_LOAD;
    if (seller == NO_ID || advice_fleet_that(self, DO_UNLOAD, (good_at){home, item})) {
        return false;
    }
    // Most of a newcomer's money is in unsold jars, and a small load would soon mean another trip.
    money cash = self->captain->cash;
    bool about_to_buy = travel_is_docked_at(self->game, self->captain, seller, NULL);
    if (self->funds >= load &&
        (cash < load || (about_to_buy && cash < AMPLE_LOADS * load && self->funds > 2 * cash))) {
        return advise_selling(self, detail, "buy %s", title_of(self, item));
    }
    if (!advice_can_pay(self, load, title_of(self, item))) {
        return false;
    }
    if (!holdings_room_for(self->game, self->captain, (good_at){IN_HOLD, item})) {
        return advise_empty_hold(self, "make room");
    }
    return advise_trip(self, seller, "buy", item) ||
           (advise(self, "buy_ingredient", SCREEN_MARKET, detail,
                   "buy %s for the pantry: {market_buy}, then Enter.", title_of(self, item)) &&
            deals_in(self, item, true));
}
