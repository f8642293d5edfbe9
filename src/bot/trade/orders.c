// A route as standing orders.
#include "bot/trade/navy.h"

#include <math.h>

static const double HEADROOM = 1.25; // over a planned load, to catch up after a poor lap
static const double MOST_PRICE = 1e17;

enum { MOST_ORDERS = 24 };

static json_t *add_order(const mind *self, json_t *orders, place_id place, const char *action,
                         item_id item) {
    json_t *order = json_pack("{s:s,s:s,s:s}", "location", mind_port(self, place), "action", action,
                              "commodity", mind_item(self, item));
    size_t count = json_array_size(orders);
    json_t *last = json_array_get(orders, count - 1);
    bool repeats = text_equal(wire_text(last, "location"), mind_port(self, place)) &&
                   text_equal(wire_text(last, "action"), action) &&
                   text_equal(wire_text(last, "commodity"), mind_item(self, item));
    if (repeats) {
        json_array_remove(orders, count - 1);
    }
    json_array_append_new(orders, order);
    return order;
}

static void put_amount(json_t *order, const char *key, double amount) {
    wire_put_int(order, key, (int64_t)CLAMP_TO(ceil(amount), 1, MOST_PRICE));
}

// Each end may give up most of the margin before the fleet holds back.
static double price_limit(const mind *self, const haul *carried, double share_of_margin) {
    double cost = flows_price(self, carried->from, carried->item, carried->source);
    double price = flows_price(self, carried->to, carried->item, carried->sink);
    return MIN(cost + share_of_margin * (price - cost), 2 * cost);
}

static bool stocks_a_warehouse(const ship_route *route) {
    for (int i = 0; i < route->haul_count; i++) {
        if (route->hauls[i].sink == TO_WAREHOUSE) {
            return true;
        }
    }
    return false;
}

// Goods held back for a better price could fill the hold, and leave works with no ingredients.
static void add_drop(const mind *self, json_t *orders, const ship_route *route,
                     const haul *carried) {
    if (carried->sink == TO_MARKET) {
        put_amount(add_order(self, orders, carried->to, "sell", carried->item), "price",
                   stocks_a_warehouse(route) ? 0 : 0.9 * price_limit(self, carried, 0));
    } else {
        put_amount(add_order(self, orders, carried->to, "unload", carried->item), "quantity",
                   carried->target);
    }
}

// A quantity bounds what is aboard, so it covers every haul of that good on the leg.
static void add_pickup(const mind *self, json_t *orders, const ship_route *route,
                       const haul *carried) {
    double load = 0;
    for (const haul *other = route->hauls; other < route->hauls + route->haul_count; other++) {
        bool shares = other->item == carried->item && other->from == carried->from &&
                      other->to == carried->to;
        load += shares ? other->load : 0;
    }
    bool buys = carried->source == FROM_MARKET;
    bool delivers = !buys && carried->sink == TO_WAREHOUSE;
    double owed = delivers ? (double)self->undelivered[carried->item] : 0;
    json_t *order = add_order(self, orders, carried->from, buys ? "buy" : "load", carried->item);
    put_amount(order, "quantity", MAX(HEADROOM * load, owed));
    if (buys) {
        put_amount(order, "price", price_limit(self, carried, 0.75));
    }
}

// What came is dropped, warehouses first; then the warehouse is stocked; then the hold is filled.
static void add_stop(const mind *self, json_t *orders, const ship_route *route, place_id port) {
    const haul *end = route->hauls + route->haul_count;
    for (flow_end sink = TO_WAREHOUSE; sink >= TO_MARKET; sink--) {
        for (const haul *carried = route->hauls; carried < end; carried++) {
            if (carried->to == port && carried->from != port && carried->sink == sink) {
                add_drop(self, orders, route, carried);
            }
        }
    }
    for (const haul *carried = route->hauls; carried < end; carried++) {
        if (carried->from == port && carried->to == port) {
            add_pickup(self, orders, route, carried);
            add_drop(self, orders, route, carried);
        }
    }
    for (const haul *carried = route->hauls; carried < end; carried++) {
        if (carried->from == port && carried->to != port) {
            add_pickup(self, orders, route, carried);
        }
    }
}

static bool carries(const ship_route *route, item_id item) {
    for (int i = 0; i < route->haul_count; i++) {
        if (route->hauls[i].item == item) {
            return true;
        }
    }
    return false;
}

// Cargo that the new route has no use for is sold where it was going, or else left in a warehouse.
static void add_clearance(const mind *self, json_t *orders, crew *ship, const json_t *state,
                          place_id port) {
    bool tried = ship->detour != NO_ID && !ship->retiring;
    ship->detour = NO_ID;
    for (int i = 0; i < MIN(wire_count(state, "cargo"), ROUTE_MAX_HAULS) && !tried; i++) {
        item_id item = heard_item(self, wire_row(state, "cargo", i));
        if (!carries(&ship->route, item)) {
            add_order(self, orders, port, "sell", item);
            ship->detour = port;
        }
    }
}

void navy_give_orders(mind *self, crew *ship, const json_t *state) {
    const ship_route *route = &ship->route;
    place_id port = heard_place(self, state, "destination");
    port = port != NO_ID ? port : heard_place(self, state, "location");
    json_t *orders = json_array();
    add_clearance(self, orders, ship, state, port);
    if (route->haul_count) {
        int first =
            atlas_seconds(self, port, route->ends[1]) < atlas_seconds(self, port, route->ends[0]);
        add_stop(self, orders, route, route->ends[first]);
        if (route->ends[0] != route->ends[1]) {
            add_stop(self, orders, route, route->ends[!first]);
        }
    }
    assert(json_array_size(orders) <= MOST_ORDERS);
    mind_do(self, "action.fleet.orders", "{s:s,s:o}", "fleet", ship->name, "orders", orders);
}
