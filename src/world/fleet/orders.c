#include "world/fleet/orders.h"

#include "world/fleet/fleet.h"
#include "world/fleet/order_list.h"
#include "world/fleet/status.h"
#include "world/kitchen/ladder.h"
#include "world/listing.h"
#include "world/player.h"
#include "world/trade/travel.h"

const char *const order_action_names[] = {"buy", "sell", "load", "unload", NULL};

halt orders_fault(const world *game, const fleet_order *wanted, int64_t hold) {
    if (wanted->action == DO_BUY &&
        !listing_of(game, (good_at){wanted->place, wanted->item})->on_sale) {
        return HALT_NOT_SOLD;
    }
    return game->content->items[wanted->item].space > hold ? HALT_NO_HOLD : HALT_NONE;
}

static fleet *find_commandable(const world *game, const player *captain, const char *name,
                               reason *why) {
    fleet *self = fleet_find(game, captain, name, why);
    if (self && fleet_is_captains(captain, self)) {
        reason_set(why, "You fly %s yourself. Split a ship off it to make a fleet for orders.",
                   fleet_name(game->content, self));
        return NULL;
    }
    return self;
}

static bool can_follow(const world *game, const player *captain, const order_list *list,
                       int64_t hold, reason *why) {
    for (int i = 0; i < list->count; i++) {
        const fleet_order *wanted = &list->orders[i];
        halt fault = orders_fault(game, wanted, hold);
        if (fault) {
            return REFUSE(why, "Order %d: %s", i + 1, status_of_order(game, wanted, fault).text);
        }
        const item_def *good = &game->content->items[wanted->item];
        reason lock;
        if (!ladder_allows(game->content, captain, good->tier, good->title, &lock)) {
            return REFUSE(why, "Order %d: %s", i + 1, lock.text);
        }
        if (!travel_has_seen(game, captain, wanted->place, NULL)) {
            return REFUSE(why, "Order %d: You have not been to %s yet. Fly there, or send a fleet.",
                          i + 1, game->content->places[wanted->place].name);
        }
    }
    return true;
}

// A fleet in flight carries on, and one in its turnaround finishes it.
static void redirect(const world *game, fleet *self, halt state, place_id bound_for) {
    bool has_work = bound_for != NO_ID || (!state && LENGTH(self->orders));
    if (self->voyage.destination == NO_ID) {
        bool turning_round = !state && !self->halt && self->due;
        self->due = !has_work ? 0 : turning_round ? self->due : game->tick + 1;
    }
    self->halt = (int32_t)state;
    self->bound_for = bound_for;
    self->halted_order = self->losing_laps = 0;
    self->laps = 0;
}

static void assign(const world *game, player *captain, fleet *self, const order_list *list) {
    place_id heading =
        self->voyage.destination == NO_ID ? self->voyage.port : self->voyage.destination;
    arrfree(self->orders);
    self->next_order = 0;
    // It starts with the stop that it is at or is flying to, if there is one.
    for (int i = list->count - 1; i >= 0; i--) {
        self->next_order = list->orders[i].place == heading ? i : self->next_order;
    }
    for (int i = 0; i < list->count; i++) {
        arrput(self->orders, list->orders[i]);
    }
    if (list->count) {
        player_meet_goal(captain, GOAL_ORDER_FLEET);
    }
    redirect(game, self, HALT_NONE, NO_ID);
}

static bool check_set(const world *game, const player *captain, const command *wanted, quote *out,
                      reason *why) {
    (void)out;
    order_list list;
    const fleet *self = find_commandable(game, captain, wanted->fleet.name, why);
    return self && order_list_read(game->content, wanted->fleet.list, &list, why) &&
           can_follow(game, captain, &list, fleet_rate(game->content, self).hold, why);
}

static void apply_set(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    order_list list;
    order_list_read(game->content, wanted->fleet.list, &list, NULL);
    assign(game, captain, fleet_find(game, captain, wanted->fleet.name, NULL), &list);
}

const command_rule orders_set_rule = {check_set, apply_set};

fleet *orders_idle_fleet(const player *captain) {
    for (int i = 1; i < LENGTH(captain->fleets); i++) {
        if (LENGTH(captain->fleets[i].orders) == 0) {
            return &captain->fleets[i];
        }
    }
    return NULL;
}

static order_list list_for(const world *game, const player *captain, const command *wanted,
                           int64_t hold) {
    item_id item = wanted->fleet.item;
    place_id from = wanted->fleet.from, to = wanted->fleet.to;
    switch (wanted->fleet.choice) {
    case ROUTE_TRADE:
        return order_list_for_route(game, captain, item, from, to, hold);
    case ROUTE_SUPPLY:
        return order_list_for_supply(game, captain, item, to, hold);
    default:
        return (order_list){{{from, item, DO_LOAD},
                             {to, item, wanted->fleet.choice == ROUTE_SELL ? DO_SELL : DO_UNLOAD}},
                            2};
    }
}

// The quote's quantity is the number of a ship in the fleet that takes the route.
static bool check_route(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    const content *data = game->content;
    const char *name = wanted->fleet.name;
    if (wanted->fleet.choice != ROUTE_SUPPLY &&
        (wanted->fleet.from == NO_ID || wanted->fleet.from == wanted->fleet.to)) {
        return REFUSE(why, "A route joins two different ports.");
    }
    const fleet *self =
        name ? find_commandable(game, captain, name, why) : orders_idle_fleet(captain);
    const vessel *ship = self ? self->ships : name ? NULL : fleet_spare_ship(game, captain, why);
    if (!ship) {
        return false;
    }
    out->quantity = ship->number;
    int64_t hold = self ? fleet_rate(data, self).hold : vessel_hold(data, ship);
    order_list list = list_for(game, captain, wanted, hold);
    if (list.count == 0) {
        return REFUSE(why, "No port sells anything that %s is made of.",
                      data->items[wanted->fleet.item].title);
    }
    return can_follow(game, captain, &list, hold, why);
}

static void apply_route(world *game, player *captain, const command *wanted, const quote *checked) {
    const content *data = game->content;
    fleet *self = fleet_find_ship(captain, checked->quantity, NULL).fleet;
    if (fleet_is_captains(captain, self)) {
        char name[2 * NAME_SIZE];
        text_format(name, sizeof name, "%s %s", data->items[wanted->fleet.item].title,
                    wanted->fleet.choice == ROUTE_SUPPLY ? "Supply" : "Run");
        self = fleet_detach(game, captain, checked->quantity, name);
    }
    order_list list = list_for(game, captain, wanted, fleet_rate(data, self).hold);
    assign(game, captain, self, &list);
}

const command_rule orders_route_rule = {check_route, apply_route};

static bool check_switch(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    (void)out;
    const fleet *self = find_commandable(game, captain, wanted->fleet.name, why);
    if (!self) {
        return false;
    }
    bool pausing = wanted->kind == COMMAND_PAUSE_FLEET;
    if (LENGTH(self->orders) == 0) {
        return REFUSE(why, "%s has no orders.", self->name);
    }
    return pausing != fleet_is_paused(self) ||
           REFUSE(why, "%s is already %s.", self->name, pausing ? "paused" : "at work");
}

static void apply_switch(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)checked;
    redirect(game, fleet_find(game, captain, wanted->fleet.name, NULL),
             wanted->kind == COMMAND_PAUSE_FLEET ? HALT_PAUSED : HALT_NONE, NO_ID);
}

const command_rule orders_pause_rule = {check_switch, apply_switch};
const command_rule orders_resume_rule = {check_switch, apply_switch};

static bool check_send(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    (void)out;
    const fleet *self = find_commandable(game, captain, wanted->fleet.name, why);
    return self &&
           (orbit_course(game->content, self->voyage.port, wanted->fleet.to, game->tick).seconds >=
                0 ||
            REFUSE(why, "No jump gate leads to %s.", game->content->places[wanted->fleet.to].name));
}

static void apply_send(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    redirect(game, fleet_find(game, captain, wanted->fleet.name, NULL), HALT_PAUSED,
             wanted->fleet.to);
}

const command_rule orders_send_rule = {check_send, apply_send};
