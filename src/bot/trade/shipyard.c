// Which ship would pay, and buying it wherever a fleet happens to be in port.
#include "bot/trade/navy.h"

static const double WORTH_A_FLEET = 0.004; // of income

enum { MOST_CREWS = 39, TYPES_TRIED = 3, SOLD_OUT_TICKS = 2 * TICKS_PER_MINUTE };

static int64_t *sold_out_until(const mind *self, place_id place, ship_type_id type) {
    return &self->navy->sold_out[place * self->rules->ship_type_count + type];
}

static bool might_sell(const mind *self, place_id place, ship_type_id type) {
    const ship_type_def *def = &self->rules->ship_types[type];
    return self->atlas->seen[place] && *sold_out_until(self, place, type) <= self->tick &&
           self->rules->places[place].ratings[RATING_INDUSTRY] >= def->industry;
}

static place_id nearest_yard(const mind *self, ship_type_id type) {
    place_id best = NO_ID, from = self->navy->port;
    for (place_id place = 0; place < self->rules->place_count; place++) {
        if (might_sell(self, place, type) &&
            (best == NO_ID || atlas_seconds(self, from, place) < atlas_seconds(self, from, best))) {
            best = place;
        }
    }
    return best;
}

static const json_t *fleet_at_a_yard(const mind *self, const json_t *info, ship_type_id type) {
    for (int i = 0; i < wire_count(info, "fleets"); i++) {
        const json_t *state = wire_row(info, "fleets", i);
        if (heard_place(self, state, "destination") == NO_ID &&
            might_sell(self, heard_place(self, state, "location"), type)) {
            return state;
        }
    }
    return NULL;
}

static const json_t *updated_fleet(const mind *self, const char *name) {
    return wire_find(self->answer, "events", "name", name);
}

// The new ship has joined the buyer's fleet, and has the highest number in it.
static bool launch(mind *self, const char *buyer) {
    int64_t number = 0;
    const json_t *joined = updated_fleet(self, buyer);
    for (int i = 0; i < wire_count(joined, "ships"); i++) {
        number = MAX(number, wire_int(wire_row(joined, "ships", i), "ship"));
    }
    crew ship = {.detour = NO_ID};
    text_format(ship.name, sizeof ship.name, "Spread %d", ++self->navy->launched);
    if (!mind_do(self, "action.fleet.split", "{s:[I],s:s}", "ships", (json_int_t)number, "name",
                 ship.name)) {
        return false;
    }
    json_t *state = json_incref((json_t *)updated_fleet(self, ship.name));
    carrier vessel = navy_carrier(self, state);
    ship.route = route_best(self, &vessel, NO_ID);
    if (!ship.route.haul_count) {
        ship.route.ends[0] = ship.route.ends[1] = heard_place(self, state, "location");
    }
    route_book(self, &ship.route, 1);
    navy_give_orders(self, &ship, state);
    arrput(self->navy->crews, ship);
    json_decref(state);
    return true;
}

static bool buy_at(mind *self, const json_t *buyer, ship_type_id type) {
    const char *name = wire_text(buyer, "name");
    const char *type_name = self->rules->ship_types[type].name;
    const json_t *yard = mind_ask(self, "shipyard.info", "{s:s}", "fleet", name);
    const json_t *row = wire_find(yard, "ships", "type", type_name);
    if (!wire_int(row, "supply")) {
        *sold_out_until(self, heard_place(self, buyer, "location"), type) =
            self->tick + SOLD_OUT_TICKS;
    }
    return wire_int(row, "most_buy") > 0 &&
           mind_do(self, "action.shipyard.buy", "{s:s,s:s}", "type", type_name, "fleet", name) &&
           launch(self, name);
}

static bool buy_ship(mind *self, const offer *chosen) {
    json_t *info = json_incref((json_t *)mind_ask(self, "fleet.info", "{}"));
    const json_t *buyer = fleet_at_a_yard(self, info, chosen->choice);
    bool bought = buyer && buy_at(self, buyer, chosen->choice);
    json_decref(info);
    if (bought) {
        self->navy->yard_wanted = NO_ID;
        navy_price_ships(self);
    } else if (self->navy->yard_wanted == NO_ID) {
        self->navy->yard_wanted = nearest_yard(self, chosen->choice);
    }
    return bought;
}

static bool buy_module(mind *self, const offer *chosen) {
    (void)chosen;
    if (self->in_flight ||
        !mind_do(self, "action.port.buy", "{s:s}", "equipment", "cargo_module")) {
        return false;
    }
    self->navy->own_ship.hold += self->rules->port.module_space;
    self->navy->free_modules--;
    return true;
}

static double carrying_power(const ship_type_def *type) {
    return (double)type->holdspace * type->speed_percent;
}

// Only the few largest that are within reach are tried, with the best bargain among the small.
static bool is_worth_trying(const mind *self, const bool *on_offer, ship_type_id type) {
    const ship_type_def *types = self->rules->ship_types;
    int larger = 0;
    for (ship_type_id other = 0; other < self->rules->ship_type_count; other++) {
        if (on_offer[other] && carrying_power(&types[other]) > carrying_power(&types[type])) {
            larger += types[other].mean_price <= types[type].mean_price ? TYPES_TRIED : 1;
        }
    }
    return on_offer[type] && larger < TYPES_TRIED;
}

void navy_price_ships(mind *self) {
    const content *rules = self->rules;
    navy *fleets = self->navy;
    bool *on_offer = NEW_ARRAY(bool, rules->ship_type_count);
    for (ship_type_id type = 0; type < rules->ship_type_count; type++) {
        const ship_type_def *def = &rules->ship_types[type];
        on_offer[type] = def->tier <= self->tier && def->supply &&
                         (double)def->mean_price < self->cash + 10 * self->income &&
                         LENGTH(fleets->crews) < MOST_CREWS && nearest_yard(self, type) != NO_ID;
    }
    arrsetlen(fleets->offers, 0U);
    for (ship_type_id type = 0; type < rules->ship_type_count; type++) {
        const ship_type_def *def = &rules->ship_types[type];
        if (is_worth_trying(self, on_offer, type)) {
            json_t *row = json_pack("{s:I,s:i,s:I}", "holdspace", (json_int_t)def->holdspace,
                                    "speed", def->speed_percent, "upkeep", (json_int_t)def->upkeep);
            carrier vessel = navy_carrier(self, row);
            ship_route route = route_best(self, &vessel, NO_ID);
            offer ship = {(double)(def->mean_price + def->standard_deviation),
                          route.gain,
                          route.outlay,
                          true,
                          type,
                          buy_ship};
            if (route.gain > WORTH_A_FLEET * self->income) {
                arrput(fleets->offers, ship);
            }
            json_decref(row);
        }
    }
    free(on_offer);
}

void navy_add_offers(mind *self, offer **offers) {
    const navy *fleets = self->navy;
    const port_rules *port = &self->rules->port;
    for (int i = 0; i < LENGTH(fleets->offers); i++) {
        arrput(*offers, fleets->offers[i]);
    }
    if (fleets->free_modules > 0 && !self->in_flight) {
        offer module = {1.5 * (double)port->prices[EQUIPMENT_MODULE],
                        fleets->own_gain * port->module_space / fleets->own_ship.hold,
                        .lasting = true, .take = buy_module};
        arrput(*offers, module);
    }
}
