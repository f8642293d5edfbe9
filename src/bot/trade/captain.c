#include "bot/trade/captain.h"

#include "bot/cook.h"
#include "bot/trade/navy.h"

static const double STOP_SECONDS = 5;
static const double CARGO_SHARE = 0.9, PANTRY_SHARE = 0.5; // of the cash
static const double WORTH_RUSHING = 40;                    // seconds of an errand

enum { IDLE_TICKS = 30 * TICKS_PER_SECOND, SHORTEST_PANTRY_TRIP = 12 };

static json_t *read_market(mind *self) {
    return json_incref((json_t *)mind_ask_port(self, "market", self->navy->port));
}

static const json_t *row_of(const mind *self, const json_t *market, item_id item) {
    return wire_find(market, "goods", "commodity", mind_item(self, item));
}

static bool deal(mind *self, item_id item, bool buy, const char *store, int64_t quantity) {
    return quantity > 0 && mind_do(self, "action.user.order", "{s:{s:s,s:s,s:b,s:I}}", "order",
                                   "location", mind_port(self, self->navy->port), "commodity",
                                   mind_item(self, item), "buy", buy, store, (json_int_t)quantity);
}

static bool transfer(mind *self, item_id item, bool to_hold, int64_t quantity) {
    return quantity > 0 &&
           mind_do(self, "action.warehouse.transfer", "{s:s,s:s,s:b,s:I}", "location",
                   mind_port(self, self->navy->port), "commodity", mind_item(self, item), "to_hold",
                   to_hold, "quantity", (json_int_t)quantity);
}

static void unload_good(mind *self, const json_t *row) {
    place_id port = self->navy->port;
    item_id item = heard_item(self, row);
    int64_t aboard = wire_int(row, "hold");
    bool for_pantry = item == self->pantry.ingredient;
    bool is_needed =
        flows_at(self, port, item)->target > 0 || (for_pantry && port == self->rules->career.home);
    if ((is_needed && transfer(self, item, false, aboard)) || for_pantry) {
        return;
    }
    int64_t most = wire_int(json_object_get(row, "most"), "sell_hold");
    if (deal(self, item, false, "hold_quantity", most) && self->report.first_trade == NEVER) {
        self->report.first_trade = self->tick;
    }
}

bool captain_unload(mind *self) {
    if (self->tick < self->navy->idle_until && self->navy->yard_wanted == NO_ID) {
        return false;
    }
    atlas_note_visit(self, self->navy->port);
    if (json_object_size(json_object_get(mind_ask(self, "ship.info", "{}"), "manifest"))) {
        json_t *market = read_market(self);
        for (int i = 0; i < wire_count(market, "goods"); i++) {
            if (wire_int(wire_row(market, "goods", i), "hold")) {
                unload_good(self, wire_row(market, "goods", i));
            }
        }
        json_decref(market);
        cook_tend_pantry(self);
    }
    return true;
}

static int64_t pantry_load(const mind *self) {
    const pantry_state *pantry = &self->pantry;
    if (!pantry->lacking || pantry->unit_gain < 1.2 * pantry->unit_price) {
        return 0;
    }
    double most = MIN(PANTRY_SHARE * self->cash / pantry->unit_price, self->navy->own_ship.hold);
    return most < SHORTEST_PANTRY_TRIP ? 0 : (int64_t)MIN(most, pantry->lacking);
}

static bool has_pantry_goods(mind *self) {
    item_id item = self->pantry.ingredient;
    const json_t *manifest = json_object_get(mind_ask(self, "ship.info", "{}"), "manifest");
    return item != NO_ID && json_object_get(manifest, mind_item(self, item));
}

// Where the ship must go, or NO_ID if it is free to trade.
static place_id choose_errand(mind *self) {
    place_id port = self->navy->port, home = self->rules->career.home;
    item_id ingredient = self->pantry.ingredient;
    bool laden = has_pantry_goods(self);
    if (!laden && pantry_load(self) && atlas_stall(self, port, ingredient)->ask > 0) {
        laden = deal(self, ingredient, true, "hold_quantity", pantry_load(self));
    }
    if (laden && port != home) {
        return home;
    }
    place_id unseen = atlas_port_to_see(self, port);
    if (unseen != NO_ID) {
        return unseen;
    }
    place_id seller = !laden && pantry_load(self) ? atlas_seller(self, ingredient, port) : port;
    if (seller != port) {
        return seller;
    }
    place_id yard = self->navy->yard_wanted;
    self->navy->yard_wanted = NO_ID;
    return yard == port ? NO_ID : yard;
}

static double room_in_warehouse(mind *self, const haul *carried) {
    const json_t *store = mind_ask_port(self, "warehouse", carried->to);
    const json_t *lot =
        json_object_get(json_object_get(store, "manifest"), mind_item(self, carried->item));
    return flows_at(self, carried->to, carried->item)->target - heard_number(lot, "quantity");
}

// The plan was made at normal prices, and is kept to as far as today's allow.
static void take_on(mind *self, const haul *carried, const json_t *row) {
    double load = carried->sink == TO_WAREHOUSE ? room_in_warehouse(self, carried) : carried->load;
    double ask = heard_number(row, "ask");
    if (carried->from != carried->to) {
        load = MIN(load, heard_number(mind_ask(self, "ship.info", "{}"), "free_space") /
                             heard_number(row, "space"));
    }
    if (carried->source != FROM_MARKET) {
        transfer(self, carried->item, true, (int64_t)MIN(load, heard_number(row, "warehouse")));
    } else if (ask > 0 && ask < flows_price(self, carried->to, carried->item, carried->sink)) {
        bool stays = carried->from == carried->to;
        double most =
            heard_number(json_object_get(row, "most"), stays ? "buy_warehouse" : "buy_hold");
        deal(self, carried->item, true, stays ? "warehouse_quantity" : "hold_quantity",
             (int64_t)MIN(MIN(load, most), CARGO_SHARE * self->cash / ask));
    }
}

static void load_for(mind *self, const ship_route *route) {
    json_t *market = NULL;
    for (const haul *carried = route->hauls; carried < route->hauls + route->haul_count;
         carried++) {
        if (carried->from == self->navy->port) {
            market = market ?: read_market(self);
            take_on(self, carried, row_of(self, market, carried->item));
        }
    }
    json_decref(market);
}

static place_id choose_trade(mind *self, const carrier *ship) {
    place_id port = self->navy->port;
    ship_route best = route_best(self, ship, port);
    self->navy->own_gain = best.gain;
    if (!best.haul_count) {
        return port;
    }
    int near = atlas_seconds(self, port, best.ends[1]) < atlas_seconds(self, port, best.ends[0]);
    return best.ends[near] == port ? best.ends[!near] : best.ends[near];
}

static bool has_energy_to_rush(mind *self) {
    return wire_int(mind_ask(self, "energy.info", "{}"), "current") >=
           self->rules->travel.rush_energy;
}

void captain_depart(mind *self) {
    navy *fleets = self->navy;
    place_id errand = choose_errand(self);
    carrier ship = fleets->own_ship;
    ship.stop_seconds = STOP_SECONDS;
    ship.budget = CARGO_SHARE * self->cash;
    place_id destination = errand != NO_ID ? errand : choose_trade(self, &ship);
    if (self->atlas->seen[destination]) {
        ship_route route = route_between(self, &ship, fleets->port, destination);
        load_for(self, &route);
    }
    if (destination == fleets->port || !mind_do(self, "action.ship.movement_attempt", "{s:s}",
                                                "destination", mind_port(self, destination))) {
        fleets->idle_until = self->tier > 1 ? self->tick + IDLE_TICKS : 0;
        return;
    }
    bool is_long = atlas_seconds(self, fleets->port, destination) > WORTH_RUSHING;
    fleets->port = destination;
    if (errand != NO_ID && is_long && has_energy_to_rush(self)) {
        mind_do(self, "action.ship.rush", "{}");
    }
}
