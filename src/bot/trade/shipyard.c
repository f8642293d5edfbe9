// Which ship would pay, and buying it wherever a fleet happens to be in port.
#include "bot/trade/navy.h"

static const double WORTH_A_FLEET = 0.008; // of income

static const double BY_THE_DOZEN = 0.3; // minutes of income: cheaper ships come several to a fleet
static const double LEAST_CAPITAL = 0.02; // of the budget, which hauling for works can always have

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

// A fleet, or the captain's own ship.
typedef struct {
    char name[NAME_SIZE];
    place_id port;
} customer;

static bool find_customer(const mind *self, ship_type_id type, customer *out) {
    const navy *fleets = self->navy;
    const char *name = NULL;
    if (!self->in_flight && might_sell(self, fleets->port, type)) {
        name = fleets->own_name;
        out->port = fleets->port;
    }
    for (int i = 0; i < LENGTH(fleets->crews) && !name; i++) {
        const crew *ship = &fleets->crews[i];
        if (self->tick >= ship->in_port_from && self->tick < ship->in_port_until &&
            might_sell(self, ship->port, type)) {
            name = ship->name;
            out->port = ship->port;
        }
    }
    text_copy(out->name, sizeof out->name, name ?: "");
    return name != NULL;
}

static const json_t *updated_fleet(const mind *self, const char *name) {
    return wire_find(self->answer, "events", "name", name);
}

// The new ships have joined the buyer's fleet, and are numbered up to the highest in it.
static bool launch(mind *self, const char *buyer, int64_t count) {
    int64_t highest = 0;
    const json_t *joined = updated_fleet(self, buyer);
    for (int i = 0; i < wire_count(joined, "ships"); i++) {
        highest = MAX(highest, wire_int(wire_row(joined, "ships", i), "ship"));
    }
    json_t *numbers = json_array();
    for (int64_t i = 0; i < count; i++) {
        json_array_append_new(numbers, json_integer(highest - i));
    }
    crew ship = {.detour = NO_ID};
    text_format(ship.name, sizeof ship.name, "Spread %d", ++self->navy->launched);
    if (!mind_do(self, "action.fleet.split", "{s:o,s:s}", "ships", numbers, "name", ship.name)) {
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

static bool buy_at(mind *self, const customer *buyer, ship_type_id type) {
    const char *name = buyer->name;
    const char *type_name = self->rules->ship_types[type].name;
    const json_t *yard = mind_ask(self, "shipyard.info", "{s:s}", "fleet", name);
    const json_t *row = wire_find(yard, "ships", "type", type_name);
    if (!wire_int(row, "supply")) {
        *sold_out_until(self, buyer->port, type) = self->tick + SOLD_OUT_TICKS;
    }
    json_int_t count = MIN(wire_int(row, "most_buy"), self->navy->next_count);
    return count > 0 &&
           mind_do(self, "action.shipyard.buy", "{s:s,s:s,s:I}", "type", type_name, "fleet", name,
                   "quantity", count) &&
           launch(self, name, count);
}

static bool buy_ship(mind *self, const offer *chosen) {
    customer buyer;
    bool bought =
        find_customer(self, chosen->choice, &buyer) && buy_at(self, &buyer, chosen->choice);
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

// About half of each fleet's outlay is in hand at any time, and is not free for a new one.
static double spare_capital(const mind *self, double budget) {
    double spare = budget;
    for (int i = 0; i < LENGTH(self->navy->crews); i++) {
        spare -= self->navy->crews[i].route.outlay / 2;
    }
    return MAX(spare, LEAST_CAPITAL * budget);
}

static void price_type(mind *self, ship_type_id type) {
    navy *fleets = self->navy;
    const ship_type_def *def = &self->rules->ship_types[type];
    double price = (double)(def->mean_price + def->standard_deviation);
    int count = (int)CLAMP_TO(BY_THE_DOZEN * self->income / price, 1, def->supply);
    json_t *row = json_pack("{s:I,s:i,s:I}", "holdspace", (json_int_t)def->holdspace * count,
                            "speed", def->speed_percent, "upkeep", (json_int_t)def->upkeep * count);
    carrier vessel = navy_carrier(self, row);
    json_decref(row);
    vessel.budget = spare_capital(self, vessel.budget);
    ship_route route = route_best(self, &vessel, NO_ID);
    offer ships = {price * count, route.gain, route.outlay, true, type, buy_ship};
    if (route.gain > WORTH_A_FLEET * self->income && offer_is_worthwhile(self, &ships) &&
        (fleets->next_ship.gain == 0 ||
         offer_rank(self, &ships) < offer_rank(self, &fleets->next_ship))) {
        fleets->next_ship = ships;
        fleets->next_count = count;
    }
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
    fleets->next_ship = (offer){0};
    for (ship_type_id type = 0; type < rules->ship_type_count; type++) {
        if (is_worth_trying(self, on_offer, type)) {
            price_type(self, type);
        }
    }
    free(on_offer);
}

void navy_add_offers(mind *self, offer **offers) {
    const navy *fleets = self->navy;
    const port_rules *port = &self->rules->port;
    arrput(*offers, fleets->next_ship);
    if (fleets->free_modules > 0 && !self->in_flight) {
        offer module = {1.5 * (double)port->prices[EQUIPMENT_MODULE],
                        fleets->own_gain * port->module_space / fleets->own_ship.hold,
                        .lasting = true, .take = buy_module};
        arrput(*offers, module);
    }
}
