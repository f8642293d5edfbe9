#include "world/fleet/supply.h"

#include "base/fixed.h"
#include "base/format.h"
#include "content/formulas.h"
#include "world/effects.h"
#include "world/fleet/cargo.h"
#include "world/fleet/collapse.h"
#include "world/fleet/orders.h"
#include "world/fleet/shipyard.h"
#include "world/industry/output.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelves.h"
#include "world/player.h"
#include "world/runs/runs.h"
#include "world/trade/routes.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

enum {
    LAPS_TO_SETTLE = 8,
    ROOM_TO_GROW = 4,   // two more levels, or each would take another ship
    DEAREST_FACTOR = 2, // of the normal price: the stock is there to outlast anything worse
};

static bool has_shelf(const content *data, item_id item) {
    item_id goods[CONTENT_MAX_SHELVES];
    bool found = false;
    for (int i = shelf_goods(data, goods) - 1; i >= 0; i--) {
        found |= goods[i] == item;
    }
    return found;
}

// The highest level that buying can bring a shelf to. A pantry is left behind with its tier.
static int32_t bought_level(const content *data, const player *captain, item_id item) {
    const shelf *fed = shelf_find(&captain->kitchen, item);
    return fed ? MIN(fed->limit, shelves_bought_levels(data, &captain->kitchen)) : 0;
}

static int64_t rate_at_level(const content *data, int32_t level) {
    return level ? divide_up(shelf_draw(data, level) * 60, data->kitchen.pantry_seconds) : 0;
}

static int64_t bought_rate(const content *data, const player *captain, item_id item) {
    return rate_at_level(data, bought_level(data, captain, item));
}

static int64_t ticks_home(const world *game, const fleet_rating *ships, place_id from) {
    return MAX(travel_plan_for(game, ships, from, game->content->career.home).ticks, 0);
}

static int64_t lap_ticks(const fleet_rating *ships, int64_t one_way) {
    return 2 * (one_way + (int64_t)ships->turnaround_seconds * TICKS_PER_SECOND);
}

int64_t supply_share_landed(const world *game, const fleet_rating *ships, good_at source) {
    return hold_share_left(game->content, source.item, ticks_home(game, ships, source.place));
}

int64_t supply_carried_by(const world *game, const fleet_rating *ships, good_at source) {
    return ships->hold / game->content->items[source.item].space * TICKS_PER_MINUTE /
           lap_ticks(ships, ticks_home(game, ships, source.place));
}

bool supply_source_of(const fleet *self, good_at *source) {
    if (self->duty != DUTY_SHELF || LENGTH(self->orders) == 0) {
        return false;
    }
    *source = (good_at){self->orders[0].place, self->orders[0].item};
    return true;
}

bool supply_fetches(const fleet *self, good_at source) {
    good_at fetched;
    return supply_source_of(self, &fetched) && goods_compare(&fetched, &source) == 0;
}

static int64_t carried_by_others(const world *game, const player *captain, const fleet *except,
                                 good_at source) {
    int64_t carried = 0;
    EACH(other, captain->fleets) {
        if (other != except && !fleet_is_paused(other) && supply_fetches(other, source)) {
            fleet_rating ships = fleet_rate(game->content, other);
            carried += supply_carried_by(game, &ships, source);
        }
    }
    return carried;
}

supply_rates supply_rates_at(const world *game, const player *captain, good_at source) {
    const content *data = game->content;
    int64_t refilled = listing_of(game, source)->depth * 60 / data->market.refill_seconds;
    supply_rates rates = {
        output_rate_now(game, captain, source),
        trade_is_offered(game, captain, source)
            ? MIN(refilled, bought_rate(data, captain, source.item))
            : 0,
        carried_by_others(game, captain, NULL, source),
    };
    rates.needed = MAX(rates.made, rates.sold);
    const shelf *fed = shelf_find(&captain->kitchen, source.item);
    if (fed && fed->limit < data->kitchen.shelf_levels) {
        rates.needed = MIN(rates.needed, rate_at_level(data, fed->limit));
    }
    return rates;
}

// A shelf judges its level by what arrives, so loads must be regular: each is a lap's worth, with a
// part of any gap between the stock and a cushion that would outlast a late fleet.
bool supply_leaves_for_trade(const world *game, const player *captain, good_at source) {
    return trade_is_offered(game, captain, source) &&
           !FIND(group, captain->fleets, !fleet_is_paused(group) && supply_fetches(group, source));
}

int64_t supply_shortfall(const world *game, const player *captain, const fleet *self,
                         const fleet_rating *ships, good_at source) {
    const content *data = game->content;
    int64_t one_way = ticks_home(game, ships, source.place);
    int64_t rate = bought_rate(data, captain, source.item);
    int64_t a_lap = divide_up(rate * lap_ticks(ships, one_way), TICKS_PER_MINUTE);
    int64_t cushion = rate * data->kitchen.shelf_wait_minutes + 2 * a_lap;
    good_at home = {data->career.home, source.item};
    const standing_order *selling = GOODS_FIND(captain->standing_orders, home);
    if (selling) { // more would be bought only to be sold again
        cushion = MIN(cushion, selling->keep);
    }
    int64_t stock = holdings_available(captain, home);
    int64_t load = MIN(a_lap + (cushion - stock) / LAPS_TO_SETTLE, 2 * a_lap);
    load = collapse_load_for(data, source.item, MAX(load, 0), one_way);
    return MAX(load - cargo_quantity(captain, self, source.item), 0);
}

static bool check_shelf(const content *data, const player *captain, item_id item, reason *why) {
    const item_def *good = &data->items[item];
    return shelf_is_open(data, captain, item) ||
           ((!has_shelf(data, item) ||
             ladder_allows(data, captain, good->tier, good->title, why)) &&
            REFUSE(why, "The kitchen has no shelf for %s.", good->title));
}

bool supply_has_source(const world *game, const player *captain, good_at source, reason *why) {
    const content *data = game->content;
    const item_def *good = &data->items[source.item];
    const char *port = data->places[source.place].name;
    if (!check_shelf(data, captain, source.item, why)) {
        return false;
    }
    if (source.place == data->career.home) {
        return REFUSE(why, "A shelf needs no fleet to draw on the warehouse at %s.", port);
    }
    if (!trade_is_offered(game, captain, source) && !GOODS_FIND(captain->outputs, source) &&
        !holdings_quantity(captain, source)) {
        return REFUSE(why, "%s doesn't sell %s, and you have made none there.", port, good->title);
    }
    return orbit_course(data, source.place, data->career.home, game->tick).seconds >= 0 ||
           REFUSE(why, "No jump gate leads to %s.", port);
}

place_id supply_best_source(const world *game, const player *captain, item_id item) {
    if (!shelf_is_open(game->content, captain, item)) {
        return NO_ID;
    }
    place_id best = NO_ID;
    int64_t most = -1;
    place_id nearest = routes_nearest_seller(game, captain, item, game->content->career.home);
    for (place_id place = 0; place < game->content->place_count; place++) {
        good_at source = {place, item};
        if (supply_has_source(game, captain, source, NULL)) {
            int64_t merit = 2 * output_rate_now(game, captain, source) + (place == nearest);
            best = merit > most ? place : best;
            most = MAX(most, merit);
        }
    }
    return best;
}

// Of the two ends of the route, the first that has the ship in stock, or NO_ID.
static place_id yard_for(const world *game, ship_type_id type, place_id from) {
    place_id home = game->content->career.home;
    return shipyard_stock(game, home, type)   ? home
           : shipyard_stock(game, from, type) ? from
                                              : NO_ID;
}

static fleet_rating rate_with(const content *data, const player *captain, const fleet *joins,
                              ship_type_id type) {
    vessel ships[FLEET_MAX_SHIPS + 1] = {{
        .type = type,
        .fitting = effects_fitting(captain),
    }};
    int count = 1;
    for (; joins && count <= LENGTH(joins->ships); count++) {
        ships[count] = joins->ships[count - 1];
    }
    return fleet_rate_ships(data, ships, count);
}

// What is left for one more fleet to carry, a minute, of so many times today's supply.
static int64_t left_to_carry(const world *game, const player *captain, const fleet *joins,
                             good_at source, int64_t times) {
    supply_rates rates = supply_rates_at(game, captain, source);
    return MAX(
        times * MAX(rates.made, rates.sold) - carried_by_others(game, captain, joins, source), 1);
}

static ship_offer offer_of(const world *game, const fleet_rating *ships, good_at source,
                           int64_t supply) {
    ship_offer offer = {NO_ID, .carried = supply_carried_by(game, ships, source),
                        .share = supply_share_landed(game, ships, source)};
    offer.landed = (money)MIN(offer.carried, supply) * offer.share;
    return offer;
}

// More of today's supply at home comes before room to grow, so speed wins where goods collapse.
static bool is_better_buy(ship_offer a, ship_offer b, int64_t needed, money cash) {
    if ((a.price <= cash) != (b.price <= cash)) {
        return a.price <= cash;
    }
    if (a.landed != b.landed) {
        return a.landed > b.landed;
    }
    int64_t a_useful = MIN(a.carried, needed), b_useful = MIN(b.carried, needed);
    return a_useful != b_useful ? a_useful > b_useful : a.price < b.price;
}

ship_offer supply_fitting_ship(const world *game, const player *captain, const fleet *joins,
                               good_at source) {
    const content *data = game->content;
    int64_t supply = left_to_carry(game, captain, joins, source, 1);
    int64_t needed = left_to_carry(game, captain, joins, source, ROOM_TO_GROW);
    ship_offer best = {NO_ID};
    for (ship_type_id type = 0; type < data->ship_type_count; type++) {
        place_id yard = yard_for(game, type, source.place);
        if (yard == NO_ID || !ladder_is_open(captain, data->ship_types[type].tier) ||
            effect_of(captain, EFFECT_ONE_SHIP)) {
            continue;
        }
        fleet_rating ships = rate_with(data, captain, joins, type);
        ship_offer offer = offer_of(game, &ships, source, supply);
        offer.type = type;
        offer.price = shipyard_price(game, yard, type);
        if (best.type == NO_ID || is_better_buy(offer, best, needed, captain->cash)) {
            best = offer;
        }
    }
    return best;
}

static fleet_rating rate_free(const content *data, free_ships ships) {
    return ships.fleet ? fleet_rate(data, ships.fleet) : fleet_rate_ships(data, ships.ship, 1);
}

static void prefer_if_more_lands(const world *game, good_at source, int64_t supply,
                                 free_ships other, free_ships *best) {
    other.rated = rate_free(game->content, other);
    if (offer_of(game, &other.rated, source, supply).landed >
        offer_of(game, &best->rated, source, supply).landed) {
        *best = other;
    }
}

free_ships supply_free_ships(const world *game, const player *captain, good_at source) {
    const fleet *idle = orders_idle_fleet(captain), *own = captain->fleets;
    free_ships best = {idle, idle ? idle->ships : fleet_spare_ship(game, captain, NULL)};
    if (!best.ship) {
        return best;
    }
    best.rated = rate_free(game->content, best);
    if (!game->content->items[source.item].hold_seconds) {
        return best;
    }
    int64_t supply = left_to_carry(game, captain, NULL, source, 1);
    for (const fleet *group = own + 1; group < own + LENGTH(captain->fleets); group++) {
        if (!LENGTH(group->orders)) {
            prefer_if_more_lands(game, source, supply, (free_ships){group, group->ships}, &best);
        }
    }
    for (const vessel *ship = own->ships + 1; ship < own->ships + LENGTH(own->ships); ship++) {
        if (fleet_can_spare(game, captain, ship)) {
            prefer_if_more_lands(game, source, supply, (free_ships){NULL, ship}, &best);
        }
    }
    return best;
}

static order_list orders_for(const world *game, const player *captain, good_at source) {
    order_list list = {{{source.place, source.item, DO_LOAD}}, 1};
    if (trade_is_offered(game, captain, source)) {
        market normal = market_normal(game, source);
        money limit = MIN(market_ask(&normal) * DEAREST_FACTOR, CONTENT_MAX_SCALED_PRICE);
        list.orders[list.count++] =
            (fleet_order){source.place, source.item, DO_BUY, .limit = limit};
    }
    list.orders[list.count++] = (fleet_order){game->content->career.home, source.item, DO_UNLOAD};
    return list;
}

static good_at source_for(const world *game, const player *captain, const command *wanted) {
    place_id from = wanted->fleet.from;
    return (good_at){from == NO_ID ? supply_best_source(game, captain, wanted->fleet.item) : from,
                     wanted->fleet.item};
}

static bool check_source(const world *game, const player *captain, good_at source, reason *why) {
    const content *data = game->content;
    const item_def *good = &data->items[source.item];
    if (source.place != NO_ID) {
        return supply_has_source(game, captain, source, why);
    }
    return check_shelf(data, captain, source.item, why) &&
           REFUSE(why, "No other world sells %s, or has a factory of yours that makes it.",
                  good->title);
}

static bool check_hold(const world *game, good_at source, int64_t hold, reason *why) {
    const item_def *good = &game->content->items[source.item];
    return good->space <= hold || REFUSE(why, "The hold is too small for %s.", good->title);
}

static bool check_new_ship(const world *game, const player *captain, const fleet *joins,
                           const command *wanted, quote *out, reason *why) {
    const content *data = game->content;
    good_at source = source_for(game, captain, wanted);
    ship_type_id type = content_find_ship_type(data, wanted->fleet.ship_type, why);
    if (type == NO_ID) {
        return false;
    }
    const ship_type_def *def = &data->ship_types[type];
    place_id yard = yard_for(game, type, source.place);
    if (!ladder_allows(data, captain, def->tier, def->name, why) ||
        !runs_permit_ship(data, captain, why) ||
        !(joins ? fleet_has_room_for(data, joins, 1, why) : fleet_can_add(captain, why))) {
        return false;
    }
    if (yard == NO_ID) {
        return REFUSE(why, "Neither %s nor %s has a %s in stock.",
                      data->places[data->career.home].name, data->places[source.place].name,
                      def->name);
    }
    out->quantity = captain->ships_bought + 1;
    out->cost = shipyard_price(game, yard, type);
    return check_hold(game, source, rate_with(data, captain, joins, type).hold, why) &&
           player_can_pay(captain, out->cost, "That ship", why);
}

static bool refuse_for_want_of_ship(const world *game, const player *captain, good_at source,
                                    reason *why) {
    const content *data = game->content;
    ship_offer offer = supply_fitting_ship(game, captain, NULL, source);
    if (!runs_permit_ship(data, captain, why)) {
        return false;
    }
    if (!fleet_can_add(captain, NULL)) {
        return REFUSE(why, "All your fleets have orders. Choose one to take off its route.");
    }
    if (offer.type == NO_ID) {
        return REFUSE(why, "No ship is free for that. Buy one at a Shipyard.");
    }
    return REFUSE(why, "No ship is free for that. A %s from the Shipyard at %s would do, for %s.",
                  data->ship_types[offer.type].name,
                  data->places[yard_for(game, offer.type, source.place)].name,
                  format_money(offer.price).text);
}

// The quote's quantity is the number of a ship in the fleet that takes the duty.
bool supply_check_shelf(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    const content *data = game->content;
    const char *name = wanted->fleet.name;
    good_at source = source_for(game, captain, wanted);
    if (!check_source(game, captain, source, why)) {
        return false;
    }
    const fleet *self = name ? orders_find_fleet(game, captain, name, why) : NULL;
    if (name && !self) {
        return false;
    }
    if (wanted->fleet.ship_type) {
        return check_new_ship(game, captain, self, wanted, out, why);
    }
    free_ships sent = self ? (free_ships){self, self->ships, fleet_rate(data, self)}
                           : supply_free_ships(game, captain, source);
    if (!sent.ship) {
        return refuse_for_want_of_ship(game, captain, source, why);
    }
    out->quantity = sent.ship->number;
    return check_hold(game, source, sent.rated.hold, why);
}

void supply_apply_shelf(world *game, player *captain, const command *wanted, const quote *checked) {
    const content *data = game->content;
    good_at source = source_for(game, captain, wanted);
    char name[2 * NAME_SIZE];
    text_format(name, sizeof name, "%s Shelf", data->items[source.item].title);
    if (wanted->fleet.ship_type) {
        ship_type_id type = content_find_ship_type(data, wanted->fleet.ship_type, NULL);
        place_id yard = yard_for(game, type, source.place);
        shipyard_hand_over(game, captain,
                           wanted->fleet.name ? fleet_find(game, captain, wanted->fleet.name, NULL)
                                              : fleet_add_named(game, captain, name, yard),
                           yard, type, checked->cost);
    }
    fleet *self = fleet_find_ship(captain, checked->quantity, NULL).fleet;
    if (fleet_is_captains(captain, self)) {
        self = fleet_detach(game, captain, checked->quantity, name);
    }
    // A fleet that has only grown carries on with its lap.
    if (fleet_is_paused(self) || !supply_fetches(self, source)) {
        order_list list = orders_for(game, captain, source);
        orders_assign(game, captain, self, &list, DUTY_SHELF);
    }
}
