#include "bot/trade/fleets.h"

#include "bot/trade/captain.h"
#include "bot/trade/supply.h"
#include "content/formulas.h"

#include <math.h>

static const double HEADROOM = 1.25;      // over a planned load, to catch up after a poor lap
static const double WORTH_CHANGING = 1.3; // times the gain of the present route
static const double BUDGET_MINUTES = 2;   // of income, that a load may cost beyond the cash
static const double WORTH_A_FLEET = 0.008, OUTWORN = 0.002; // of income
static const double CHEAP_MINUTES = 0.3;  // of income: cheaper ships come several to a fleet
static const double LEAST_CAPITAL = 0.02; // of the budget, which hauls for factories always have

enum { FLEETS_A_REVIEW = 2, FLEETS_KEPT = 12, FLEETS_CROWDED = 32, MOST_FLEETS = 39 };
enum { TYPES_TRIED = 3, SOLD_OUT_TICKS = 2 * TICKS_PER_MINUTE };

static carrier make_carrier(const bot *self, int64_t hold, int64_t speed, int ships, money upkeep) {
    return (carrier){(double)hold,
                     speed,
                     ships,
                     upkeep,
                     self->rules->fleet.turnaround_seconds,
                     self->cash + BUDGET_MINUTES * self->income};
}

static carrier carrier_of(const bot *self, const fleet_update *state) {
    return make_carrier(self, state->holdspace, state->speed, state->ships.count, state->upkeep);
}

static place_id next_port(const bot *self, const fleet_update *state) {
    return port_named(self, *state->destination ? state->destination : state->location);
}

// It replaces the last order, if that does the same with the same good.
static fleet_order_row *add_order(bot *self, fleet_order_row_list *orders, place_id place,
                                  const char *action, item_id item) {
    fleet_order_row order = {port_name(self, place), action, item_name(self, item)};
    fleet_order_row *last = orders->count ? &orders->rows[orders->count - 1] : NULL;
    if (!last || !text_equal(last->location, order.location) || !text_equal(last->action, action) ||
        !text_equal(last->commodity, order.commodity)) {
        last = ADD_ROW(&self->decoded, *orders);
    }
    *last = order;
    return last;
}

static int64_t as_quantity(double amount) {
    return (int64_t)CLAMP_TO(ceil(amount), 1, (double)CONTENT_MAX_QUANTITY);
}

static money as_limit(double price) {
    return CLAMP_TO((money)ceil(price), 1, CONTENT_MAX_SCALED_PRICE);
}

// Each end may give up most of the margin before the fleet holds back.
static double price_limit(const bot *self, const haul *carried, double share_of_margin) {
    double cost = bot_flow_price(self, carried->from, carried->item, carried->source);
    double price = bot_flow_price(self, carried->to, carried->item, carried->sink);
    return MIN(cost + share_of_margin * (price - cost), 2 * cost);
}

// Goods held back for a better price could fill the hold, and leave a factory with no ingredients.
static void add_drop(bot *self, fleet_order_row_list *orders, const trade_route *route,
                     const haul *carried) {
    bool sells = carried->sink == TO_MARKET, stocks_a_warehouse = false;
    EACH_HAUL(other, route) {
        stocks_a_warehouse |= other->sink == TO_WAREHOUSE;
    }
    fleet_order_row *order =
        add_order(self, orders, carried->to, sells ? "sell" : "unload", carried->item);
    order->quantity = as_quantity(carried->target);
    order->has_quantity = !sells;
    order->price = as_limit(stocks_a_warehouse ? 0 : 0.9 * price_limit(self, carried, 0));
    order->has_price = sells;
}

// A quantity bounds what is aboard, so it covers every haul of that good on the leg.
static void add_pickup(bot *self, fleet_order_row_list *orders, const trade_route *route,
                       const haul *carried) {
    double load = 0;
    EACH_HAUL(other, route) {
        bool shares = other->item == carried->item && other->from == carried->from &&
                      other->to == carried->to;
        load += shares ? other->load : 0;
    }
    bool buys = carried->source == FROM_MARKET;
    bool delivers = !buys && carried->sink == TO_WAREHOUSE;
    double owed = delivers ? (double)self->undelivered[carried->item] : 0;
    fleet_order_row *order =
        add_order(self, orders, carried->from, buys ? "buy" : "load", carried->item);
    order->quantity = as_quantity(MAX(HEADROOM * load, owed));
    order->has_quantity = true;
    order->price = as_limit(price_limit(self, carried, 0.75));
    order->has_price = buys;
}

// What came is dropped, warehouses first; then the warehouse is stocked; then the hold is filled.
static void add_stop(bot *self, fleet_order_row_list *orders, const trade_route *route,
                     place_id port) {
    for (flow_end sink = TO_WAREHOUSE; sink >= TO_MARKET; sink--) {
        EACH_HAUL(carried, route) {
            if (carried->to == port && carried->from != port && carried->sink == sink) {
                add_drop(self, orders, route, carried);
            }
        }
    }
    EACH_HAUL(carried, route) {
        if (carried->from == port && carried->to == port) {
            add_pickup(self, orders, route, carried);
            add_drop(self, orders, route, carried);
        }
    }
    EACH_HAUL(carried, route) {
        if (carried->from == port && carried->to != port) {
            add_pickup(self, orders, route, carried);
        }
    }
}

static bool carries(const trade_route *route, item_id item) {
    EACH_HAUL(carried, route) {
        if (carried->item == item) {
            return true;
        }
    }
    return false;
}

// Cargo that the new route has no use for is sold where it was going, or else left in a warehouse.
static void add_clearance(bot *self, fleet_order_row_list *orders, bot_fleet *fleet,
                          const fleet_update *state, place_id port) {
    bool tried = fleet->detour != NO_ID && !fleet->retiring;
    fleet->detour = NO_ID;
    for (int i = 0; i < MIN(state->cargo.count, ROUTE_MAX_HAULS) && !tried; i++) {
        item_id item = item_of(self, state->cargo.rows[i].item);
        if (!carries(&fleet->route, item)) {
            add_order(self, orders, port, "sell", item);
            fleet->detour = port;
        }
    }
}

static bool is_on_charter(const fleet_update *state) {
    return text_equal(state->duty, "contract");
}

static void give_orders(bot *self, bot_fleet *fleet, const fleet_update *state) {
    const trade_route *route = &fleet->route;
    place_id port = next_port(self, state);
    fleet_order_row_list orders = {0};
    add_clearance(self, &orders, fleet, state, port);
    if (route->haul_count) {
        int first = is_nearer(self, port, route->ends[1], route->ends[0]);
        add_stop(self, &orders, route, route->ends[first]);
        if (route->ends[0] != route->ends[1]) {
            add_stop(self, &orders, route, route->ends[!first]);
        }
    }
    SEND(self, action_fleet_orders, .fleet = fleet->name, .orders = orders);
}

static int64_t *sold_out_until(const bot *self, place_id place, ship_type_id type) {
    return &self->fleets->sold_out[place * self->rules->ship_type_count + type];
}

void bot_note_sold_out(bot *self, place_id place, ship_type_id type) {
    *sold_out_until(self, place, type) = self->tick + SOLD_OUT_TICKS;
}

bool bot_might_sell(const bot *self, place_id place, ship_type_id type) {
    return self->ports[place].seen && *sold_out_until(self, place, type) <= self->tick &&
           shipyard_builds(self->rules, place, type);
}

static place_id nearest_yard(const bot *self, ship_type_id type) {
    place_id best = NO_ID;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        if (bot_might_sell(self, place, type) &&
            is_nearer(self, self->captain->port, place, best)) {
            best = place;
        }
    }
    return best;
}

// The name of a fleet that is in a port that might sell such a ship, and that port; or NULL.
static const char *find_buyer(const bot *self, ship_type_id type, place_id *port) {
    *port = self->captain->port;
    if (!self->in_flight && bot_might_sell(self, *port, type)) {
        return self->captain->fleet;
    }
    for (int i = 0; i < LENGTH(self->fleets->all); i++) {
        const bot_fleet *fleet = &self->fleets->all[i];
        *port = fleet->port;
        if (self->tick >= fleet->in_port_from && self->tick < fleet->in_port_until &&
            bot_might_sell(self, *port, type)) {
            return fleet->name;
        }
    }
    return NULL;
}

// From the answer to a command that changed that fleet.
static const fleet_update *updated_fleet(bot *self, const char *name) {
    const fleet_update *state = bot_next_event(self, &fleet_update_type);
    assert(state);
    return text_equal(state->status.name, name) ? state : updated_fleet(self, name);
}

// The new ships have joined the buyer's fleet, and are numbered up to the highest in it.
static bool launch(bot *self, const fleet_update *buyer, int64_t count) {
    int64_t highest = 0;
    EACH_ROW(row, buyer->ships) {
        highest = MAX(highest, row->ship);
    }
    int_list numbers = {0};
    for (int64_t i = 0; i < count; i++) {
        *ADD_ROW(&self->decoded, numbers) = highest - i;
    }
    bot_fleet fleet = {.detour = NO_ID};
    text_format(fleet.name, sizeof fleet.name, "Spread %d", ++self->fleets->launched);
    if (!SEND(self, action_fleet_split, .ships = numbers, .name = fleet.name)) {
        return false;
    }
    const fleet_update *state = updated_fleet(self, fleet.name);
    carrier vessel = carrier_of(self, state);
    fleet.route = bot_best_route(self, &vessel, NO_ID);
    if (!fleet.route.haul_count) {
        fleet.route.ends[0] = fleet.route.ends[1] = next_port(self, state);
    }
    bot_book_route(self, &fleet.route, 1);
    give_orders(self, &fleet, state);
    arrput(self->fleets->all, fleet);
    return true;
}

static bool buy_at(bot *self, const char *buyer, place_id port, const offer *chosen) {
    const shipyard_info *yard = ASK(self, query_shipyard_info, .fleet = buyer);
    const shipyard_row *row = ROW(yard->ships, chosen->ships.type);
    if (!row->supply) {
        bot_note_sold_out(self, port, chosen->ships.type);
    }
    int64_t count = MIN(row->most_buy, chosen->ships.count);
    return count > 0 &&
           SEND(self, action_shipyard_buy, .type = row->type, .quantity = count, .fleet = buyer) &&
           launch(self, updated_fleet(self, buyer), count);
}

static void choose_ships(bot *self);

static bool buy_ships(bot *self, const offer *chosen) {
    place_id port = NO_ID;
    const char *buyer = find_buyer(self, chosen->ships.type, &port);
    bool bought = buyer && buy_at(self, buyer, port, chosen);
    if (bought) {
        self->captain->yard_wanted = NO_ID;
        choose_ships(self);
    } else if (self->captain->yard_wanted == NO_ID) {
        self->captain->yard_wanted = nearest_yard(self, chosen->ships.type);
    }
    return bought;
}

static double carrying_power(const ship_type_def *type) {
    return (double)type->holdspace * type->speed_percent;
}

// Only the few largest that are within reach are tried, with the best bargain among the small.
static bool is_worth_trying(const bot *self, const bool *on_offer, ship_type_id type) {
    const ship_type_def *types = self->rules->ship_types;
    int larger = 0;
    for (ship_type_id other = 0; other < self->rules->ship_type_count; other++) {
        if (on_offer[other] && carrying_power(&types[other]) > carrying_power(&types[type])) {
            larger += types[other].mean_price <= types[type].mean_price ? TYPES_TRIED : 1;
        }
    }
    return on_offer[type] && larger < TYPES_TRIED;
}

// About half of each fleet's outlay is in hand at any time, and is not free for a new one.
static double spare_capital(const bot *self, double budget) {
    double spare = budget;
    for (int i = 0; i < LENGTH(self->fleets->all); i++) {
        spare -= self->fleets->all[i].route.outlay / 2;
    }
    return MAX(spare, LEAST_CAPITAL * budget);
}

static void consider_type(bot *self, ship_type_id type) {
    const ship_type_def *def = &self->rules->ship_types[type];
    double price = (double)(def->mean_price + def->standard_deviation);
    int count = (int)CLAMP_TO(CHEAP_MINUTES * self->income / price, 1, def->supply);
    carrier vessel = make_carrier(self, (int64_t)def->holdspace * count, def->speed_percent, count,
                                  (money)def->upkeep * count);
    vessel.budget = spare_capital(self, vessel.budget);
    trade_route route = bot_best_route(self, &vessel, NO_ID);
    offer ships = {price * count,   route.gain,        route.outlay,
                   .lasting = true, .take = buy_ships, .ships = {type, count}};
    if (route.gain > WORTH_A_FLEET * self->income &&
        bot_prefers(self, &ships, &self->fleets->next_ships)) {
        self->fleets->next_ships = ships;
    }
}

// One is kept for each shelf, and for the next.
static int places_taken(const bot *self) {
    return LENGTH(self->fleets->all) + LENGTH(self->feeders) + LENGTH(self->shelves) +
           (LENGTH(self->shelves) > 0);
}

static void choose_ships(bot *self) {
    const content *rules = self->rules;
    bot_fleets *fleets = self->fleets;
    bool *on_offer = ARENA_ARRAY(&self->decoded, bool, rules->ship_type_count);
    for (ship_type_id type = 0; type < rules->ship_type_count; type++) {
        const ship_type_def *def = &rules->ship_types[type];
        on_offer[type] = def->tier <= self->tier &&
                         (double)def->mean_price < self->cash + 10 * self->income &&
                         places_taken(self) < MOST_FLEETS && nearest_yard(self, type) != NO_ID;
    }
    fleets->next_ships = (offer){0};
    for (ship_type_id type = 0; type < rules->ship_type_count; type++) {
        if (is_worth_trying(self, on_offer, type)) {
            consider_type(self, type);
        }
    }
}

double bot_working_capital(const bot *self) {
    double dearest = 0;
    for (int i = 0; i < LENGTH(self->fleets->all); i++) {
        dearest = MAX(dearest, self->fleets->all[i].route.outlay);
    }
    return dearest * 100 / MAX(100 - self->rules->fleet.reserve_percent, 10);
}

static void note_whereabouts(const bot *self, bot_fleet *fleet, const fleet_update *state) {
    int64_t due = self->tick + state->seconds * TICKS_PER_SECOND;
    bool flying = *state->destination;
    fleet->port = next_port(self, state);
    fleet->in_port_from = flying ? due : self->tick;
    fleet->in_port_until =
        due + (flying ? self->rules->fleet.turnaround_seconds * TICKS_PER_SECOND : 0);
}

static bool is_much_the_same(const trade_route *old, const trade_route *fresh) {
    EACH_HAUL(wanted, fresh) {
        bool found = false;
        EACH_HAUL(had, old) {
            found |= had->item == wanted->item && had->from == wanted->from &&
                     had->to == wanted->to && had->sink == wanted->sink &&
                     had->source == wanted->source && had->load * WORTH_CHANGING > wanted->load &&
                     wanted->load * WORTH_CHANGING > had->load;
        }
        if (!found) {
            return false;
        }
    }
    return old->haul_count == fresh->haul_count;
}

static void reroute(bot *self, bot_fleet *fleet, const fleet_update *state) {
    carrier vessel = carrier_of(self, state);
    bot_book_route(self, &fleet->route, -1);
    trade_route fresh =
        bot_route_between(self, &vessel, fleet->route.ends[0], fleet->route.ends[1]);
    trade_route best = bot_best_route(self, &vessel, next_port(self, state));
    if (best.gain > WORTH_CHANGING * MAX(fresh.gain, 0)) {
        fresh = best;
    }
    if (!is_much_the_same(&fleet->route, &fresh) || (state->paused && fresh.gain > 0)) {
        fleet->route = fresh;
        give_orders(self, fleet, state);
    }
    fleet->route.gain = fresh.gain;
    bot_book_route(self, &fleet->route, 1);
}

static const fleet_update *state_of(const fleet_info *info, const bot_fleet *fleet) {
    return ROW(info->fleets, ROW_INDEX(info->fleets, status.name, fleet->name));
}

static void retire_the_least(bot *self, const fleet_info *info) {
    bot_fleet *least = NULL;
    for (int i = 0; i < LENGTH(self->fleets->all); i++) {
        bot_fleet *fleet = &self->fleets->all[i];
        least = !fleet->retiring && !is_on_charter(state_of(info, fleet)) &&
                        (!least || fleet->route.gain < least->route.gain)
                    ? fleet
                    : least;
    }
    int count = LENGTH(self->fleets->all);
    if (least && count > FLEETS_KEPT &&
        least->route.gain <
            (places_taken(self) > FLEETS_CROWDED ? 3 : 1) * OUTWORN * self->income) {
        bot_book_route(self, &least->route, -1);
        least->retiring = true;
        least->route = (trade_route){0};
        give_orders(self, least, state_of(info, least));
    }
}

static bool sell_if_empty(bot *self, const fleet_update *state) {
    bool sold = !*state->destination && !state->cargo.count;
    EACH_ROW(row, state->ships) {
        sold = sold && SEND(self, action_shipyard_sell, .ship = row->ship);
    }
    return sold;
}

static void note_own_ship(bot *self, const fleet_update *state) {
    const fleet_ship_row *ship = ROW(state->ships, 0);
    text_copy(self->captain->fleet, sizeof self->captain->fleet, state->status.name);
    self->captain->ship = carrier_of(self, state);
    self->captain->free_modules = (int)(ship->module_slots - ship->modules);
}

void bot_review_fleets(bot *self) {
    bot_fleets *fleets = self->fleets;
    const fleet_info *info = ASK(self, query_fleet_info);
    note_own_ship(self, ROW(info->fleets, 0));
    bot_review_supply(self, info);
    bot_reset_flows(self);
    for (int i = LENGTH(fleets->all) - 1; i >= 0; i--) {
        bot_fleet *fleet = &fleets->all[i];
        const fleet_update *state = state_of(info, fleet);
        note_whereabouts(self, fleet, state);
        bot_book_route(self, &fleet->route, 1);
        if (fleet->retiring && !is_on_charter(state) && sell_if_empty(self, state)) {
            arrdel(fleets->all, (size_t)i);
        } else if (!fleet->retiring && !is_on_charter(state) && fleet->detour != NO_ID &&
                   fleet->detour != fleet->port) {
            give_orders(self, fleet, state);
        }
    }
    for (int i = 0; i < MIN(FLEETS_A_REVIEW, LENGTH(fleets->all)); i++) {
        bot_fleet *fleet = &fleets->all[fleets->turn++ % LENGTH(fleets->all)];
        if (!fleet->retiring && !is_on_charter(state_of(info, fleet))) {
            reroute(self, fleet, state_of(info, fleet));
        }
    }
    retire_the_least(self, info);
    choose_ships(self);
}
