#include "bot/trade/navy.h"

static const double WORTH_CHANGING = 1.3; // times the gain of the present route
static const double BUDGET_MINUTES = 2;   // of income, that a load may cost beyond the cash
static const double OUTWORN = 0.002;      // of income

enum { CREWS_A_REVIEW = 2, CREWS_KEPT = 12, CREWS_CROWDED = 32 };

navy *navy_new(const content *rules) {
    navy *self = NEW(navy);
    self->sold_out = NEW_ARRAY(int64_t, rules->place_count * rules->ship_type_count);
    self->port = rules->career.home;
    self->yard_wanted = NO_ID;
    return self;
}

void navy_free(navy *self) {
    arrfree(self->crews);

    free(self->sold_out);
    free(self);
}

double navy_float(const mind *self) {
    double dearest = 0;
    for (int i = 0; i < LENGTH(self->navy->crews); i++) {
        dearest = MAX(dearest, self->navy->crews[i].route.outlay);
    }
    return dearest * 100 / MAX(100 - self->rules->fleet.reserve_percent, 10);
}

carrier navy_carrier(const mind *self, const json_t *row) {
    double budget = self->cash + BUDGET_MINUTES * self->income;
    return (carrier){heard_number(row, "holdspace"), heard_number(row, "speed"),
                     heard_number(row, "upkeep") * 60 / self->rules->career.year_seconds,
                     self->rules->fleet.turnaround_seconds, budget};
}

static place_id next_port(const mind *self, const json_t *state) {
    place_id bound_for = heard_place(self, state, "destination");
    return bound_for != NO_ID ? bound_for : heard_place(self, state, "location");
}

static void note_whereabouts(const mind *self, crew *ship, const json_t *state) {
    int64_t due = self->tick + wire_int(state, "seconds") * TICKS_PER_SECOND;
    bool flying = heard_place(self, state, "destination") != NO_ID;
    ship->port = next_port(self, state);
    ship->in_port_from = flying ? due : self->tick;
    ship->in_port_until =
        due + (flying ? self->rules->fleet.turnaround_seconds * TICKS_PER_SECOND : 0);
}

static bool is_much_the_same(const ship_route *old, const ship_route *fresh) {
    for (int i = 0; i < fresh->haul_count; i++) {
        const haul *wanted = &fresh->hauls[i];
        bool found = false;
        for (const haul *had = old->hauls; had < old->hauls + old->haul_count; had++) {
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

static void rethink(mind *self, crew *ship, const json_t *state) {
    carrier vessel = navy_carrier(self, state);
    route_book(self, &ship->route, -1);
    ship_route fresh = route_between(self, &vessel, ship->route.ends[0], ship->route.ends[1]);
    ship_route best = route_best(self, &vessel, next_port(self, state));
    if (best.gain > WORTH_CHANGING * MAX(fresh.gain, 0)) {
        fresh = best;
    }
    if (!is_much_the_same(&ship->route, &fresh) || (wire_bool(state, "paused") && fresh.gain > 0)) {
        ship->route = fresh;
        navy_give_orders(self, ship, state);
    }
    ship->route.gain = fresh.gain;
    route_book(self, &ship->route, 1);
}

static void retire_the_least(mind *self, const json_t *info) {
    crew *least = NULL;
    for (int i = 0; i < LENGTH(self->navy->crews); i++) {
        crew *ship = &self->navy->crews[i];
        least = !ship->retiring && (!least || ship->route.gain < least->route.gain) ? ship : least;
    }
    int count = LENGTH(self->navy->crews);
    if (least && count > CREWS_KEPT &&
        least->route.gain < (count > CREWS_CROWDED ? 3 : 1) * OUTWORN * self->income) {
        route_book(self, &least->route, -1);
        least->retiring = true;
        least->route = (ship_route){0};
        navy_give_orders(self, least, wire_find(info, "fleets", "name", least->name));
    }
}

static bool sell_if_empty(mind *self, const json_t *state) {
    bool sold = heard_place(self, state, "destination") == NO_ID && !wire_count(state, "cargo");
    for (int i = 0; i < wire_count(state, "ships") && sold; i++) {
        sold = mind_do(self, "action.shipyard.sell", "{s:I}", "ship",
                       (json_int_t)wire_int(wire_row(state, "ships", i), "ship"));
    }
    return sold;
}

static void note_own_ship(mind *self, const json_t *state) {
    const json_t *ship = wire_row(state, "ships", 0);
    text_copy(self->navy->own_name, sizeof self->navy->own_name, wire_text(state, "name"));
    self->navy->own_ship = navy_carrier(self, state);
    self->navy->free_modules = (int)(wire_int(ship, "module_slots") - wire_int(ship, "modules"));
}

void navy_review(mind *self) {
    navy *fleets = self->navy;
    json_t *info = json_incref((json_t *)mind_ask(self, "fleet.info", "{}"));
    note_own_ship(self, wire_row(info, "fleets", 0));
    flows_reset(self);
    for (int i = LENGTH(fleets->crews) - 1; i >= 0; i--) {
        crew *ship = &fleets->crews[i];
        const json_t *state = wire_find(info, "fleets", "name", ship->name);
        note_whereabouts(self, ship, state);
        route_book(self, &ship->route, 1);
        if (ship->retiring && sell_if_empty(self, state)) {
            arrdel(fleets->crews, (size_t)i);
        } else if (!ship->retiring && ship->detour != NO_ID &&
                   ship->detour != next_port(self, state)) {
            navy_give_orders(self, ship, state);
        }
    }
    for (int i = 0; i < MIN(CREWS_A_REVIEW, LENGTH(fleets->crews)); i++) {
        crew *ship = &fleets->crews[fleets->turn++ % LENGTH(fleets->crews)];
        if (!ship->retiring) {
            rethink(self, ship, wire_find(info, "fleets", "name", ship->name));
        }
    }
    retire_the_least(self, info);
    json_decref(info);
    navy_price_ships(self);
}
