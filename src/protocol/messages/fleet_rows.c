// Fleets and their ships as they appear in events.
#include "protocol/messages/fleets.h"

#include "world/fleet/cargo.h"
#include "world/fleet/orders.h"
#include "world/fleet/shipyard.h"
#include "world/fleet/status.h"

const char *const stance_names[] = {"pay", "fight", "flee", NULL};

static fleet_ship_row describe_vessel(const world *game, const vessel *ship) {
    const content *data = game->content;
    const ship_type_def *type = &data->ship_types[ship->type];
    return (fleet_ship_row){
        .ship = ship->number,
        .type = type->name,
        .look = type->look,
        .holdspace = vessel_hold(data, ship),
        .modules = ship->modules,
        .module_slots = type->module_slots,
        .lasers = ship->lasers,
        .weaponmount = type->weaponmount,
        .speed = vessel_speed(data, ship),
        .armor = type->armor,
        .hull = MAX(type->armor - ship->damage, 0),
        .cover = type->cover_percent,
        .lane = ship->cell / GRID_RANKS + 1,
        .rank = ship->cell % GRID_RANKS + 1,
        .upkeep = vessel_upkeep(data, ship),
        .resale = shipyard_resale(game, ship),
    };
}

static fleet_order_row describe_order(const content *data, const fleet_order *wanted) {
    return (fleet_order_row){
        .location = place_name(data, wanted->place),
        .action = order_action_names[wanted->action],
        .commodity = item_name(data, wanted->item),
        .quantity = wanted->quantity,
        .has_quantity = wanted->quantity != 0,
        .price = wanted->limit,
        .has_price = wanted->limit != 0,
        .wait = wanted->wait,
    };
}

static fleet_activity describe_state(const session *self, const fleet *group) {
    static const char *const states[] = {
        [FLEET_WITH_CAPTAIN] = "captain", [FLEET_IDLE] = "idle",       [FLEET_FLYING] = "flying",
        [FLEET_TRADING] = "trading",      [FLEET_WAITING] = "waiting", [FLEET_LAID_UP] = "laid up",
        [FLEET_PAUSED] = "paused"};
    const player *captain = session_player(self);
    return (fleet_activity){
        .name = fleet_name(self->game->content, group),
        .state = states[status_state(captain, group)],
        .msg = session_format(self, "%s", status_of_fleet(self->game, captain, group).text),
    };
}

fleet_update describe_fleet(const session *self, const fleet *group) {
    const world *game = self->game;
    const content *data = game->content;
    const player *captain = session_player(self);
    const voyage *trip = fleet_voyage(captain, group);
    fleet_rating rated = fleet_rate(data, group);
    fleet_update row = {
        .status = describe_state(self, group),
        .paused = fleet_is_paused(group),
        .location = place_name(data, trip->port),
        .destination = place_name(data, trip->destination),
        .departed = trip->departed,
        .arrives = trip->arrives,
        .seconds = group->due ? seconds_up(group->due - game->tick) : 0,
        .stance = stance_names[group->stance],
        .holdspace = rated.hold,
        .filled_space = cargo_space_used(game, captain, group),
        .speed = rated.speed_percent,
        .lasers = rated.lasers,
        .upkeep = rated.upkeep,
        .repair_cost = fleet_repair_cost(data, group),
        .profit = group->profit,
        .delivered = group->delivered,
        .next_order = group->next_order,
    };
    row.has_profit_per_hour = fleet_profit_per_hour(game, group, &row.profit_per_hour);
    for (int i = 0; i < LENGTH(group->orders); i++) {
        *ADD_ROW(self->scratch, row.orders) = describe_order(data, &group->orders[i]);
    }
    for (int i = 0; i < cargo_kinds(captain, group); i++) {
        fleet_cargo goods = cargo_row(captain, group, i);
        *ADD_ROW(self->scratch, row.cargo) =
            (fleet_cargo_row){label_of(data, goods.item), goods.quantity, goods.cost};
    }
    for (int i = 0; i < LENGTH(group->ships); i++) {
        *ADD_ROW(self->scratch, row.ships) = describe_vessel(game, &group->ships[i]);
    }
    return row;
}

void fleet_tell(session *self, const fleet *group) {
    EMIT(self, fleet_update, describe_fleet(self, group));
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
            PUBLISH(self, fleet_paused, {.status = describe_state(self, &captain->fleets[i])});
        }
    }
}

fleet_summary_row_list fleet_summaries(const session *self, const tally *since) {
    const player *captain = session_player(self);
    fleet_summary_row_list rows = {0};
    for (int i = 1; i < LENGTH(captain->fleets); i++) {
        const fleet *group = &captain->fleets[i];
        if (LENGTH(group->orders)) {
            *ADD_ROW(self->scratch, rows) = (fleet_summary_row){
                describe_state(self, group), group->profit - since->fleets[i].profit,
                group->delivered - since->fleets[i].delivered};
        }
    }
    return rows;
}
