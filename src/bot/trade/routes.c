#include "bot/trade/routes.h"

#include "bot/career.h"
#include "bot/industry/plots.h"
#include "bot/industry/warehouses.h"
#include "bot/shelves.h"
#include "bot/trade/feeders.h"
#include "content/flights.h"
#include "content/formulas.h"

static const double GLUT_SHARE = 0.25;  // of the local price: about what its ingredients cost
static const double STOCK_MINUTES = 8;  // of a line's ingredients
static const double INPUTS_SHARE = 0.2; // of a warehouse, for any one ingredient
static const double DELIVERY_MINUTES = 5;
static const double CALM_MINUTES = 0.5;  // of income: the least that finishing a delivery is worth
static const double HURRY_MINUTES = 12;  // before the next tier, when crates at any price will do
static const double FULLEST = 0.8;       // of a market's depth, in one load
static const double LEAST_SHARE = 0.002; // of a lap's gain: not worth an order
static const double ROUTE_MINUTES = 10;  // for which a route is expected to be kept

static void add_line(bot *self, const known_plot *plot, const production_line *line) {
    if (!self->science[line->product].cost && !line->for_shelf) {
        flow_at(self, plot->place, line->product)->rates[FROM_FACTORY] += line->rate;
    }
    for (int i = 0; i < line->import_count; i++) {
        const import *input = &line->imports[i];
        if (line->for_shelf && bot_feeds(self, input->item)) {
            continue;
        }
        flow *here = flow_at(self, plot->place, input->item);
        here->rates[TO_WAREHOUSE] += input->rate;
        here->worth = MAX(here->worth, input->price + bot_line_gain(self, line) /
                                                          line->import_count / input->rate);
        here->target = MIN(here->target + input->rate * STOCK_MINUTES,
                           INPUTS_SHARE * bot_warehouse_capacity(self, plot->place));
    }
}

static void add_delivery(bot *self, item_id item) {
    place_id home = self->rules->career.home;
    flow *here = flow_at(self, home, item);
    double left = (double)self->undelivered[item];
    double price = market_at(self, home, item)->bid;
    bool hurry = self->minutes_to_price < HURRY_MINUTES;
    here->rates[TO_WAREHOUSE] += MAX(left / DELIVERY_MINUTES, MIN(left, 20));
    here->worth = hurry ? MAX(4 * price, self->income * DELIVERY_MINUTES / left)
                        : MAX(1.5 * price, self->income * CALM_MINUTES / left);
    here->target += left;
}

static double bought_for_shelf(const bot *self, place_id place, item_id item) {
    const known_shelf *shelf = bot_shelf_of(self, item);
    return shelf && *shelf->fleet && shelf->source == place
               ? MAX(bot_shelf_supply(self, shelf) / (1 - shelf->lost) -
                         bot_output(self, item, NO_ID),
                     0)
               : 0;
}

// What is made here serves what is needed here first, and then the local market.
static void settle(bot *self, place_id place, item_id item) {
    double *rates = flow_at(self, place, item)->rates;
    const known_market *market = market_at(self, place, item);
    double used = MIN(rates[FROM_FACTORY], rates[TO_WAREHOUSE]);
    double spare = rates[FROM_FACTORY] - used;
    double capacity = market->depth * 60 / self->rules->market.refill_seconds; // as it refills
    rates[TO_WAREHOUSE] -= used;
    rates[FROM_FACTORY] = MIN(spare, capacity);
    rates[FROM_GLUT] = spare - rates[FROM_FACTORY];
    rates[FROM_MARKET] =
        market->ask > 0 ? MAX(capacity - bought_for_shelf(self, place, item), 0) : 0;
    memcpy(flow_at(self, place, item)->for_warehouses, rates, TO_MARKET * sizeof *rates);
    rates[TO_MARKET] = capacity - rates[FROM_FACTORY];
    if (market->ask > 0 || spare > 0) {
        self->flows[place].supplied[self->flows[place].supplied_count++] = item;
    }
}

void bot_reset_flows(bot *self) {
    const content *rules = self->rules;
    for (place_id place = 0; place < rules->place_count; place++) {
        memset(self->flows[place].goods, 0, (size_t)rules->item_count * sizeof(flow));
    }
    for (int i = 0; i < LENGTH(self->industry->plots); i++) {
        const known_plot *plot = &self->industry->plots[i];
        for (int j = 0; j < LENGTH(plot->lines); j++) {
            add_line(self, plot, &plot->lines[j]);
        }
    }
    for (item_id item = 0; item < rules->item_count; item++) {
        if (self->undelivered[item] > 0 && bot_delivery_is_due(self)) {
            add_delivery(self, item);
        }
    }
    for (place_id place = 0; place < rules->place_count; place++) {
        self->flows[place].supplied_count = 0;
        for (item_id item = 0; item < rules->item_count && self->ports[place].seen; item++) {
            settle(self, place, item);
        }
    }
}

// The most that is left for a haul.
static double rate_left(const bot *self, const haul *carried) {
    const flow *from = flow_at(self, carried->from, carried->item);
    return MIN(
        (carried->sink == TO_WAREHOUSE ? from->for_warehouses : from->rates)[carried->source],
        flow_at(self, carried->to, carried->item)->rates[carried->sink]);
}

static void book_haul(bot *self, const haul *carried, int sign) {
    flow *from = flow_at(self, carried->from, carried->item);
    from->rates[carried->source] -= sign * carried->rate;
    from->for_warehouses[carried->source] -=
        carried->sink == TO_WAREHOUSE ? sign * carried->rate : 0;
    flow_at(self, carried->to, carried->item)->rates[carried->sink] -= sign * carried->rate;
}

double bot_flow_price(const bot *self, place_id place, item_id item, flow_end end) {
    const known_market *market = market_at(self, place, item);
    switch (end) {
    case FROM_MARKET:
        return market->ask;
    case FROM_GLUT:
        return GLUT_SHARE * market->bid;
    case TO_WAREHOUSE:
        return flow_at(self, place, item)->worth;
    default:
        return market->bid;
    }
}

typedef struct {
    const trade_route *route; // so far
    place_id from, to;
    double room, budget;
    double toll; // what pirates take on average, as a share of the cargo's worth
} leg;

typedef struct {
    haul carried;
    double profit, outlay; // of a load
} cargo;

static bool is_aboard(const leg *way, item_id item, flow_end source, flow_end sink) {
    EACH_HAUL(had, way->route) {
        if (had->item == item && had->from == way->from && had->to == way->to &&
            had->source == source && had->sink == sink) {
            return true;
        }
    }
    return false;
}

static bool is_allowed(const bot *self, const leg *way, flow_end source, flow_end sink) {
    if (way->from == way->to) {
        return source == FROM_MARKET && sink == TO_WAREHOUSE;
    }
    return sink == TO_WAREHOUSE || invests_in(self, BY_TRADE) ||
           (source != FROM_MARKET && invests_in(self, BY_FACTORIES));
}

// Each unit of a load moves a market's price by its slope.
static cargo price_cargo(const bot *self, const leg *way, haul carried) {
    const known_market *seller = market_at(self, way->from, carried.item);
    const known_market *buyer = market_at(self, way->to, carried.item);
    double cost = bot_flow_price(self, way->from, carried.item, carried.source);
    double price = bot_flow_price(self, way->to, carried.item, carried.sink);
    double margin = price - cost - way->toll * buyer->bid;
    if (margin <= 0) {
        return (cargo){0};
    }
    double load = way->route->minutes * rate_left(self, &carried);
    double slope = 0;
    load = MIN(load, way->room / self->rules->items[carried.item].space);
    if (carried.source == FROM_MARKET) {
        load = MIN(load, MIN(FULLEST * seller->depth, way->budget / cost));
        slope += cost * seller->slope;
    }
    if (carried.sink == TO_MARKET) {
        load = MIN(load, FULLEST * buyer->depth);
        slope += price * buyer->slope;
    }
    carried.load = slope * load > margin ? margin / slope : load;
    carried.rate = carried.load / way->route->minutes;
    return (cargo){carried,
                   carried.load < 1 ? 0 : carried.load * (margin - slope * carried.load / 2),
                   carried.source == FROM_MARKET ? carried.load * cost : 0};
}

static cargo best_cargo(const bot *self, const leg *way) {
    const item_id *items = self->flows[way->from].supplied;
    cargo best = {0};
    for (int i = 0; i < self->flows[way->from].supplied_count; i++) {
        const flow *supply = flow_at(self, way->from, items[i]);
        const flow *demand = flow_at(self, way->to, items[i]);
        for (flow_end source = FROM_MARKET; source < TO_MARKET; source++) {
            bool any = supply->for_warehouses[source] > 0;
            for (flow_end sink = TO_MARKET; sink < FLOW_ENDS && any; sink++) {
                if (demand->rates[sink] > 0 && is_allowed(self, way, source, sink)) {
                    cargo found = price_cargo(
                        self, way,
                        (haul){items[i], way->from, way->to, source, sink, demand->target});
                    bool better =
                        found.profit > best.profit && !is_aboard(way, items[i], source, sink);
                    best = better ? found : best;
                }
            }
        }
    }
    return best;
}

static void fill(bot *self, const carrier *ship, place_id from, place_id to, trade_route *route) {
    const content *rules = self->rules;
    int risk = from == to ? 0 : pirates_ambush_percent(rules, pirates_danger(rules, from, to));
    double toll = risk * rules->combat.toll_percent / 1e4;
    leg way = {route, from, to, ship->hold, ship->budget, toll};
    while (route->haul_count < ROUTE_MAX_HAULS && way.room >= 1) {
        cargo found = best_cargo(self, &way);
        if (found.profit <= MAX(LEAST_SHARE * route->gain * route->minutes, 0)) {
            break;
        }
        route->hauls[route->haul_count++] = found.carried;
        route->gain += found.profit / route->minutes;
        way.room -= found.carried.load * rules->items[found.carried.item].space;
        way.budget -= found.outlay;
        book_haul(self, &found.carried, 1);
    }
    route->outlay = MAX(route->outlay, ship->budget - way.budget);
}

trade_route bot_route_between(bot *self, const carrier *ship, place_id a, place_id b) {
    const content *rules = self->rules;
    flight way = a == b ? (flight){0}
                        : flight_along(rules, (course){(int64_t)seconds_between(self, a, b)},
                                       ship->speed, ship->ships, ship->upkeep);
    double lap_seconds = a == b ? rules->fleet.retry_seconds
                                : 2 * ((double)way.ticks / TICKS_PER_SECOND + ship->stop_seconds);
    trade_route route = {{a, b}, .minutes = lap_seconds / 60};
    fill(self, ship, a, b, &route);
    if (a != b) {
        fill(self, ship, b, a, &route);
        fill(self, ship, a, a, &route);
        fill(self, ship, b, b, &route);
    }
    bot_book_route(self, &route, -1);
    int64_t fuel = way.fuel * (travel_fuel_price(rules, a) + travel_fuel_price(rules, b));
    route.gain -= (double)(2 * way.upkeep + fuel) / route.minutes;
    return route;
}

trade_route bot_best_route(bot *self, const carrier *ship, place_id start) {
    trade_route best = {{NO_ID, NO_ID}};
    double best_score = 0;
    for (place_id a = 0; a < self->rules->place_count; a++) {
        for (place_id b = a; b < self->rules->place_count && self->ports[a].seen; b++) {
            if (!self->ports[b].seen) {
                continue;
            }
            trade_route route = bot_route_between(self, ship, a, b);
            double away = start == NO_ID ? 0
                                         : MIN(seconds_between(self, start, a),
                                               seconds_between(self, start, b));
            double score = route.gain * ROUTE_MINUTES /
                           (ROUTE_MINUTES + away * 100 / (double)ship->speed / 60);
            if (score > best_score) {
                best = route;
                best_score = score;
            }
        }
    }
    return best;
}

void bot_book_route(bot *self, const trade_route *route, int sign) {
    EACH_HAUL(carried, route) {
        book_haul(self, carried, sign);
    }
}
