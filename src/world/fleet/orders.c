#include "world/fleet/orders.h"

#include "base/format.h"
#include "world/fleet/collapse.h"
#include "world/fleet/fleet.h"
#include "world/fleet/status.h"
#include "world/fleet/supply.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/listing.h"
#include "world/player.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

static bool read_count(const char *key, const json_t *value, money most, money *out, reason *why) {
    *out = json_integer_value(value);
    bool whole = json_is_integer(value) ||
                 (json_is_string(value) && money_parse(json_string_value(value), out));
    return (whole && *out >= 1 && *out <= most) ||
           REFUSE(why, "\"%s\" must be a whole number from 1 to %s, or be left out.", key,
                  format_count(most).text);
}

static bool read_action(const char *text, int32_t *out, reason *why) {
    for (*out = 0; *out < DO_COUNT; ++*out) {
        if (text_same_name(order_action_names[*out], text)) {
            return true;
        }
    }
    return REFUSE(why, "\"action\" must be buy, sell, load or unload; not %.100s.", text);
}

static bool read_field(const content *data, const char *key, const json_t *value, fleet_order *out,
                       reason *why) {
    const char *text = json_string_value(value) ?: "that";
    if (text_equal(key, "location")) {
        return (out->place = content_find_place(data, text, why)) != NO_ID;
    }
    if (text_equal(key, "commodity")) {
        return (out->item = content_find_item(data, text, why)) != NO_ID;
    }
    if (text_equal(key, "action")) {
        return read_action(text, &out->action, why);
    }
    if (text_equal(key, "quantity")) {
        money quantity = 0;
        bool read = read_count(key, value, CONTENT_MAX_QUANTITY, &quantity, why);
        out->quantity = (int64_t)quantity;
        return read;
    }
    if (text_equal(key, "price")) {
        return read_count(key, value, CONTENT_MAX_SCALED_PRICE, &out->limit, why);
    }
    if (text_equal(key, "wait")) {
        out->wait = json_is_true(value);
        return json_is_boolean(value) || REFUSE(why, "\"wait\" must be true or false.");
    }
    return REFUSE(why,
                  "There is no field \"%.100s\". It takes: location, action, commodity, quantity, "
                  "price, wait.",
                  key);
}

static bool read_order(const content *data, json_t *row, fleet_order *out, reason *why) {
    *out = (fleet_order){NO_ID, NO_ID, NO_ID};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(row, key, value) {
        if (!json_is_null(value) && !read_field(data, key, value, out, why)) {
            return false;
        }
    }
    if (out->place == NO_ID || out->item == NO_ID || out->action == NO_ID) {
        return REFUSE(why, "It needs \"location\", \"action\" and \"commodity\".");
    }
    return !out->limit || out->action == DO_BUY || out->action == DO_SELL ||
           REFUSE(why, "Only buying and selling have a price.");
}

static bool read_orders(const content *data, const json_t *rows, order_list *out, reason *why) {
    if (json_array_size(rows) > FLEET_MAX_ORDERS) {
        return REFUSE(why, "A fleet can have %d orders at most.", FLEET_MAX_ORDERS);
    }
    out->count = (int)json_array_size(rows);
    for (int i = 0; i < out->count; i++) {
        reason cause;
        if (!read_order(data, json_array_get(rows, (size_t)i), &out->orders[i], &cause)) {
            return REFUSE(why, "Order %d: %s", i + 1, cause.text);
        }
    }
    return true;
}

typedef struct {
    money ask, bid; // the ask includes lifting
    money fee;
} margin;

static margin margin_between(const content *data, market seller, market buyer, good_at bought) {
    money fee = market_lifting_fee(data, bought, 1);
    return (margin){market_ask(&seller) + fee, market_bid(&buyer), fee};
}

static margin normal_margin(const world *game, item_id item, place_id from, place_id to) {
    good_at bought = {from, item};
    return margin_between(game->content, market_normal(game, bought),
                          market_normal(game, (good_at){to, item}), bought);
}

static money as_limit(money price) {
    return CLAMP_TO(price, 1, CONTENT_MAX_SCALED_PRICE);
}

// Each limit gives up a third of the normal margin, so every unit earns toward the flight. A trade
// that pays only at today's prices may be sold at the normal one, so that no cargo is left stuck.
static void plan_trade(const world *game, const player *captain, item_id item, place_id from,
                       place_id to, fleet_order *buy, fleet_order *sell) {
    good_at bought = {from, item};
    margin normal = normal_margin(game, item, from, to);
    margin used =
        normal.bid > normal.ask
            ? normal
            : margin_between(game->content, routes_known_market(game, captain, bought),
                             routes_known_market(game, captain, (good_at){to, item}), bought);
    money slack = MAX(used.bid - used.ask, 0) / 3;
    *buy = (fleet_order){from, item, DO_BUY, .limit = as_limit(used.ask - used.fee + slack)};
    *sell = (fleet_order){to, item, DO_SELL, .limit = as_limit(MIN(used.bid - slack, normal.bid))};
}

static money gain_of_load(const world *game, item_id item, place_id from, place_id to,
                          int64_t hold) {
    margin prices = normal_margin(game, item, from, to);
    int64_t depth = MIN(listing_of(game, (good_at){from, item})->depth,
                        listing_of(game, (good_at){to, item})->depth);
    return (prices.bid - prices.ask) * MIN(hold / game->content->items[item].space, depth);
}

// A trifle is not taken, since the main load would have to wait whenever its price was wrong.
static item_id best_return(const world *game, const player *captain, item_id outward, place_id from,
                           place_id to, int64_t hold) {
    item_id best = NO_ID;
    money best_gain = MAX(gain_of_load(game, outward, to, from, hold), 0) *
                      game->content->fleet.return_percent / 100;
    for (item_id item = 0; item < game->content->item_count; item++) {
        if (item == outward || !supply_leaves_for_trade(game, captain, (good_at){from, item})) {
            continue;
        }
        margin prices = normal_margin(game, item, from, to);
        money gain = gain_of_load(game, item, from, to, hold);
        // A thin margin would leave the limits no room.
        if (prices.bid * 10 > prices.ask * 11 && gain > best_gain) {
            best = item;
            best_gain = gain;
        }
    }
    return best;
}

order_list order_list_for_route(const world *game, const player *captain, item_id item,
                                place_id from, place_id to, int64_t hold) {
    order_list list = {.count = 2};
    plan_trade(game, captain, item, from, to, &list.orders[0], &list.orders[1]);
    item_id back = best_return(game, captain, item, to, from, hold);
    if (back != NO_ID) {
        list.count = 4;
        plan_trade(game, captain, back, to, from, &list.orders[2], &list.orders[3]);
    }
    return list;
}

// Standing orders that keep a factory in everything that one of its products is made of.

enum { DEEPEST = 4, MOST_INPUTS = FLEET_MAX_ORDERS / 2, ONE_CRAFT = 1200, MOST_FOR_COLLAPSE = 16 };

typedef struct {
    good_at source;
    int64_t share; // in proportion to the others
} purchase;

typedef struct {
    const world *game;
    const player *captain;
    place_id works;
    purchase inputs[MOST_INPUTS];
    int count;
} shopping_list;

static void add_purchase(shopping_list *self, good_at source, int64_t share) {
    int at = 0;
    while (at < self->count && self->inputs[at].source.item != source.item) {
        at++;
    }
    if (at < MOST_INPUTS) {
        self->inputs[at] = (purchase){source, self->inputs[at].share + share};
        self->count = MAX(self->count, at + 1);
    }
}

static void add_inputs(shopping_list *self, item_id item, int64_t share, int depth) {
    const content *data = self->game->content;
    recipe_id id = depth < DEEPEST ? content_recipe_for(data, item) : NO_ID;
    for (int i = 0; id != NO_ID && i < data->recipes[id].input_count; i++) {
        item_count input = data->recipes[id].inputs[i];
        int64_t needed = MAX(share * input.count / data->recipes[id].outputs[0].count, 1);
        place_id seller = routes_nearest_seller(self->game, self->captain, input.item, self->works);
        if (seller == NO_ID) {
            add_inputs(self, input.item, needed, depth + 1);
        } else {
            add_purchase(self, (good_at){seller, input.item}, needed);
        }
    }
}

// Its share is raised for what will collapse on the way.
static void add_supplied(shopping_list *self, item_count good) {
    const content *data = self->game->content;
    place_id seller = routes_nearest_seller(self->game, self->captain, good.item, self->works);
    if (seller != NO_ID) {
        int64_t ticks =
            orbit_course(data, seller, self->works, self->game->tick).seconds * TICKS_PER_SECOND;
        int64_t share = (int64_t)good.count * ONE_CRAFT;
        add_purchase(
            self, (good_at){seller, good.item},
            MIN(collapse_load_for(data, good.item, share, ticks), MOST_FOR_COLLAPSE * share));
    }
}

// False if no ruled plot there makes the item from supplies. What collapses is bought last.
static bool add_shipped_in(shopping_list *self, item_id item) {
    const content *data = self->game->content;
    item_count *goods = plots_shipped_in(data, self->captain, (good_at){self->works, item});
    for (int collapses = 0; collapses <= 1; collapses++) {
        EACH(good, goods) {
            if ((data->items[good->item].hold_seconds > 0) == collapses) {
                add_supplied(self, *good);
            }
        }
    }
    bool found = goods;
    arrfree(goods);
    return found;
}

order_list order_list_for_supply(const world *game, const player *captain, item_id item,
                                 place_id to, int64_t hold) {
    shopping_list needs = {game, captain, to};
    if (!add_shipped_in(&needs, item)) {
        add_inputs(&needs, item, ONE_CRAFT, 0);
    }
    money space = 0;
    for (int i = 0; i < needs.count; i++) {
        space +=
            (money)needs.inputs[i].share * game->content->items[needs.inputs[i].source.item].space;
    }
    int64_t store = holdings_capacity(game, captain, to) / 2;
    order_list list = {.count = 2 * needs.count};
    for (int i = 0; i < needs.count; i++) {
        purchase input = needs.inputs[i];
        int64_t kept = (int64_t)MAX((money)store * input.share / MAX(space, 1), 1);
        int64_t aboard = (int64_t)MAX((money)hold * input.share / MAX(space, 1), 1);
        list.orders[i] =
            (fleet_order){input.source.place, input.source.item, DO_BUY, MIN(aboard, kept)};
        list.orders[needs.count + i] = (fleet_order){to, input.source.item, DO_UNLOAD, kept};
    }
    return list;
}

const char *const order_action_names[] = {"buy", "sell", "load", "unload", NULL};

halt orders_fault(const world *game, const fleet_order *wanted, int64_t hold) {
    if (wanted->action == DO_BUY &&
        !listing_of(game, (good_at){wanted->place, wanted->item})->on_sale) {
        return HALT_NOT_SOLD;
    }
    return game->content->items[wanted->item].space > hold ? HALT_NO_HOLD : HALT_NONE;
}

bool orders_only_trade(const fleet *self) {
    return !FIND(given, self->orders, given->action == DO_LOAD || given->action == DO_UNLOAD);
}

fleet *orders_find_fleet(const world *game, const player *captain, const char *name, reason *why) {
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
        reason lock;
        if (!ladder_allows_good(game->content, captain, wanted->item, &lock)) {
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

void orders_assign(const world *game, player *captain, fleet *self, const order_list *list,
                   fleet_duty duty) {
    place_id heading =
        self->voyage.destination == NO_ID ? self->voyage.port : self->voyage.destination;
    arrfree(self->orders);
    arrfree(self->own_orders);
    self->own_duty = DUTY_ORDERS;
    self->duty = (int32_t)duty;
    self->dispatched_at = 0;
    self->reviewed_at = game->tick;
    self->reviewed = 0;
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

bool orders_check_set(const world *game, const player *captain, const command *wanted, quote *out,
                      reason *why) {
    (void)out;
    order_list list;
    const fleet *self = orders_find_fleet(game, captain, wanted->fleet.name, why);
    return self && read_orders(game->content, wanted->fleet.list, &list, why) &&
           can_follow(game, captain, &list, fleet_rate(game->content, self).hold, why);
}

void orders_apply_set(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    order_list list = {0};
    read_orders(game->content, wanted->fleet.list, &list, NULL);
    orders_assign(game, captain, fleet_find(game, captain, wanted->fleet.name, NULL), &list,
                  DUTY_ORDERS);
}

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
bool orders_check_route(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    const content *data = game->content;
    const char *name = wanted->fleet.name;
    if (wanted->fleet.choice != ROUTE_SUPPLY &&
        (wanted->fleet.from == NO_ID || wanted->fleet.from == wanted->fleet.to)) {
        return REFUSE(why, "A route joins two different ports.");
    }
    const fleet *self =
        name ? orders_find_fleet(game, captain, name, why) : orders_idle_fleet(captain);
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

void orders_apply_route(world *game, player *captain, const command *wanted, const quote *checked) {
    const content *data = game->content;
    fleet *self = fleet_find_ship(captain, checked->quantity, NULL).fleet;
    if (fleet_is_captains(captain, self)) {
        char name[2 * NAME_SIZE];
        text_format(name, sizeof name, "%s %s", data->items[wanted->fleet.item].title,
                    wanted->fleet.choice == ROUTE_SUPPLY ? "Supply" : "Run");
        self = fleet_detach(game, captain, checked->quantity, name);
    }
    order_list list = list_for(game, captain, wanted, fleet_rate(data, self).hold);
    orders_assign(game, captain, self, &list,
                  wanted->fleet.choice == ROUTE_TRADE ? DUTY_TRADE : DUTY_ORDERS);
}

bool orders_check_switch(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    (void)out;
    const fleet *self = orders_find_fleet(game, captain, wanted->fleet.name, why);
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

void orders_apply_switch(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)checked;
    redirect(game, fleet_find(game, captain, wanted->fleet.name, NULL),
             wanted->kind == COMMAND_PAUSE_FLEET ? HALT_PAUSED : HALT_NONE, NO_ID);
}

bool orders_check_send(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    (void)out;
    const fleet *self = orders_find_fleet(game, captain, wanted->fleet.name, why);
    return self &&
           (orbit_course(game->content, self->voyage.port, wanted->fleet.to, game->tick).seconds >=
                0 ||
            REFUSE(why, "No jump gate leads to %s.", game->content->places[wanted->fleet.to].name));
}

void orders_apply_send(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    redirect(game, fleet_find(game, captain, wanted->fleet.name, NULL), HALT_PAUSED,
             wanted->fleet.to);
}
