#include "world/fleet/shipyard.h"

#include "base/hash.h"
#include "world/effects.h"
#include "world/fleet/cargo.h"
#include "world/fleet/port.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/runs/runs.h"
#include "world/trade/price.h"

enum { LEAST_AGED_PERMILLE = 500 };

static int64_t year_ticks(const content *data) {
    return (int64_t)data->career.year_seconds * TICKS_PER_SECOND;
}

// Each yard sets its prices once a year, within two deviations of the mean.
money shipyard_price(const world *game, place_id place, ship_type_id type) {
    const content *data = game->content;
    const ship_type_def *def = &data->ship_types[type];
    uint64_t subject = hash_text(hash_text(0, data->places[place].name), def->name);
    uint64_t draw =
        random_at(game->seed, RANDOM_SHIP_PRICE, subject, game->tick / year_ticks(data));
    int64_t permille = (int64_t)(draw % 2001 + (draw >> 32) % 2001) - 2000;
    return MAX(def->mean_price + (money)def->standard_deviation * permille / 1000,
               (def->mean_price + 1) / 2);
}

static port_ware shelf_of(const content *data, place_id place, ship_type_id type) {
    return (port_ware){place, type,
                       shipyard_builds(data, place, type) ? data->ship_types[type].supply : 0};
}

int64_t shipyard_stock(const world *game, place_id place, ship_type_id type) {
    return port_ware_stock(game, game->ship_sales, shelf_of(game->content, place, type));
}

money shipyard_resale(const world *game, const vessel *ship) {
    const content *data = game->content;
    const ship_type_def *type = &data->ship_types[ship->type];
    money aged =
        money_scale_up(game->tick - ship->bought_at, type->depreciation_permille, year_ticks(data));
    int64_t permille =
        (int64_t)MAX(1000 - (ship->fitting.is_ageless ? 0 : aged), LEAST_AGED_PERMILLE);
    money hull = money_scale_down(ship->paid, permille * type->resale_percent, 100000);
    return MAX(hull - vessel_repair_cost(data, ship), 0) +
           ship->modules * port_resale(data, EQUIPMENT_MODULE) +
           ship->lasers * port_resale(data, EQUIPMENT_LASER);
}

void shipyard_launch(const world *game, player *captain, fleet *joins, ship_type_id type,
                     money paid) {
    fleet_enlist(game->content, joins,
                 (vessel){++captain->ships_bought, type, .paid = paid, .bought_at = game->tick});
    effects_refresh(game->content, captain);
}

bool shipyard_check_buy(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    const content *data = game->content;
    ship_type_id type = content_find_ship_type(data, wanted->fleet.ship_type, why);
    const fleet *joins = type == NO_ID ? NULL : fleet_find(game, captain, wanted->fleet.name, why);
    if (!joins || !fleet_is_docked(game, captain, joins, why)) {
        return false;
    }
    place_id port = fleet_voyage(captain, joins)->port;
    const ship_type_def *def = &data->ship_types[type];
    out->quantity = wanted->fleet.quantity;
    out->cost = shipyard_price(game, port, type) * out->quantity;
    if (!ladder_allows(data, captain, def->tier, def->name, why) ||
        !runs_permit_ship(data, captain, why)) {
        return false;
    }
    if (!shipyard_builds(data, port, type)) {
        return REFUSE(why, "%s doesn't build the %s.", data->places[port].name, def->name);
    }
    if (out->quantity > shipyard_stock(game, port, type)) {
        return REFUSE(why, "%s has only %" PRId64 " in stock for now.", data->places[port].name,
                      shipyard_stock(game, port, type));
    }
    if (out->quantity > FLEET_MAX_SHIPS - LENGTH(joins->ships)) {
        return REFUSE(why, "A fleet holds %d ships, and %s has %d. Split it first.",
                      FLEET_MAX_SHIPS, fleet_name(data, joins), LENGTH(joins->ships));
    }
    return player_can_pay(captain, out->cost, "That", why);
}

void shipyard_hand_over(world *game, player *captain, fleet *joins, place_id yard,
                        ship_type_id type, money price) {
    shipyard_launch(game, captain, joins, type, price);
    port_ware_take(game, &game->ship_sales, shelf_of(game->content, yard, type), 1);
    player_earn(captain, ACCOUNT_SHIPS, -price);
}

void shipyard_apply_buy(world *game, player *captain, const command *wanted, const quote *checked) {
    const content *data = game->content;
    ship_type_id type = content_find_ship_type(data, wanted->fleet.ship_type, NULL);
    fleet *joins = fleet_find(game, captain, wanted->fleet.name, NULL);
    for (int64_t i = 0; i < checked->quantity; i++) {
        shipyard_hand_over(game, captain, joins, fleet_voyage(captain, joins)->port, type,
                           checked->cost / checked->quantity);
    }
}

bool shipyard_check_sell(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    ship_ref at = fleet_find_ship(captain, wanted->fleet.ship, why);
    if (!at.ship || !fleet_is_docked(game, captain, at.fleet, why)) {
        return false;
    }
    if (fleet_is_captains(captain, at.fleet) && LENGTH(at.fleet->ships) == 1) {
        return REFUSE(why, "That is the last ship that you fly with. Buy another first.");
    }
    out->cost = -shipyard_resale(game, at.ship);
    return cargo_can_spare(game, captain, at.fleet, vessel_hold(game->content, at.ship),
                           "That ship", why);
}

void shipyard_apply_sell(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    ship_ref at = fleet_find_ship(captain, wanted->fleet.ship, NULL);
    fleet_discharge(game->content, captain, at.fleet, at.ship);
    if (LENGTH(at.fleet->ships) == 0) {
        fleet_remove(captain, at.fleet);
    }
    effects_refresh(game->content, captain);
    player_earn(captain, ACCOUNT_SHIPS, -checked->cost);
}
