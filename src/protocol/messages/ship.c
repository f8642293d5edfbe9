// The ship: its cargo, its flights and the map.
#include "protocol/messages/shared.h"
#include "world/combat/bases.h"
#include "world/combat/battle.h"
#include "world/trade/holdings.h"
#include "world/trade/travel.h"

static int64_t filled_space(const session *self) {
    return holdings_space_used(self->game, session_player(self), IN_HOLD);
}

static int64_t free_space(const session *self) {
    return MAX(holdings_capacity(self->game, session_player(self), IN_HOLD) - filled_space(self),
               0);
}

void ship_tell_cargo(session *self, item_id item) {
    EMIT(self, ship_cargo_update,
         {.amount_left = manifest_entry_of(self, (good_at){IN_HOLD, item}),
          .free_space = free_space(self),
          .filled_hold = filled_space(self)});
}

text_list destinations_of(const session *self) {
    const content *data = self->game->content;
    place_id here = session_player(self)->ship.port;
    text_list names = {0};
    for (place_id place = 0; place < data->place_count; place++) {
        if (place != here && orbit_course(data, here, place, self->game->tick).seconds >= 0) {
            *ADD_ROW(self->scratch, names) = data->places[place].name;
        }
    }
    return names;
}

static ship_departed describe_flight(const session *self) {
    const content *data = self->game->content;
    const voyage *trip = &session_player(self)->ship;
    return (ship_departed){
        .origin = place_name(data, trip->port),
        .destination = place_name(data, trip->destination),
        .departed = trip->departed,
        .arrives = trip->arrives,
        .seconds = seconds_up(travel_lands_at(trip) - self->game->tick),
        .towed = trip->towed,
    };
}

static void tell_departure(session *self) {
    EMIT(self, ship_departed, describe_flight(self));
}

static void answer_ship(session *self) {
    const content *data = self->game->content;
    const voyage *trip = &session_player(self)->ship;
    const fleet *own = session_player(self)->fleets;
    ship_info info = {
        .ship_type = data->ship_types[own->ships[0].type].name,
        .look = data->ship_types[own->ships[0].type].look,
        .name = fleet_name(data, own),
        .free_space = free_space(self),
        .filled_space = filled_space(self),
        .manifest = manifest_of(self, IN_HOLD),
        .location = place_name(data, trip->port),
        .fuel = trip->fuel,
        .tank = fleet_rate(data, own).tank,
        .fuel_price = travel_fuel_price(data, trip->port),
        .rush_energy = data->travel.rush_energy,
        .has_flight = trip->destination != NO_ID,
    };
    if (info.has_flight) {
        info.flight = describe_flight(self);
    }
    EMIT(self, ship_info, info);
}

static void answer_cargo(session *self) {
    EMIT(self, ship_cargo,
         {.manifest = manifest_of(self, IN_HOLD),
          .free_space = free_space(self),
          .filled_hold = filled_space(self)});
}

static void answer_destinations(session *self) {
    EMIT(self, ship_destinations, {.destinations = destinations_of(self)});
}

static body_row describe_body(const world *game, body_id id) {
    const content *data = game->content;
    const body_def *body = &data->bodies[id];
    return (body_row){
        .name = body->name,
        .type = body->type,
        .system = data->systems[body->system].name,
        .parent = body->parent,
        .has_parent = body->parent != NO_ID,
        .orbit_radius = body->orbit_radius,
        .orbit_seconds = body->orbit_seconds,
        .angle = orbit_angle(data, id, game->tick),
        .color = body->color,
        .look = body->look,
    };
}

// False if there is no flight to that port.
static bool describe_way(const session *self, place_id place, flight_terms *out) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const voyage *trip = &captain->ship;
    place_id from = trip->destination == NO_ID ? trip->port : trip->destination;
    flight plan = travel_plan(game, captain, from, place);
    if (place == from || plan.ticks < 0) {
        return false;
    }
    command fly = {COMMAND_FLY, self->player, .destination = place};
    quote terms;
    reason why;
    bool allowed = command_check(game, &fly, &terms, &why);
    int64_t slowness = terms.towed ? game->content->travel.tow_factor : 1;
    *out = (flight_terms){
        .refusal = session_refusal(self, allowed, &why),
        .seconds = seconds_up(plan.ticks * slowness),
        .fuel = plan.fuel,
        .fuel_cost = terms.cost - terms.fee,
        .upkeep = terms.fee,
        .ambush_percent = bases_ambush_percent(game, captain, from, place),
        .towed = terms.towed,
        .gate = place_name(game->content, plan.way.first_gate),
    };
    return true;
}

static port_row describe_port(const session *self, place_id place) {
    const content *data = self->game->content;
    const place_def *port = &data->places[place];
    port_row row = {
        .name = port->name,
        .type = port->type,
        .about = port->about,
        .look = port->look,
        .system = data->systems[port->system].name,
        .body = port->body,
        .is_gate = port->jump_count > 0,
        .lift = content_lift_names[port->lift],
        .plots = port->plot_count,
        .pirates = port->pirates,
        .pirate_world = port->pirate_world,
        .seen = travel_has_seen(self->game, session_player(self), place, NULL),
    };
    for (int i = 0; i < RATING_COUNT; i++) {
        *ADD_ENTRY(self->scratch, row.ratings, content_rating_names[i]) = port->ratings[i];
    }
    for (int i = 0; i < port->plot_count && !row.has_rule; i++) {
        const plot_rules *rules = &port->plots[i].rules;
        row.rule = plot_rule_name(data, rules);
        row.has_rule = row.rule != NULL;
        row.rule_kind = row.has_rule ? rule_kind_names[data->rules[rules->ids[0]].kind] : NULL;
    }
    row.has_pirate_base = pirates_fort(data, place) != NULL;
    row.pirate_base = bases_at(session_player(self), place).rebuilt <= self->game->tick;
    row.has_flight = describe_way(self, place, &row.flight);
    return row;
}

static void answer_map(session *self) {
    const content *data = self->game->content;
    map_info map = {0};
    for (system_id system = 0; system < data->system_count; system++) {
        *ADD_ROW(self->scratch, map.systems) =
            (system_row){data->systems[system].name, data->systems[system].color};
    }
    for (body_id body = 0; body < data->body_count; body++) {
        *ADD_ROW(self->scratch, map.bodies) = describe_body(self->game, body);
    }
    for (place_id place = 0; place < data->place_count; place++) {
        *ADD_ROW(self->scratch, map.ports) = describe_port(self, place);
    }
    EMIT(self, map_info, map);
}

#define MESSAGE_LIST "protocol/messages/ship.def"
#include "protocol/message_group.inc"
const message_group ship_messages = {"The ship", messages, events};
