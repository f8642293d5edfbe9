// The ship: its cargo, its flights and the map.
#include "base/fixed.h"
#include "protocol/messages/shared.h"
#include "world/combat/battle.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"
#include "world/trade/travel.h"

static void describe_space(const session *self, json_t *event, const char *filled_key) {
    const player *captain = session_player(self);
    int64_t used = holdings_space_used(self->game, captain, IN_HOLD);
    wire_put_int(event, "free_space",
                 MAX(holdings_capacity(self->game, captain, IN_HOLD) - used, 0));
    wire_put_int(event, filled_key, used);
}

void ship_tell_cargo(session *self, item_id item) {
    json_t *event = session_emit(self, "ship.cargo.update");
    wire_put(event, "amount_left", describe_holding(self, (good_at){IN_HOLD, item}));
    describe_space(self, event, "filled_hold");
}

void ship_describe_destinations(const session *self, json_t *event) {
    const content *data = self->game->content;
    place_id here = session_player(self)->ship.port;
    json_t *names = wire_put_list(event, "destinations");
    for (place_id place = 0; place < data->place_count && names; place++) {
        if (place != here && orbit_course(data, here, place, self->game->tick).seconds >= 0) {
            json_array_append_new(names, json_string(data->places[place].name));
        }
    }
}

static void describe_flight(const session *self, json_t *event) {
    const content *data = self->game->content;
    const voyage *trip = &session_player(self)->ship;
    wire_put_text(event, "origin", place_name(data, trip->port));
    wire_put_text(event, "destination", place_name(data, trip->destination));
    wire_put_int(event, "departed", trip->departed);
    wire_put_int(event, "arrives", trip->arrives);
    wire_put_int(event, "seconds", seconds_up(travel_lands_at(trip) - self->game->tick));
    wire_put_bool(event, "towed", trip->towed);
}

static void tell_departure(session *self, const request *asked, const quote *done) {
    (void)asked, (void)done;
    describe_flight(self, session_emit(self, "ship.departed"));
}

static bool answer_ship(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    const voyage *trip = &session_player(self)->ship;
    const fleet *own = session_player(self)->fleets;
    json_t *event = session_emit(self, "ship.info");
    wire_put_text(event, "ship_type", data->ship_types[own->ships[0].type].name);
    wire_put_text(event, "name", fleet_name(data, own));
    describe_space(self, event, "filled_space");
    wire_put(event, "manifest", describe_holdings(self, IN_HOLD));
    wire_put_text(event, "location", place_name(data, trip->port));
    wire_put_int(event, "fuel", trip->fuel);
    wire_put_int(event, "tank", fleet_rate(data, own).tank);
    wire_put_money(event, "fuel_price", travel_fuel_price(data, trip->port));
    wire_put_int(event, "rush_energy", data->travel.rush_energy);
    wire_put(event, "flight", trip->destination == NO_ID ? json_null() : json_object());
    if (trip->destination != NO_ID) {
        describe_flight(self, json_object_get(event, "flight"));
    }
    return true;
}

static bool answer_cargo(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    json_t *event = session_emit(self, "ship.cargo");
    wire_put(event, "manifest", describe_holdings(self, IN_HOLD));
    describe_space(self, event, "filled_hold");
    return true;
}

static bool answer_destinations(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    ship_describe_destinations(self, session_emit(self, "ship.destinations"));
    return true;
}

static void describe_body(const world *game, body_id id, json_t *row) {
    const content *data = game->content;
    const body_def *body = &data->bodies[id];
    wire_put_text(row, "name", body->name);
    wire_put_text(row, "type", body->type);
    wire_put_text(row, "system", data->systems[body->system].name);
    wire_put(row, "parent", body->parent == NO_ID ? json_null() : json_integer(body->parent));
    wire_put_int(row, "orbit_radius", body->orbit_radius);
    wire_put_int(row, "orbit_seconds", body->orbit_seconds);
    wire_put_int(row, "angle", orbit_angle(data, id, game->tick));
    wire_put_color(row, "color", body->color);
    wire_put_text(row, "look", body->look);
}

static void describe_way(const session *self, place_id place, json_t *row) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const voyage *trip = &captain->ship;
    place_id from = trip->destination == NO_ID ? trip->port : trip->destination;
    flight plan = travel_plan(game, captain, from, place);
    if (place == from || plan.ticks < 0) {
        return;
    }
    command fly = {COMMAND_FLY, self->player, .destination = place};
    quote terms;
    reason why;
    if (!command_check(game, &fly, &terms, &why)) {
        wire_put_text(row, "refusal", why.text);
    }
    int64_t slowness = terms.towed ? game->content->travel.tow_factor : 1;
    wire_put_int(row, "seconds", seconds_up(plan.ticks * slowness));
    wire_put_int(row, "fuel", plan.fuel);
    wire_put_money(row, "fuel_cost", terms.cost - terms.fee);
    wire_put_money(row, "upkeep", terms.fee);
    wire_put_int(row, "ambush_percent",
                 pirates_ambush_percent(game->content, pirates_danger(game->content, from, place)));
    wire_put_bool(row, "towed", terms.towed);
    wire_put_text(row, "gate", place_name(game->content, plan.way.first_gate));
}

static void describe_port(const session *self, place_id place, json_t *row) {
    static const char *const rating_names[] = {"population", "industry", "agriculture", "mining"};
    static const char *const lift_names[] = {"rocket", "elevator", "counter-gravity"};
    const content *data = self->game->content;
    const place_def *port = &data->places[place];
    wire_put_text(row, "name", port->name);
    wire_put_text(row, "type", port->type);
    wire_put_text(row, "about", port->about);
    wire_put_text(row, "system", data->systems[port->system].name);
    wire_put_int(row, "body", port->body);
    wire_put_bool(row, "is_gate", port->jump_count > 0);
    wire_put_text(row, "lift", lift_names[port->lift]);
    wire_put_int(row, "plots", port->plot_count);
    wire_put_int(row, "pirates", port->pirates);
    wire_put_bool(row, "pirate_world", port->pirate_world);
    json_t *ratings = wire_put_object(row, "ratings");
    for (int i = 0; i < RATING_COUNT; i++) {
        wire_put_int(ratings, rating_names[i], port->ratings[i]);
    }
    wire_put_bool(row, "seen", travel_has_seen(self->game, session_player(self), place, NULL));
    describe_way(self, place, row);
}

static bool answer_map(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    json_t *event = session_emit(self, "map.info");
    json_t *systems = wire_put_list(event, "systems");
    for (system_id system = 0; system < data->system_count; system++) {
        json_t *row = wire_append_object(systems);
        wire_put_text(row, "name", data->systems[system].name);
        wire_put_color(row, "color", data->systems[system].color);
    }
    json_t *bodies = wire_put_list(event, "bodies");
    for (body_id body = 0; body < data->body_count; body++) {
        describe_body(self->game, body, wire_append_object(bodies));
    }
    json_t *ports = wire_put_list(event, "ports");
    for (place_id place = 0; place < data->place_count; place++) {
        describe_port(self, place, wire_append_object(ports));
    }
    return true;
}

static const message_def messages[] = {
    {"action.ship.movement_attempt",
     "Takes off, by way of the gates if the port is in another system. Fuel that the tank lacks is "
     "bought. A captain who can't pay for the way home is towed there.",
     "`ship.departed`, and on landing `ship.moved` and `ship.destinations`",
     FIELDS({"destination", "", FIELD_PLACE, INTO(command.destination)}),
     .failure = "ship.movement_failure", .command = COMMAND_FLY, .tell = tell_departure},
    {"action.ship.rush", "Spends energy to land now, unless under tow.", "`ship.moved`",
     .failure = "ship.movement_failure", .command = COMMAND_RUSH},
    {"action.ship.refuel", "Fills the tank at the local price.", "`user.cash.update`",
     FIELDS(QUANTITY_OR_MOST_FIELD(command.count)), .command = COMMAND_REFUEL},
    {"query.ship.info", "Asks about the ship.", "`ship.info`", .respond = answer_ship},
    {"query.cargo.info", "Asks what is in the hold.", "`ship.cargo`", .respond = answer_cargo},
    {"query.ship.destinations", "Asks where the ship can go.", "`ship.destinations`",
     .respond = answer_destinations},
    {"query.map.info", "Asks where everything is, and what each flight takes.", "`map.info`",
     .respond = answer_map},
    {0},
};

static const event_def events[] = {
    {"ship.info", "The ship, together with any that fly with it.",
     CARRIES({"ship_type"}, {"name"}, {"free_space"}, {"filled_space"},
             {"manifest", "entries by commodity, each with `commodity`, `title`, `quantity`, "
                          "`price_paid`, `average_age` in seconds, and the `value_permille` that "
                          "age has left"},
             {"location"}, {"fuel"}, {"tank"}, {"fuel_price"}, {"rush_energy"},
             {"flight", "as in `ship.departed`; null while docked"})},
    {"ship.cargo", "The whole manifest.", CARRIES({"manifest"}, {"free_space"}, {"filled_hold"})},
    {"ship.cargo.update", "One good in the hold has changed.",
     CARRIES({"amount_left", "its manifest entry"}, {"free_space"}, {"filled_hold"})},
    {"ship.equip.update", "The size of the hold, at login and when it changes.",
     CARRIES({"holdspace"})},
    {"ship.departed", "The ship has taken off.",
     CARRIES({"origin"}, {"destination"}, {"departed", "a tick"}, {"arrives", "a tick"},
             {"seconds", "until it lands"}, {"towed"})},
    {"ship.moved", "The ship has landed.", CARRIES({"new_location"}, {"old_location"})},
    {"ship.movement_failure", "The flight was refused.", CARRIES({"msg"})},
    {"ship.destinations", "Where the ship can go from here.", CARRIES({"destinations", "names"})},
    {"map.info", "The map.",
     CARRIES({"systems", "each with `name` and `color`"},
             {"bodies",
              "each with `name`, `type`, `look`, `system`, `parent` (an index), `orbit_radius` "
              "in thousandths of an AU, `orbit_seconds`, and `angle` in 65,536ths of a turn"},
             {"ports", "each with `name`, `type`, `about`, `system`, `body` (an index), `is_gate`, "
                       "`lift`, `plots`, `ratings`, `pirates`, `pirate_world` and `seen`; and for "
                       "the flight there `seconds`, "
                       "`fuel`, `fuel_cost`, `upkeep`, `ambush_percent`, `towed`, the first "
                       "`gate`, and any `refusal`"})},
    {0},
};

const message_group ship_messages = {"The ship", messages, events};
