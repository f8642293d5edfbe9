// The port and the shipyard.
#include "world/fleet/port.h"

#include "protocol/messages/fleets.h"
#include "world/fleet/shipyard.h"

static const char *const equipment_names[] = {"cargo_module", "laser", "warehouse", NULL};

static bool answer_port(session *self, const request *asked, reason *why) {
    const world *game = self->game;
    const content *data = game->content;
    const player *captain = session_player(self);
    berth at = fleet_find_ship(captain, asked->command.fleet.ship, why);
    if (!at.ship) {
        return false;
    }
    const voyage *trip = fleet_voyage(captain, at.fleet);
    const int64_t spaces[] = {data->port.module_space, 0, data->port.warehouse_space};
    json_t *event = session_emit(self, "port.info");
    wire_put_text(event, "location", place_name(data, trip->port));
    wire_put_bool(event, "docked", trip->destination == NO_ID);
    json_t *rows = wire_put_list(event, "equipment");
    for (equipment kind = 0; kind < EQUIPMENT_COUNT; kind++) {
        json_t *row = wire_append_object(rows);
        wire_put_text(row, "equipment", equipment_names[kind]);
        wire_put_text(row, "title", port_title(kind));
        wire_put_int(row, "space", spaces[kind]);
        wire_put_money(row, "upkeep", kind == EQUIPMENT_LASER ? data->port.laser_upkeep : 0);
        wire_put_money(row, "price", port_price(data, trip->port, kind));
        wire_put_money(row, "resale", port_resale(data, kind));
        wire_put_int(row, "supply", port_stock(game, trip->port, kind));
        wire_put_int(row, "owned", port_owned(captain, at, kind));
        wire_put_int(row, "slots", port_slots(data, at.ship, kind));
        wire_put_int(row, "most_buy", port_most(game, captain, at, kind, true));
        wire_put_int(row, "most_sell", port_most(game, captain, at, kind, false));
    }
    return true;
}

static void describe_type(const ship_type_def *type, json_t *row) {
    wire_put_text(row, "type", type->name);
    wire_put_text(row, "look", type->look);
    wire_put_text(row, "about", type->about);
    wire_put_int(row, "holdspace", type->holdspace);
    wire_put_int(row, "module_slots", type->module_slots);
    wire_put_int(row, "weaponmount", type->weaponmount);
    wire_put_int(row, "speed", type->speed_percent);
    wire_put_int(row, "armor", type->armor);
    wire_put_int(row, "cover", type->cover_percent);
    wire_put_money(row, "upkeep", type->upkeep);
    wire_put_int(row, "resale_percent", type->resale_percent);
}

static int64_t most_ships(const session *self, const char *fleet_named, const char *type) {
    command buy = {COMMAND_BUY_SHIP, self->player,
                   .fleet = {.name = fleet_named, .ship_type = type, .quantity = 1}};
    while (command_check(self->game, &buy, &(quote){0}, NULL)) {
        buy.fleet.quantity++;
    }
    return buy.fleet.quantity - 1;
}

static bool answer_shipyard(session *self, const request *asked, reason *why) {
    const world *game = self->game;
    const content *data = game->content;
    const fleet *buyer = fleet_find(game, session_player(self), asked->command.fleet.name, why);
    if (!buyer) {
        return false;
    }
    const voyage *trip = fleet_voyage(session_player(self), buyer);
    json_t *event = session_emit(self, "shipyard.info");
    wire_put_text(event, "location", place_name(data, trip->port));
    wire_put_bool(event, "docked", trip->destination == NO_ID);
    json_t *rows = wire_put_list(event, "ships");
    for (ship_type_id type = 0; type < data->ship_type_count; type++) {
        const ship_type_def *def = &data->ship_types[type];
        bool built = shipyard_builds(data, trip->port, type);
        json_t *row = wire_append_object(rows);
        describe_type(def, row);
        wire_put_money(row, "price",
                       built ? shipyard_price(game, trip->port, type) : def->mean_price);
        wire_put_int(row, "tier", def->tier);
        describe_lock(self, def->tier, row);
        wire_put_bool(row, "built_here", built);
        wire_put_int(row, "supply", shipyard_stock(game, trip->port, type));
        wire_put_int(row, "most_buy", most_ships(self, asked->command.fleet.name, def->name));
        json_t *yards = wire_put_list(row, "built_at");
        for (place_id place = 0; place < data->place_count; place++) {
            if (shipyard_builds(data, place, type)) {
                json_array_append_new(yards, json_string(place_name(data, place)));
            }
        }
    }
    return true;
}

static void tell_deal(session *self, const char *title, int64_t quantity, money cost, bool bought) {
    json_t *event = session_emit(self, bought ? "port.purchased" : "port.sold");
    wire_put_text(event, "title", title);
    wire_put_int(event, "quantity", quantity);
    wire_put_money(event, "total", bought ? cost : -cost);
}

static void tell_equipment(session *self, const request *asked, const quote *done) {
    const command *deal = &asked->command;
    tell_deal(self, port_title((equipment)deal->fleet.choice), done->quantity, done->cost,
              deal->kind == COMMAND_BUY_EQUIPMENT);
    fleet_tell(self, fleet_find_ship(session_player(self), deal->fleet.ship, NULL).fleet);
}

static void tell_repair(session *self, const request *asked, const quote *done) {
    (void)done;
    fleet_tell(self, fleet_find(self->game, session_player(self), asked->command.fleet.name, NULL));
}

static void tell_ship_bought(session *self, const request *asked, const quote *done) {
    const content *data = self->game->content;
    ship_type_id type = content_find_ship_type(data, asked->command.fleet.ship_type, NULL);
    tell_deal(self, data->ship_types[type].name, done->quantity, done->cost, true);
    tell_repair(self, asked, done);
}

static void tell_ship_sold(session *self, const request *asked, const quote *done) {
    (void)asked;
    tell_deal(self, "ship", 1, done->cost, false);
}

#define SHIP_OR_OWN_FIELD                                                                    \
    {                                                                                        \
        "ship", "its number; your own if left out", FIELD_INTEGER, INTO(command.fleet.ship), \
            .optional = true, .min = 1, .max = INT64_MAX                                     \
    }
#define COUNT_FIELD                                                               \
    {                                                                             \
        "quantity", "1 if left out", FIELD_INTEGER, INTO(command.fleet.quantity), \
            .optional = true, .absent = 1, .min = 1, .max = ANNEXES_MAX           \
    }
#define EQUIPMENT_FIELD \
    { "equipment", "", FIELD_CHOICE, INTO(command.fleet.choice), .choices = equipment_names }

static const message_def messages[] = {
    {"query.port.info", "Asks what a ship's port offers it.", "`port.info`",
     FIELDS(SHIP_OR_OWN_FIELD), .respond = answer_port},
    {"action.port.buy", "Fits equipment to a ship in port, or buys warehouse space there.",
     "`port.purchased` and `fleet.update`", FIELDS(EQUIPMENT_FIELD, COUNT_FIELD, SHIP_OR_OWN_FIELD),
     .command = COMMAND_BUY_EQUIPMENT, .tell = tell_equipment},
    {"action.port.sell", "Sells equipment or warehouse space back, if no goods are in it.",
     "`port.sold` and `fleet.update`", FIELDS(EQUIPMENT_FIELD, COUNT_FIELD, SHIP_OR_OWN_FIELD),
     .command = COMMAND_SELL_EQUIPMENT, .tell = tell_equipment},
    {"action.port.repair", "Repairs all of a fleet's ships.", "`fleet.update`",
     FIELDS(FLEET_OR_OWN_FIELD), .command = COMMAND_REPAIR, .tell = tell_repair},
    {"query.shipyard.info", "Asks about every kind of ship, as sold at a fleet's port.",
     "`shipyard.info`", FIELDS(FLEET_OR_OWN_FIELD), .respond = answer_shipyard},
    {"action.shipyard.buy", "Buys ships, which join a fleet in that port.",
     "`port.purchased` and `fleet.update`",
     FIELDS({"type", "", FIELD_TEXT, INTO(command.fleet.ship_type)}, COUNT_FIELD,
            FLEET_OR_OWN_FIELD),
     .command = COMMAND_BUY_SHIP, .tell = tell_ship_bought},
    {"action.shipyard.sell", "Sells a ship with its equipment, at any port.", "`port.sold`",
     FIELDS(SHIP_FIELD), .command = COMMAND_SELL_SHIP, .tell = tell_ship_sold},
    {0},
};

static const event_def events[] = {
    {"port.info", "What a port sells.",
     CARRIES({"location"}, {"docked"},
             {"equipment", "each with `equipment`, `title`, the `space` that it adds, `upkeep`, "
                           "`price`, `resale`, `supply`, `owned`, `slots`, `most_buy` and "
                           "`most_sell`"})},
    {"shipyard.info", "The kinds of ship.",
     CARRIES({"location"}, {"docked"},
             {"ships", "each with `type`, `about`, `holdspace`, `module_slots`, `weaponmount`, "
                       "`speed`, `armor`, `cover`, `upkeep`, `resale_percent`, `price`, "
                       "`tier`, `locked`, "
                       "`built_here`, `supply`, `most_buy` and the ports it is `built_at`"})},
    {"port.purchased", "Ships or equipment were bought.",
     CARRIES({"title"}, {"quantity"}, {"total"})},
    {"port.sold", "A ship or equipment was sold.", CARRIES({"title"}, {"quantity"}, {"total"})},
    {0},
};

const message_group port_messages = {"The port and the shipyard", messages, events};
