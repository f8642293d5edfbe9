#include "bot/trade/routes.h"

static const double FULLEST = 0.8;      // of a market's depth, in one load
static const double TRIFLE = 0.002;     // of a lap's gain: not worth an order
static const double SPELL_MINUTES = 10; // for which a route is expected to be kept

typedef struct {
    const ship_route *route; // so far
    place_id from, to;
    double minutes; // a lap
    double room, budget;
    double toll; // what pirates take on average, as a share of the cargo's worth
} leg;

typedef struct {
    haul carried;
    double profit, outlay; // of a load
} cargo;

static bool is_aboard(const leg *way, item_id item, flow_end source, flow_end sink) {
    for (int i = 0; i < way->route->haul_count; i++) {
        const haul *had = &way->route->hauls[i];
        if (had->item == item && had->from == way->from && had->to == way->to &&
            had->source == source && had->sink == sink) {
            return true;
        }
    }
    return false;
}

static bool is_allowed(const mind *self, const leg *way, flow_end source, flow_end sink) {
    if (way->from == way->to) {
        return source == FROM_MARKET && sink == TO_WAREHOUSE;
    }
    return sink == TO_WAREHOUSE || mind_invests_in(self, BY_TRADE) ||
           (source != FROM_MARKET && mind_invests_in(self, BY_FACTORIES));
}

// Each unit of a load moves a market's price by its slope.
static cargo size_up(const mind *self, const leg *way, haul carried) {
    const stall *seller = atlas_stall(self, way->from, carried.item);
    const stall *buyer = atlas_stall(self, way->to, carried.item);
    double cost = flows_price(self, way->from, carried.item, carried.source);
    double price = flows_price(self, way->to, carried.item, carried.sink);
    double margin = price - cost - way->toll * buyer->bid;
    if (margin <= 0) {
        return (cargo){0};
    }
    double impact = self->rules->market.impact_permille / 1000.0;
    double load = way->minutes * flows_left(self, &carried);
    double slope = 0;
    load = MIN(load, way->room / self->rules->items[carried.item].space);
    if (carried.source == FROM_MARKET) {
        load = MIN(load, MIN(FULLEST * seller->depth, way->budget / cost));
        slope += impact * cost / seller->depth;
    }
    if (carried.sink == TO_MARKET) {
        load = MIN(load, FULLEST * buyer->depth);
        slope += impact * price / buyer->depth;
    }
    carried.load = slope * load > margin ? margin / slope : load;
    carried.rate = carried.load / way->minutes;
    return (cargo){carried,
                   carried.load < 1 ? 0 : carried.load * (margin - slope * carried.load / 2),
                   carried.source == FROM_MARKET ? carried.load * cost : 0};
}

static cargo best_cargo(const mind *self, const leg *way) {
    const item_id *items = self->flows->sources[way->from];
    cargo best = {0};
    for (int i = 0; i < LENGTH(items); i++) {
        const flow *supply = flows_at(self, way->from, items[i]);
        const flow *demand = flows_at(self, way->to, items[i]);
        for (flow_end source = FROM_MARKET; source < TO_MARKET; source++) {
            bool any = supply->for_stores[source] > 0;
            for (flow_end sink = TO_MARKET; sink < FLOW_ENDS && any; sink++) {
                if (demand->rates[sink] > 0 && is_allowed(self, way, source, sink)) {
                    cargo found =
                        size_up(self, way,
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

static void fill(mind *self, const carrier *ship, place_id from, place_id to, ship_route *route) {
    const content *rules = self->rules;
    int danger = from == to ? 0 : MAX(rules->places[from].pirates, rules->places[to].pirates);
    leg way = {route,
               from,
               to,
               route->minutes,
               ship->hold,
               ship->budget,
               danger * rules->combat.ambush_percent * rules->combat.toll_percent / 1e4};
    while (route->haul_count < ROUTE_MAX_HAULS && way.room >= 1) {
        cargo found = best_cargo(self, &way);
        if (found.profit <= MAX(TRIFLE * route->gain * route->minutes, 0)) {
            break;
        }
        route->hauls[route->haul_count++] = found.carried;
        route->gain += found.profit / route->minutes;
        way.room -= found.carried.load * rules->items[found.carried.item].space;
        way.budget -= found.outlay;
        flows_book(self, &found.carried, 1);
    }
    route->outlay = MAX(route->outlay, ship->budget - way.budget);
}

ship_route route_between(mind *self, const carrier *ship, place_id a, place_id b) {
    const travel_rules *travel = &self->rules->travel;
    double distance = 2 * atlas_seconds(self, a, b);
    double flying = distance * 100 / ship->speed / 60;
    ship_route route = {{a, b},
                        .minutes = a == b ? self->rules->fleet.retry_seconds / 60.0
                                          : flying + 2 * ship->stop_seconds / 60};
    fill(self, ship, a, b, &route);
    if (a != b) {
        fill(self, ship, b, a, &route);
        fill(self, ship, a, a, &route);
        fill(self, ship, b, b, &route);
    }
    route_book(self, &route, -1);
    double fuel = distance / travel->seconds_per_fuel * (double)travel->fuel_price;
    route.gain -= (flying * ship->upkeep + fuel) / route.minutes;
    return route;
}

ship_route route_best(mind *self, const carrier *ship, place_id start) {
    ship_route best = {{NO_ID, NO_ID}};
    double best_score = 0;
    for (place_id a = 0; a < self->rules->place_count; a++) {
        for (place_id b = a; b < self->rules->place_count && self->atlas->seen[a]; b++) {
            if (!self->atlas->seen[b]) {
                continue;
            }
            ship_route route = route_between(self, ship, a, b);
            double away = start == NO_ID
                              ? 0
                              : MIN(atlas_seconds(self, start, a), atlas_seconds(self, start, b));
            double score =
                route.gain * SPELL_MINUTES / (SPELL_MINUTES + away * 100 / ship->speed / 60);
            if (score > best_score) {
                best = route;
                best_score = score;
            }
        }
    }
    return best;
}

void route_book(mind *self, const ship_route *route, int sign) {
    for (int i = 0; i < route->haul_count; i++) {
        flows_book(self, &route->hauls[i], sign);
    }
}
