// Fleets and their ships as they appear in events.
#include "protocol/messages/fleets.h"

#include "world/fleet/cargo.h"
#include "world/fleet/orders.h"
#include "world/fleet/shipyard.h"
#include "world/fleet/status.h"

const char *const stance_names[] = {"pay", "fight", "flee", NULL};

// Fills a row of a fleet's `ships`.
static void describe_vessel(const world *game, const vessel *ship, json_t *row) {
    const content *data = game->content;
    const ship_type_def *type = &data->ship_types[ship->type];
    wire_put_int(row, "ship", ship->number);
    wire_put_text(row, "type", type->name);
    wire_put_text(row, "look", type->look);
    wire_put_int(row, "holdspace", vessel_hold(data, ship));
    wire_put_int(row, "modules", ship->modules);
    wire_put_int(row, "module_slots", type->module_slots);
    wire_put_int(row, "lasers", ship->lasers);
    wire_put_int(row, "weaponmount", type->weaponmount);
    wire_put_int(row, "speed", vessel_speed(data, ship));
    wire_put_int(row, "armor", type->armor);
    wire_put_int(row, "hull", MAX(type->armor - ship->damage, 0));
    wire_put_int(row, "cover", type->cover_percent);
    wire_put_int(row, "lane", ship->cell / GRID_RANKS + 1);
    wire_put_int(row, "rank", ship->cell % GRID_RANKS + 1);
    wire_put_money(row, "upkeep", vessel_upkeep(data, ship));
    wire_put_money(row, "resale", shipyard_resale(game, ship));
}

// In the form that action.fleet.orders takes.
static void describe_orders(const content *data, const fleet *group, json_t *rows) {
    for (int i = 0; i < LENGTH(group->orders); i++) {
        const fleet_order *wanted = &group->orders[i];
        json_t *row = wire_append_object(rows);
        wire_put_text(row, "location", place_name(data, wanted->place));
        wire_put_text(row, "action", order_action_names[wanted->action]);
        wire_put_text(row, "commodity", data->items[wanted->item].name);
        wire_put(row, "quantity", wanted->quantity ? json_integer(wanted->quantity) : json_null());
        wire_put(row, "price", wanted->limit ? wire_from_money(wanted->limit) : json_null());
        wire_put_bool(row, "wait", wanted->wait);
    }
}

static void describe_cargo(const session *self, const fleet *group, json_t *rows) {
    const player *captain = session_player(self);
    for (int i = 0; i < cargo_kinds(captain, group); i++) {
        fleet_cargo goods = cargo_row(captain, group, i);
        json_t *row = wire_append_object(rows);
        describe_item(self->game->content, goods.item, row);
        wire_put_int(row, "quantity", goods.quantity);
        wire_put_money(row, "cost", goods.cost);
    }
}

static void describe_state(const session *self, const fleet *group, json_t *row) {
    static const char *const states[] = {
        [FLEET_WITH_CAPTAIN] = "captain", [FLEET_IDLE] = "idle",       [FLEET_FLYING] = "flying",
        [FLEET_TRADING] = "trading",      [FLEET_WAITING] = "waiting", [FLEET_LAID_UP] = "laid up",
        [FLEET_PAUSED] = "paused"};
    const player *captain = session_player(self);
    wire_put_text(row, "name", fleet_name(self->game->content, group));
    wire_put_text(row, "state", states[status_state(captain, group)]);
    wire_put_text(row, "msg", status_of_fleet(self->game, captain, group).text);
}

void describe_fleet(const session *self, const fleet *group, json_t *row) {
    const world *game = self->game;
    const content *data = game->content;
    const player *captain = session_player(self);
    const voyage *trip = fleet_voyage(captain, group);
    fleet_rating rated = fleet_rate(data, group);
    money per_hour = 0;
    describe_state(self, group, row);
    wire_put_bool(row, "paused", fleet_is_paused(group));
    wire_put_text(row, "location", place_name(data, trip->port));
    wire_put_text(row, "destination", place_name(data, trip->destination));
    wire_put_int(row, "departed", trip->departed);
    wire_put_int(row, "arrives", trip->arrives);
    wire_put_int(row, "seconds", group->due ? seconds_up(group->due - game->tick) : 0);
    wire_put_text(row, "stance", stance_names[group->stance]);
    wire_put_int(row, "holdspace", rated.hold);
    wire_put_int(row, "filled_space", cargo_space_used(game, captain, group));
    wire_put_int(row, "speed", rated.speed_percent);
    wire_put_int(row, "lasers", rated.lasers);
    wire_put_money(row, "upkeep", rated.upkeep);
    wire_put_money(row, "repair_cost", fleet_repair_cost(data, group));
    wire_put_money(row, "profit", group->profit);
    wire_put(row, "profit_per_hour",
             fleet_profit_per_hour(game, group, &per_hour) ? wire_from_money(per_hour)
                                                           : json_null());
    wire_put_int(row, "delivered", group->delivered);
    wire_put_int(row, "next_order", group->next_order);
    describe_orders(data, group, wire_put_list(row, "orders"));
    describe_cargo(self, group, wire_put_list(row, "cargo"));
    json_t *ships = wire_put_list(row, "ships");
    for (int i = 0; i < LENGTH(group->ships); i++) {
        describe_vessel(game, &group->ships[i], wire_append_object(ships));
    }
}

void fleet_tell(session *self, const fleet *group) {
    describe_fleet(self, group, session_emit(self, "fleet.update"));
}

uint64_t fleet_stuck_bits(const player *captain) {
    uint64_t bits = 0;
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        bits |= (uint64_t)(captain->fleets[i].halt > HALT_PAUSED) << i;
    }
    return bits;
}

void fleet_publish_stuck(session *self, uint64_t newly_stuck) {
    const player *captain = session_player(self);
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        if (newly_stuck >> i & 1) {
            describe_state(self, &captain->fleets[i], session_publish(self, "fleet.paused", NO_ID));
        }
    }
}

void fleet_summarise(const session *self, const tally *since, json_t *event) {
    const player *captain = session_player(self);
    json_t *rows = wire_put_list(event, "fleets");
    for (int i = 1; i < LENGTH(captain->fleets); i++) {
        const fleet *group = &captain->fleets[i];
        if (LENGTH(group->orders)) {
            json_t *row = wire_append_object(rows);
            describe_state(self, group, row);
            wire_put_money(row, "profit", group->profit - since->fleets[i].profit);
            wire_put_int(row, "delivered", group->delivered - since->fleets[i].delivered);
        }
    }
    json_t *fights = wire_put_object(event, "fights");
    wire_put_int(fights, "count", captain->fights.count - since->fights.count);
    wire_put_int(fights, "won", captain->fights.won - since->fights.won);
    wire_put_money(fights, "gain", captain->fights.gain - since->fights.gain);
}
