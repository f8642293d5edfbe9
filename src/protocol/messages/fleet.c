// Fleets and their standing orders.
#include "protocol/messages/fleets.h"

#include "world/fleet/fleet.h"
#include "world/fleet/order_list.h"
#include "world/fleet/orders.h"
#include "world/fleet/prospects.h"

static const char *const route_kinds[] = {"trade", "supply", "sell", "haul", NULL};

static bool answer_fleets(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const player *captain = session_player(self);
    json_t *event = session_emit(self, "fleet.info");
    json_t *rows = wire_put_list(event, "fleets");
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        describe_fleet(self, &captain->fleets[i], wire_append_object(rows));
    }
    wire_put_money(event, "reserve", MIN(captain->reserve, captain->cash));
    reason obstacle;
    bool is_free = orders_idle_fleet(captain) || fleet_spare_ship(self->game, captain, &obstacle);
    wire_put_bool(event, "can_take_route", is_free);
    wire_put_text(event, "route_refusal", is_free ? NULL : obstacle.text);
    return true;
}

// For whichever ships action.fleet.take_route would send.
static bool answer_prospects(session *self, const request *asked, reason *why) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const char *name = asked->command.fleet.name;
    const fleet *group = name ? fleet_find(game, captain, name, why) : orders_idle_fleet(captain);
    const vessel *spare = group || name ? NULL : fleet_spare_ship(game, captain, why);
    if (!group && !spare) {
        return false;
    }
    fleet_rating ships =
        group ? fleet_rate(game->content, group) : fleet_rate_ships(game->content, spare, 1);
    prospect found[PROSPECTS_KEPT];
    int count = prospects_find(game, captain, &ships, group, found);
    json_t *event = session_emit(self, "fleet.routes");
    wire_put_int(event, "holdspace", ships.hold);
    json_t *rows = wire_put_list(event, "routes");
    for (const prospect *lap = found; lap < found + count; lap++) {
        json_t *row = wire_append_object(rows);
        describe_item(game->content, lap->item, row);
        wire_put_text(row, "from", place_name(game->content, lap->from));
        wire_put_text(row, "to", place_name(game->content, lap->to));
        wire_put_text(row, "back",
                      lap->back == NO_ID ? NULL : game->content->items[lap->back].title);
        wire_put_int(row, "lap_seconds", lap->lap_seconds);
        wire_put_money(row, "profit_per_hour", lap->profit_per_hour);
    }
    return true;
}

static void tell_named(session *self, const char *name) {
    fleet_tell(self, fleet_find(self->game, session_player(self), name, NULL));
}

static void tell_ship(session *self, int64_t number) {
    fleet_tell(self, fleet_find_ship(session_player(self), number, NULL).fleet);
}

static void tell_fleet(session *self, const request *asked, const quote *done) {
    (void)done;
    tell_named(self, asked->command.fleet.name);
}

static void tell_merged(session *self, const request *asked, const quote *done) {
    (void)done;
    tell_named(self, asked->command.fleet.other);
}

static void tell_renamed(session *self, const request *asked, const quote *done) {
    (void)done;
    char name[NAME_SIZE];
    text_player_name(name, asked->command.fleet.other, NULL);
    tell_named(self, name);
}

static void tell_split(session *self, const request *asked, const quote *done) {
    (void)done;
    tell_ship(self, json_integer_value(json_array_get(asked->command.fleet.list, 0)));
}

static void tell_formation(session *self, const request *asked, const quote *done) {
    (void)done;
    tell_ship(self, asked->command.fleet.ship);
}

static void tell_route(session *self, const request *asked, const quote *done) {
    const content *data = self->game->content;
    json_t *event = session_emit(self, "fleet.route_taken");
    wire_put_text(event, "name",
                  fleet_find_ship(session_player(self), done->quantity, NULL).fleet->name);
    describe_item(data, asked->command.fleet.item, event);
    bool supply = asked->command.fleet.choice == ROUTE_SUPPLY;
    wire_put_text(event, "kind", route_kinds[asked->command.fleet.choice]);
    wire_put_text(event, "from", supply ? NULL : place_name(data, asked->command.fleet.from));
    wire_put_text(event, "to", place_name(data, asked->command.fleet.to));
    tell_ship(self, done->quantity);
}

static const message_def messages[] = {
    {"query.fleet.info", "Asks about every fleet and ship.", "`fleet.info`",
     .respond = answer_fleets},
    {"action.fleet.split",
     "Moves ships, without cargo, to a new fleet or to another in the same port.", "`fleet.update`",
     FIELDS({"ships", "their numbers", FIELD_LIST, INTO(command.fleet.list)},
            {"name", "of the fleet to join or form; a new one is numbered if left out", FIELD_TEXT,
             INTO(command.fleet.other), .optional = true}),
     .command = COMMAND_SPLIT_FLEET, .tell = tell_split},
    {"action.fleet.merge", "Moves all of a fleet's ships and cargo to another in the same port.",
     "`fleet.update`",
     FIELDS(FLEET_FIELD, {"into", "the one that you fly with, if left out", FIELD_TEXT,
                          INTO(command.fleet.other), .optional = true}),
     .command = COMMAND_MERGE_FLEETS, .tell = tell_merged},
    {"action.fleet.rename", "Names a fleet.", "`fleet.update`",
     FIELDS(FLEET_OR_OWN_FIELD, {"name", "", FIELD_TEXT, INTO(command.fleet.other)}),
     .command = COMMAND_RENAME_FLEET, .tell = tell_renamed},
    {"action.fleet.orders",
     "Replaces a fleet's standing orders, and sets it to work. It goes round them for ever.",
     "`fleet.update`",
     FIELDS(FLEET_FIELD,
            {"orders",
             "each with `location`, `action` (buy, sell, load or unload) and `commodity`; "
             "optionally `quantity`, `price` as a limit, and `wait` to stay until it is done",
             FIELD_LIST, INTO(command.fleet.list)}),
     .command = COMMAND_FLEET_ORDERS, .tell = tell_fleet},
    {"query.fleet.routes",
     "Ranks trade routes by what a fleet would earn on them, with the cash to fill its hold.",
     "`fleet.routes`",
     FIELDS({"fleet", "if left out, one with no orders, or else your spare ship", FIELD_TEXT,
             INTO(command.fleet.name), .optional = true}),
     .respond = answer_prospects},
    {"action.fleet.take_route",
     "Writes a fleet's standing orders. A `trade` is a row of `fleet.routes`, with price limits "
     "and a return load. `sell` and `haul` load from a warehouse, and sell or unload. `supply` "
     "buys all that the commodity is made of, and unloads it.",
     "`fleet.route_taken` and `fleet.update`",
     FIELDS(COMMODITY_FIELD(command.fleet.item),
            {"kind", "`trade` if left out", FIELD_CHOICE, INTO(command.fleet.choice),
             .optional = true, .choices = route_kinds},
            {"from", "needed for all but `supply`", FIELD_PLACE, INTO(command.fleet.from),
             .optional = true},
            {"to", "", FIELD_PLACE, INTO(command.fleet.to)},
            {"fleet", "if left out, one with no orders, or else a new one from your spare ship",
             FIELD_TEXT, INTO(command.fleet.name), .optional = true}),
     .command = COMMAND_FLEET_ROUTE, .tell = tell_route},
    {"action.fleet.pause", "Stops a fleet at its next port.", "`fleet.update`", FIELDS(FLEET_FIELD),
     .command = COMMAND_PAUSE_FLEET, .tell = tell_fleet},
    {"action.fleet.resume", "Sets a paused fleet back to work.", "`fleet.update`",
     FIELDS(FLEET_FIELD), .command = COMMAND_RESUME_FLEET, .tell = tell_fleet},
    {"action.fleet.send", "Pauses a fleet and flies it to a port, whose prices you then know.",
     "`fleet.update`",
     FIELDS(FLEET_FIELD, {"destination", "", FIELD_PLACE, INTO(command.fleet.to)}),
     .command = COMMAND_SEND_FLEET, .tell = tell_fleet},
    {"action.fleet.formation", "Moves a ship in its formation, changing places with any there.",
     "`fleet.update`",
     FIELDS(SHIP_FIELD,
            {"lane", "", FIELD_INTEGER, INTO(command.fleet.lane), .min = 1, .max = GRID_LANES},
            {"rank", "1 is the front", FIELD_INTEGER, INTO(command.fleet.rank), .min = 1,
             .max = GRID_RANKS}),
     .command = COMMAND_FORMATION, .tell = tell_formation},
    {"action.fleet.stance", "Sets the standing order for meeting pirates.", "`fleet.update`",
     FIELDS(FLEET_OR_OWN_FIELD, STANCE_FIELD("stance")), .command = COMMAND_STANCE,
     .tell = tell_fleet},
    {0},
};

static const event_def events[] = {
    {"fleet.info", "Every fleet.",
     CARRIES({"fleets", "as in `fleet.update`; you fly with the first"},
             {"reserve", "the cash that fleets leave alone"},
             {"can_take_route", "whether a fleet or a spare ship is free for one"},
             {"route_refusal", "why none is, or null"})},
    {"fleet.update", "One fleet.",
     CARRIES({"name"}, {"state", "captain, idle, flying, trading, waiting, laid up or paused"},
             {"msg", "what it is doing, or why it isn't"}, {"paused"}, {"location"},
             {"destination", "null in port"}, {"departed", "a tick"}, {"arrives", "a tick"},
             {"seconds", "until it next acts"}, {"stance"}, {"holdspace"}, {"filled_space"},
             {"speed"}, {"lasers"}, {"upkeep", "for a game year in flight"}, {"repair_cost"},
             {"profit"}, {"profit_per_hour", "null until it has flown a lap"},
             {"delivered", "units sold or unloaded"}, {"next_order", "an index"},
             {"orders", "as `action.fleet.orders` takes them"},
             {"cargo", "each with `commodity`, `quantity` and `cost`"},
             {"ships", "each with `ship` (its number), `type`, `holdspace`, `modules`, "
                       "`module_slots`, `lasers`, `weaponmount`, `speed`, `armor`, `hull`, "
                       "`cover`, `lane`, `rank`, `upkeep` and `resale`"})},
    {"fleet.route_taken", "A fleet has taken up a route.",
     CARRIES({"name"}, {"commodity"}, {"title"}, {"color"}, {"shape"}, {"kind"}, {"from"}, {"to"})},
    {"fleet.routes", "The best 20 routes for a fleet, each named for the load that earns more.",
     CARRIES({"holdspace"}, {"routes", "each with `commodity`, `from`, `to`, the title of the load "
                                       "that comes `back`, `lap_seconds`, and `profit_per_hour` at "
                                       "normal prices, after fuel, upkeep and likely tolls"})},
    {"fleet.paused", "A fleet can't go on, and has paused itself.",
     CARRIES({"name"}, {"state"}, {"msg", "why"})},
    {0},
};

const message_group fleet_messages = {"Fleets", messages, events};
