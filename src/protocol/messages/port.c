// The port and the shipyard.
#include "world/fleet/port.h"

#include "protocol/messages/shared.h"
#include "world/effects.h"
#include "world/fleet/shipyard.h"

static const char *const equipment_names[] = {"cargo_module", "laser", "warehouse", NULL};

static bool answer_port(session *self, const request *asked, reason *why) {
    const world *game = self->game;
    const content *data = game->content;
    const player *captain = session_player(self);
    ship_ref at = fleet_find_ship(captain, asked->command.fleet.ship, why);
    if (!at.ship) {
        return false;
    }
    const voyage *trip = fleet_voyage(captain, at.fleet);
    const int64_t spaces[] = {data->port.module_space +
                                  effect_of(session_player(self), EFFECT_MODULE_SPACE),
                              0, data->port.warehouse_space};
    port_info info = {.location = place_name(data, trip->port),
                      .docked = trip->destination == NO_ID};
    for (equipment kind = 0; kind < EQUIPMENT_COUNT; kind++) {
        *ADD_ROW(self->scratch, info.equipment) = (equipment_row){
            .equipment = equipment_names[kind],
            .title = port_title(kind),
            .space = spaces[kind],
            .upkeep = kind == EQUIPMENT_LASER ? data->port.laser_upkeep : 0,
            .price = port_price(data, trip->port, kind),
            .resale = port_resale(data, kind),
            .supply = port_stock(game, trip->port, kind),
            .owned = port_owned(captain, at, kind),
            .slots = port_slots(data, at.ship, kind),
            .most_buy = port_most(game, captain, at, kind, true),
            .most_sell = port_most(game, captain, at, kind, false),
        };
    }
    EMIT(self, port_info, info);
    return true;
}

static int64_t most_ships(const session *self, const char *fleet_named, const char *type) {
    command buy = {COMMAND_BUY_SHIP, self->player,
                   .fleet = {.name = fleet_named, .ship_type = type, .quantity = 1}};
    while (command_check(self->game, &buy, &(quote){0}, NULL)) {
        buy.fleet.quantity++;
    }
    return buy.fleet.quantity - 1;
}

static shipyard_row describe_type(const session *self, ship_type_id type, place_id yard,
                                  const char *buyer) {
    const content *data = self->game->content;
    const ship_type_def *def = &data->ship_types[type];
    bool built = shipyard_builds(data, yard, type);
    shipyard_row row = {
        .type = def->name,
        .look = def->look,
        .about = def->about,
        .holdspace = def->holdspace,
        .module_slots = def->module_slots,
        .weaponmount = def->weaponmount,
        .speed = def->speed_percent,
        .armor = def->armor,
        .cover = def->cover_percent,
        .upkeep = def->upkeep,
        .resale_percent = def->resale_percent,
        .price = built ? shipyard_price(self->game, yard, type) : def->mean_price,
        .tier = def->tier,
        .locked = lock_text(self, def->tier),
        .built_here = built,
        .supply = shipyard_stock(self->game, yard, type),
        .most_buy = most_ships(self, buyer, def->name),
    };
    for (place_id place = 0; place < data->place_count; place++) {
        if (shipyard_builds(data, place, type)) {
            *ADD_ROW(self->scratch, row.built_at) = place_name(data, place);
        }
    }
    return row;
}

static bool answer_shipyard(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    const char *name = asked->command.fleet.name;
    const fleet *buyer = fleet_find(self->game, session_player(self), name, why);
    if (!buyer) {
        return false;
    }
    const voyage *trip = fleet_voyage(session_player(self), buyer);
    shipyard_info info = {.location = place_name(data, trip->port),
                          .docked = trip->destination == NO_ID};
    for (ship_type_id type = 0; type < data->ship_type_count; type++) {
        *ADD_ROW(self->scratch, info.ships) = describe_type(self, type, trip->port, name);
    }
    EMIT(self, shipyard_info, info);
    return true;
}

static void tell_deal(session *self, const char *title, int64_t quantity, money cost, bool bought) {
    if (bought) {
        EMIT(self, port_purchased, {.title = title, .quantity = quantity, .total = cost});
    } else {
        EMIT(self, port_sold, {.title = title, .quantity = quantity, .total = -cost});
    }
}

static void tell_equipment(session *self, const request *asked) {
    const command *deal = &asked->command;
    tell_deal(self, port_title((equipment)deal->fleet.choice), asked->done.quantity,
              asked->done.cost, deal->kind == COMMAND_BUY_EQUIPMENT);
    fleet_tell_of_ship(self, deal->fleet.ship);
}

static void tell_repair(session *self, const request *asked) {
    fleet_tell_named(self, asked->command.fleet.name);
}

static void tell_ship_bought(session *self, const request *asked) {
    const content *data = self->game->content;
    ship_type_id type = content_find_ship_type(data, asked->command.fleet.ship_type, NULL);
    tell_deal(self, data->ship_types[type].name, asked->done.quantity, asked->done.cost, true);
    tell_repair(self, asked);
}

static void tell_ship_sold(session *self, const request *asked) {
    tell_deal(self, "ship", 1, asked->done.cost, false);
}

#define MESSAGE_LIST "protocol/messages/port.def"
#include "protocol/message_group.inc"
const message_group port_messages = {"The port and the shipyard", messages, events};
