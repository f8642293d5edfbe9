// Ships and fleets: getting one, and keeping it at work that is worthy of the tier.
#include "protocol/guide/guide.h"

#include "world/effects.h"
#include "world/fleet/fleet.h"
#include "world/fleet/orders.h"
#include "world/fleet/prospects.h"
#include "world/fleet/shipyard.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelves.h"
#include "world/player.h"
#include "world/trade/routes.h"
#include "world/trade/travel.h"

enum { KEPT_FOR_CRATES = 3, TRADERS_A_TIER = 2, TRADERS_A_GOOD = 3, JARS_TO_CASH = 4 };

const fleet *advice_fleet_that(const advice_search *self, order_action action, good_at good) {
    const fleet *found = NULL;
    EACH(group, self->captain->fleets) {
        EACH(given, group->orders) {
            if (given->action == (int32_t)action && given->item == good.item &&
                (good.place == NO_ID || given->place == good.place) &&
                (!found || fleet_is_paused(found))) {
                found = group;
            }
        }
    }
    return found;
}

bool advice_has_spare_ship(const advice_search *self) {
    return orders_idle_fleet(self->captain) || fleet_spare_ship(self->game, self->captain, NULL);
}

// The largest hold within the budget, or failing that the cheapest that is any use.
static ship_type_id best_hauler(const advice_search *self, place_id yard, money budget) {
    const ship_type_def *types = self->data->ship_types;
    ship_type_id best = NO_ID, cheapest = NO_ID;
    for (ship_type_id type = 0; type < self->data->ship_type_count; type++) {
        if (types[type].holdspace <= types[self->data->career.ship].holdspace ||
            !ladder_is_open(self->captain, types[type].tier) ||
            !shipyard_stock(self->game, yard, type)) {
            continue;
        }
        if (shipyard_price(self->game, yard, type) <= budget &&
            (best == NO_ID || types[type].holdspace > types[best].holdspace)) {
            best = type;
        }
        if (cheapest == NO_ID || types[type].mean_price < types[cheapest].mean_price) {
            cheapest = type;
        }
    }
    return best == NO_ID ? cheapest : best;
}

// A hull far dearer than the cheapest needs a reason.
static reason why_this_hull(const advice_search *self, const ship_type_def *ship, place_id yard) {
    ship_type_id cheapest = best_hauler(self, yard, 0);
    const ship_type_def *small = cheapest == NO_ID ? ship : &self->data->ship_types[cheapest];
    reason why;
    if (small == ship) {
        reason_set(&why, "A spare ship can follow standing orders, and works while you are away.");
    } else {
        reason_set(&why,
                   "It holds %" PRId64 ", and a %s %" PRId64
                   ". Several of those cost less, but yards have few.",
                   ship->holdspace, small->name, small->holdspace);
    }
    return why;
}

// Half of the cash at most, since its cargo must be paid for too. Science takes only cheap goods.
// The last few fleets that a player may have are kept for crates and shelves.
bool advise_ship(advice_search *self, ship_purpose purpose) {
    static const int shares[] = {
        [FOR_CRATES] = 4, [FOR_SHELF] = 8, [FOR_SCIENCE] = 20, [FOR_TRADE] = 2};
    const player *captain = self->captain;
    bool flies_with_another = LENGTH(captain->fleets->ships) > 1;
    if (effect_of(captain, EFFECT_ONE_SHIP) ||
        LENGTH(captain->fleets) >= FLEETS_MAX - (purpose <= FOR_SHELF ? 0 : KEPT_FOR_CRATES)) {
        return false;
    }
    if (flies_with_another) {
        return advise_empty_hold(self, "free a ship for orders");
    }
    money budget = captain->cash / shares[purpose];
    place_id yard = self->data->career.home;
    ship_type_id type = best_hauler(self, yard, budget);
    if (type == NO_ID) {
        return false;
    }
    const ship_type_def *ship = &self->data->ship_types[type];
    yard = shipyard_stock(self->game, captain->ship.port, type) ? captain->ship.port : yard;
    char what[2 * NAME_SIZE];
    text_format(what, sizeof what, "a laden %s", ship->name);
    money price = shipyard_price(self->game, yard, type);
    return advice_can_pay(self, price + price / 4, what) &&
           (advise_flight(self, yard, "buy a ship") ||
            (advise(self, "buy_ship", SCREEN_FLEET, why_this_hull(self, ship, yard).text,
                    "in the Shipyard ({fleet_shipyard}), buy ({fleet_buy}) a %s.", ship->name) &&
             advice_is_about(self, "Shipyard", ship->name) &&
             ADVICE_SENDS(self, action_shipyard_buy, .type = ship->name)));
}

bool is_trade_good(const content *data, const player *captain, item_id item) {
    return data->items[item].tier == ladder_tier(captain) &&
           item != data->tiers[captain->kitchen.tier].ingredient &&
           content_recipe_for(data, item) == NO_ID;
}

place_id advice_unseen_buyer(const advice_search *self, item_id item) {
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

// The port to see before this good can be traded, or NO_ID.
static place_id unseen_end(const advice_search *self, item_id item) {
    place_id seller =
        routes_nearest_seller(self->game, self->captain, item, self->data->career.home);
    return seller != NO_ID && travel_has_seen(self->game, self->captain, seller, NULL)
               ? advice_unseen_buyer(self, item)
               : seller;
}

static bool takes_route(advice_search *self, const prospect *best, const char *fleet_name) {
    return ADVICE_SENDS(self, action_fleet_take_route, .commodity = name_of(self, best->item),
                        .from = name_of_port(self, best->from), .to = name_of_port(self, best->to),
                        .fleet = fleet_name) &&
           advice_is_about(self, "Fleets", fleet_name);
}

static bool advise_spare_ship(advice_search *self) {
    const fleet *idle = orders_idle_fleet(self->captain);
    const vessel *spare = fleet_spare_ship(self->game, self->captain, NULL);
    fleet_rating ships =
        idle ? fleet_rate(self->data, idle) : fleet_rate_ships(self->data, spare, 1);
    prospect routes[PROSPECTS_KEPT];
    return prospects_find(self->game, self->captain, &ships, idle, routes) &&
           advise(self, "take_route", SCREEN_FLEET,
                  "The list gives what the ship would earn on each route, best first.",
                  "give your spare ship a route: {fleet_route}, then Enter.") &&
           takes_route(self, routes, NULL);
}

// A ship of this tier, where there is one: an older hold is too small for its goods to pay.
static bool advise_trader(advice_search *self) {
    place_id home = self->data->career.home;
    ship_type_id best = best_hauler(self, home, MONEY_MAX);
    if (best == NO_ID || self->data->ship_types[best].tier < ladder_tier(self->captain)) {
        return false;
    }
    char what[2 * NAME_SIZE];
    text_format(what, sizeof what, "a laden %s", self->data->ship_types[best].name);
    return advice_can_pay(self, 2 * shipyard_price(self->game, home, best), what) &&
           advise_ship(self, FOR_TRADE);
}

int count_traders(const content *data, const player *captain) {
    int count = 0;
    EACH(group, captain->fleets) {
        count += FIND(given, group->orders,
                      given->action == DO_BUY && is_trade_good(data, captain, given->item)) != NULL;
    }
    return count;
}

// The dispatcher puts old ships on the new goods too, but they carry next to none.
static int count_new_traders(const advice_search *self) {
    int count = 0;
    EACH(group, self->captain->fleets) {
        count += group->duty == DUTY_TRADE &&
                 FIND(ship, group->ships,
                      self->data->ship_types[ship->type].tier == ladder_tier(self->captain));
    }
    return count;
}

static bool is_outgrown_trader(const advice_search *self, const fleet *group) {
    return group->duty == DUTY_TRADE && LENGTH(group->ships) == 1 &&
           self->data->ship_types[group->ships->type].tier < ladder_tier(self->captain);
}

// Makes room for a new fleet. A ship can be sold only in port and empty, so it is paused first.
static bool advise_retirement(advice_search *self) {
    if (!shelves_fill_themselves(self->data) ||
        LENGTH(self->captain->fleets) < FLEETS_MAX - KEPT_FOR_CRATES) {
        return false;
    }
    const fleet *chosen = NULL;
    EACH(group, self->captain->fleets) {
        if (is_outgrown_trader(self, group) && LENGTH(group->cargo) == 0 &&
            (!chosen || group->halt == HALT_PAUSED)) {
            chosen = group;
        }
    }
    if (!chosen) {
        return false;
    }
    const char *detail = "You have nearly as many fleets as you may, and this one's ship is too "
                         "small for the new goods.";
    if (chosen->halt != HALT_PAUSED) {
        return advise_pause(self, chosen, detail, "sell its ship");
    }
    char name[2 * NAME_SIZE];
    escape_placeholders(name, sizeof name, chosen->name);
    int64_t ship = chosen->ships->number;
    return advice_is_allowed(self, (command){COMMAND_SELL_SHIP, .fleet.ship = ship}) &&
           advise(self, "sell_ship", SCREEN_FLEET, detail,
                  "sell %s: {fleet_shipyard}, {fleet_next} to pick it, then {fleet_sell}.", name) &&
           advice_is_about(self, "Fleets", chosen->name) &&
           ADVICE_SENDS(self, action_shipyard_sell, .ship = ship);
}

static bool advise_stuck_fleet(advice_search *self) {
    EACH(group, self->captain->fleets) {
        fleet_rating ships = fleet_rate(self->data, group);
        prospect routes[PROSPECTS_KEPT];
        if (group->halt > HALT_PAUSED && group->duty != DUTY_SHELF &&
            prospects_find(self->game, self->captain, &ships, group, routes)) {
            char name[2 * NAME_SIZE];
            escape_placeholders(name, sizeof name, group->name);
            advise(self, "mend_fleet", SCREEN_FLEET,
                   "It can't go on with its orders, and its row says why.",
                   "%s has paused. Give it a route ({fleet_route}).", name);
            return takes_route(self, routes, group->name);
        }
    }
    return false;
}

static bool has_fleet_that_buys(const advice_search *self) {
    EACH(group, self->captain->fleets) {
        if (!fleet_is_paused(group) && FIND(given, group->orders, given->action == DO_BUY)) {
            return true;
        }
    }
    return false;
}

// A fleet pays in cash, while the kitchen's earnings pile up as jars. Waiting for a minute's worth
// keeps this from nagging after every purchase.
static bool advise_working_cash(advice_search *self) {
    money jars = self->funds - self->captain->cash;
    return has_fleet_that_buys(self) && jars / JARS_TO_CASH > self->captain->cash &&
           jars / 60 > kitchen_income(self->data, &self->captain->kitchen) &&
           advise_selling(self, "Fleets buy with your cash, and fly half empty when it is short.",
                          "let your fleets buy cargo");
}

bool advise_fleets(advice_search *self) {
    if (advise_stuck_fleet(self) || advise_working_cash(self) || advise_retirement(self)) {
        return true;
    }
    if (effect_of(self->captain, EFFECT_NO_MARKETS) || effect_of(self->captain, EFFECT_ONE_SHIP)) {
        return false;
    }
    int tradable = 0;
    place_id unseen = NO_ID;
    for (item_id item = 0; item < self->data->item_count; item++) {
        if (is_trade_good(self->data, self->captain, item)) {
            place_id end = unseen_end(self, item);
            tradable += end == NO_ID;
            unseen = unseen == NO_ID ? end : unseen;
        }
    }
    if (advice_has_spare_ship(self) && tradable) {
        return advise_spare_ship(self);
    }
    if (self->captain->kitchen.tier == 0) {
        return !player_has_met(self->captain, GOAL_ORDER_FLEET) && tradable &&
               advise_ship(self, FOR_TRADE);
    }
    int wanted = shelves_fill_themselves(self->data)
                     ? TRADERS_A_GOOD * MIN(tradable, TRADERS_A_TIER)
                     : MIN(tradable, TRADERS_A_TIER);
    return (count_new_traders(self) < wanted && advise_trader(self)) ||
           (unseen != NO_ID && advise_flight(self, unseen, "open its market to your fleets"));
}

static bool is_untraded(const advice_search *self, item_id item) {
    return is_trade_good(self->data, self->captain, item) &&
           !advice_fleet_that(self, DO_BUY, (good_at){NO_ID, item});
}

open_route best_open_route(const world *game, const player *captain) {
    const advice_search self = {game, game->content, captain};
    const fleet *idle = orders_idle_fleet(captain);
    const vessel *spare = fleet_spare_ship(game, captain, NULL);
    place_id home = self.data->career.home;
    vessel bought = {.type = best_hauler(&self, home, MONEY_MAX),
                     .fitting = effects_fitting(captain)};
    bool has_goods = false; // checked first, since weighing the routes is slow
    for (item_id item = 0; item < self.data->item_count; item++) {
        has_goods |= is_untraded(&self, item);
    }
    if (!has_goods ||
        (!idle && (!fleet_can_add(captain, NULL) || (!spare && bought.type == NO_ID)))) {
        return (open_route){0};
    }
    fleet_rating ships =
        idle ? fleet_rate(self.data, idle) : fleet_rate_ships(self.data, spare ?: &bought, 1);
    money price = idle || spare ? 0 : shipyard_price(game, home, bought.type);
    prospect routes[PROSPECTS_KEPT];
    int count = prospects_find(game, captain, &ships, idle, routes);
    EACH_OF(way, routes, count) {
        if (is_untraded(&self, way->item)) {
            return (open_route){way->item, way->from, way->to, way->profit_per_hour / 3600,
                                money_add(price, MAX(price, way->gain_out))};
        }
    }
    return (open_route){0};
}

bool advise_open_route(advice_search *self) {
    open_route best = best_open_route(self->game, self->captain);
    if (!best.gain) {
        return advise_fleets(self);
    }
    if (!advice_has_spare_ship(self)) {
        return advise_trader(self) ||
               (!self->wish.price && (advise_retirement(self) || advise_ship(self, FOR_TRADE)));
    }
    return advise(self, "take_route", SCREEN_FLEET,
                  "The list gives what the ship would earn on each route, best first.",
                  "give your spare ship a route ({fleet_route}) for %s.",
                  title_of(self, best.item)) &&
           takes_route(self, &(prospect){best.item, NO_ID, best.from, best.to}, NULL);
}
