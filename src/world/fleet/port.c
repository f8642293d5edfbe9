#include "world/fleet/port.h"

#include "base/fixed.h"
#include "world/fleet/cargo.h"
#include "world/player.h"

static int find_sale(const port_sale *sales, port_ware where) {
    for (int i = 0; i < LENGTH(sales); i++) {
        if (sales[i].place == where.place && sales[i].ware == where.ware) {
            return i;
        }
    }
    return NO_ID;
}

static int64_t ticks_per_unit(const world *game, port_ware where) {
    return (int64_t)game->content->port.restock_seconds * TICKS_PER_SECOND / MAX(where.supply, 1);
}

int64_t port_ware_stock(const world *game, const port_sale *sales, port_ware where) {
    int row = find_sale(sales, where);
    int64_t wait = row == NO_ID ? 0 : MAX(sales[row].restocked - game->tick, 0);
    return MAX(where.supply - divide_up(wait, ticks_per_unit(game, where)), 0);
}

void port_ware_take(const world *game, port_sale **sales, port_ware where, int64_t quantity) {
    if (find_sale(*sales, where) == NO_ID) {
        arrput(*sales, ((port_sale){where.place, where.ware}));
    }
    port_sale *sale = &(*sales)[find_sale(*sales, where)];
    sale->restocked = MAX(sale->restocked, game->tick) + quantity * ticks_per_unit(game, where);
}

enum { CHEAPEST_PERCENT = 80, PERCENT_PER_RATING = 4 };

const char *port_title(equipment kind) {
    static const char *const titles[] = {"Cargo module", "Laser", "Warehouse space"};
    return titles[kind];
}

money port_price(const content *data, place_id place, equipment kind) {
    int32_t lacking = CONTENT_MAX_RATING - data->places[place].ratings[RATING_INDUSTRY];
    return money_scale_up(data->port.prices[kind], CHEAPEST_PERCENT + PERCENT_PER_RATING * lacking,
                          100);
}

money port_resale(const content *data, equipment kind) {
    return money_scale_down(data->port.prices[kind],
                            (int64_t)CHEAPEST_PERCENT * data->port.resale_percent, 10000);
}

static port_ware shelf_of(const content *data, place_id place, equipment kind) {
    return (port_ware){place, (int32_t)kind, data->port.supplies[kind]};
}

int64_t port_stock(const world *game, place_id place, equipment kind) {
    return port_ware_stock(game, game->equipment_sales, shelf_of(game->content, place, kind));
}

static place_id port_of(const player *captain, ship_ref at) {
    return fleet_voyage(captain, at.fleet)->port;
}

int64_t port_owned(const player *captain, ship_ref at, equipment kind) {
    if (kind == EQUIPMENT_WAREHOUSE) {
        const annex *row = holdings_annex(captain, port_of(captain, at));
        return row ? row->count : 0;
    }
    return kind == EQUIPMENT_MODULE ? at.ship->modules : at.ship->lasers;
}

int64_t port_slots(const content *data, const vessel *ship, equipment kind) {
    const ship_type_def *type = &data->ship_types[ship->type];
    return kind == EQUIPMENT_MODULE  ? type->module_slots
           : kind == EQUIPMENT_LASER ? type->weaponmount
                                     : ANNEXES_MAX;
}

static bool can_buy(const world *game, const player *captain, ship_ref at, equipment kind,
                    int64_t quantity, reason *why) {
    const content *data = game->content;
    place_id port = port_of(captain, at);
    int64_t room = MAX(port_slots(data, at.ship, kind) - port_owned(captain, at, kind), 0);
    if (quantity > room) {
        return REFUSE(why, "The %s has room for %" PRId64 " more.",
                      kind == EQUIPMENT_WAREHOUSE ? "port" : data->ship_types[at.ship->type].name,
                      room);
    }
    if (quantity > port_stock(game, port, kind)) {
        return REFUSE(why, "%s has only %" PRId64 " in stock for now.", data->places[port].name,
                      port_stock(game, port, kind));
    }
    return player_can_pay(captain, port_price(data, port, kind) * quantity, "That", why);
}

static bool can_sell(const world *game, const player *captain, ship_ref at, equipment kind,
                     int64_t quantity, reason *why) {
    const port_rules *rules = &game->content->port;
    place_id port = port_of(captain, at);
    if (quantity > port_owned(captain, at, kind)) {
        return REFUSE(why, "You have only %" PRId64 " to sell.", port_owned(captain, at, kind));
    }
    if (kind != EQUIPMENT_WAREHOUSE) {
        return kind == EQUIPMENT_LASER ||
               cargo_can_spare(game, captain, at.fleet, quantity * rules->module_space,
                               "A module that you would sell", why);
    }
    int64_t left = holdings_capacity(game, captain, port) - quantity * rules->warehouse_space;
    int64_t homeless = holdings_space_used(game, captain, port) - left;
    return homeless <= 0 ||
           REFUSE(why, "That warehouse space holds goods. Clear %" PRId64 " of it first.",
                  homeless);
}

static bool can_deal(const world *game, const player *captain, ship_ref at, equipment kind,
                     bool buy, int64_t quantity, reason *why) {
    return fleet_is_docked(game, captain, at.fleet, why) &&
           (buy ? can_buy : can_sell)(game, captain, at, kind, quantity, why);
}

int64_t port_most(const world *game, const player *captain, ship_ref at, equipment kind, bool buy) {
    int64_t works = 0;
    for (int64_t at_most = port_slots(game->content, at.ship, kind) + port_owned(captain, at, kind);
         works < at_most;) {
        int64_t quantity = (works + at_most + 1) / 2;
        if (can_deal(game, captain, at, kind, buy, quantity, NULL)) {
            works = quantity;
        } else {
            at_most = quantity - 1;
        }
    }
    return works;
}

bool port_check_deal(const world *game, const player *captain, const command *wanted, quote *out,
                     reason *why) {
    bool buy = wanted->kind == COMMAND_BUY_EQUIPMENT;
    equipment kind = (equipment)wanted->fleet.choice;
    ship_ref at = fleet_find_ship(captain, wanted->fleet.ship, why);
    out->quantity = wanted->fleet.quantity;
    if (!at.ship || !can_deal(game, captain, at, kind, buy, out->quantity, why)) {
        return false;
    }
    out->cost = out->quantity * (buy ? port_price(game->content, port_of(captain, at), kind)
                                     : -port_resale(game->content, kind));
    return true;
}

static int32_t *count_of(player *captain, ship_ref at, equipment kind) {
    if (kind != EQUIPMENT_WAREHOUSE) {
        return kind == EQUIPMENT_MODULE ? &at.ship->modules : &at.ship->lasers;
    }
    place_id port = port_of(captain, at);
    if (!holdings_annex(captain, port)) {
        arrput(captain->annexes, ((annex){port}));
    }
    return &holdings_annex(captain, port)->count;
}

void port_apply_deal(world *game, player *captain, const command *wanted, const quote *checked) {
    bool buy = wanted->kind == COMMAND_BUY_EQUIPMENT;
    equipment kind = (equipment)wanted->fleet.choice;
    ship_ref at = fleet_find_ship(captain, wanted->fleet.ship, NULL);
    *count_of(captain, at, kind) += (int32_t)(buy ? checked->quantity : -checked->quantity);
    player_earn(captain, ACCOUNT_SHIPS, -checked->cost);
    if (buy) {
        port_ware_take(game, &game->equipment_sales,
                       shelf_of(game->content, port_of(captain, at), kind), checked->quantity);
    }
}

static bool is_damaged(const fleet *self) {
    return FIND(ship, self->ships, ship->damage);
}

bool port_check_repair(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    const fleet *self = fleet_find(game, captain, wanted->fleet.name, why);
    if (!self || !fleet_is_docked(game, captain, self, why)) {
        return false;
    }
    out->cost = fleet_repair_cost(game->content, self);
    return is_damaged(self) ? player_can_pay(captain, out->cost, "The repair", why)
                            : REFUSE(why, "%s is not damaged.", fleet_name(game->content, self));
}

void port_apply_repair(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    fleet_repair(game->content, captain, fleet_find(game, captain, wanted->fleet.name, NULL));
}
