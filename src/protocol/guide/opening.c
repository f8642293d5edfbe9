// The first tier, which follows the pack's checklist, and the pantry and boost of every tier.
#include "protocol/guide/guide.h"

#include "base/amount.h"
#include "world/industry/plots.h"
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

static bool advise_trip(advice_search *self, place_id to, const char *verb, item_id item) {
    char purpose[2 * NAME_SIZE];
    text_format(purpose, sizeof purpose, "%s %s", verb, title_of(self, item));
    return advise_flight(self, to, purpose);
}

static bool advise_sale(advice_search *self, place_id port, item_id item) {
    return advise_trip(self, port, "sell", item) ||
           (advise(self, "sell_goods", SCREEN_MARKET,
                   "What you have to sell is at the top of the list. A standing order in the "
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
                "Each row shows the best buyer that you know of. The order opens at the most that "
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
        return advise_pantry(self) || advise_saving(self, price, "a factory plot");
    }
    if (self->captain->cash < price) {
        return advise_selling(self, "A factory earns while you are away.", "lease a factory plot");
    }
    advise(self, "lease_plot", SCREEN_FACTORY,
           "A plot is leased once and for good, and runs while you are away.",
           "lease the first plot on %s with Enter.", home->name);
    return advice_builds(self, &(starter_line){self->data->career.home, 1});
}

typedef struct {
    bool built, fed, feeds;
} part_progress;

static part_progress progress_of(const advice_search *self, part_kind kind) {
    part_progress found = {0};
    for (int i = 0; i < LENGTH(self->captain->plots); i++) {
        const factory_floor *floor = self->captain->plots[i].floor;
        for (int index = 0; index < floor_part_count(floor); index++) {
            part_view seen = floor_view_part(floor, index);
            if (self->data->machines[seen.part.type].kind == kind) {
                found =
                    (part_progress){true, found.fed || seen.fed_from, found.feeds || seen.feeds};
            }
        }
    }
    return found;
}

static money least_cost(const content *data, part_kind kind) {
    money least = 0;
    for (machine_id id = 0; id < data->machine_count; id++) {
        if (data->machines[id].kind == kind && (!least || data->machines[id].cost < least)) {
            least = data->machines[id].cost;
        }
    }
    return least;
}

// A line that stands still has no plate to watch.
static bool advise_restart(advice_search *self) {
    static const char *const cures[] = {
        [STOP_NO_POWER] = "has no power. Build some ({floor_power}).",
        [STOP_NO_STOCK] = "waits for its supply's stock.",
        [STOP_RAN_OUT] = "has an empty supply.",
        [STOP_CONDITION] = "is shut by a condition ({floor_edit})."};
    bool found = false;
    for (int i = 0; !found && i < LENGTH(self->captain->plots); i++) {
        floor_stop *stops = plots_stops(self->game, self->captain, &self->captain->plots[i]);
        found =
            stops && advise(self, "restart_line", SCREEN_FACTORY,
                            "Point at any part of the line to see what it lacks.",
                            "the line at %d,%d %s", stops->at.x, stops->at.y, cures[stops->cause]);
        starter_line panels;
        if (found && stops->cause == STOP_NO_POWER &&
            starter_line_plan_power(self->game, self->captain, &self->captain->plots[i], &panels)) {
            if (panels.cost <= self->captain->cash) {
                advice_builds(self, &panels);
            }
            arrfree(panels.edits);
        }
        arrfree(stops);
    }
    return found;
}

// A newcomer's first line, talked through one part at a time. False with no plot.
static bool advise_first_line(advice_search *self) {
    if (LENGTH(self->captain->plots) == 0) {
        return false;
    }
    part_progress miner = progress_of(self, PART_MINER);
    part_progress smelter = progress_of(self, PART_CRAFTER);
    part_progress chest = progress_of(self, PART_CHEST);
    const struct {
        bool done;
        part_kind kind;
        const char *text;
    } steps[] = {
        {miner.built, PART_MINER,
         "pick the miner ({floor_miner}), and build it on ore ({floor_build})."},
        {miner.feeds, PART_BELT, "lay a belt ({floor_belt}) that points away from the miner."},
        {smelter.fed, PART_CRAFTER, "build a smelter ({floor_smelter}) where that belt points."},
        {smelter.feeds, PART_BELT, "lay a belt ({floor_belt}) that points away from the smelter."},
        {chest.fed, PART_CHEST, "build a chest ({floor_chest}) where that belt points."},
    };
    const char *next = NULL;
    money cost = 0;
    for (int i = COUNT_OF(steps) - 1; i >= 0; i--) {
        if (!steps[i].done) {
            next = steps[i].text;
            cost += least_cost(self->data, steps[i].kind);
        }
    }
    if (!next) {
        return advise_restart(self) ||
               advise(self, "wait_for_goods", SCREEN_FACTORY,
                      "It takes a few seconds. If none comes, look for a gap in the belts.",
                      "watch the first plate travel to the chest.");
    }
    if (self->funds < cost) {
        return advise_saving(self, cost, "the first parts");
    }
    if (self->captain->cash < cost) {
        return advise_selling(self, "Parts are paid for as you build them.",
                              "pay for the first parts");
    }
    advise(self, "build_first_line", SCREEN_FACTORY,
           "Or click the part, then a tile. {floor_rotate} turns it, and {floor_remove} "
           "takes one down.",
           "%s", next);
    starter_line line;
    if (starter_line_plan_first(self->game, self->captain, &line)) {
        advice_builds(self, &line);
        arrfree(line.edits);
    }
    return true;
}

static bool advise_first_product(advice_search *self) {
    const holding *made = FIND(row, self->captain->holdings,
                               row->key.place != IN_HOLD && row->quantity &&
                                   trade_has_made(self->captain, row->key.item));
    return made && advise_sale(self, made->key.place, made->key.item);
}

// A pack's text is part of its digest, so the base pack keeps "(F1)" for the kitchen's key.
static bool advise_first_sale(advice_search *self, const char *hint) {
    char detail[sizeof self->given.detail];
    const char *key = strstr(hint, "(F1)");
    if (key) {
        text_format(detail, sizeof detail, "%.*s({career_kitchen})%s", (int)(key - hint), hint,
                    key + strlen("(F1)"));
    }
    return advise(self, "sell_jars", SCREEN_KITCHEN, key ? detail : hint,
                  "click the jar or press {kitchen_click}, then sell with {kitchen_sell}.") &&
           ADVICE_SENDS(self, action_kitchen_click) && ADVICE_SENDS(self, action_kitchen_sell);
}

static bool advise_goal(advice_search *self, const goal_def *goal) {
    switch (goal->kind) {
    case GOAL_SELL_JARS:
        return advise_first_sale(self, goal->hint);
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
        return advise_fleets(self);
    default:
        return false; // the later advisers cover the rest
    }
}

// The first factory is the same lesson on any tier.
bool advise_opening(advice_search *self) {
    for (const goal_def *goal = self->data->goals;
         goal < self->data->goals + self->data->goal_count; goal++) {
        bool applies = self->captain->kitchen.tier == 0 || goal->kind == GOAL_LEASE_PLOT ||
                       goal->kind == GOAL_MAKE_GOODS;
        if (applies && !player_has_met(self->captain, goal->kind) && advise_goal(self, goal)) {
            return true;
        }
    }
    return false;
}

// The first tier is about as long as a full gauge lasts, and the second refills it. After that,
// only energy that would otherwise go to waste.
static bool advise_boost(advice_search *self) {
    energy_reading gauge = player_energy(self->game, self->captain);
    bool first_tier = self->captain->kitchen.tier == 0;
    return self->captain->kitchen.boost_ticks == 0 &&
           gauge.current >= self->data->kitchen.boost_energy &&
           (first_tier || gauge.recover_fully_in == 0) &&
           advise(self, "boost", SCREEN_KITCHEN,
                  "Energy comes back with time, and a new tier refills it. Boosts add up.",
                  first_tier
                      ? "spend energy on a boost ({kitchen_boost}), for larger batches."
                      : "your energy is full, so spend some on a boost ({kitchen_boost}).") &&
           ADVICE_SENDS(self, action_kitchen_boost);
}

static bool advise_ingredient(advice_search *self) {
    static const char detail[] = "While the pantry holds the recipe's ingredient, every batch is "
                                 "larger. It is stocked from the hold or the warehouse at home.";
    const kitchen *room = &self->captain->kitchen;
    item_id item = self->tier->ingredient;
    place_id home = self->data->career.home;
    if (item == NO_ID || shelf_units(self->data, shelf_find(room, item)) >= LEAST_PANTRY_LOAD / 2) {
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

// A boost takes one key, so it also fills the wait for a flight.
bool advise_pantry(advice_search *self) {
    return advise_boost(self) || advise_ingredient(self);
}
