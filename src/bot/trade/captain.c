#include "bot/trade/captain.h"

#include "bot/career.h"
#include "bot/fights.h"
#include "bot/industry/plots.h"
#include "bot/kitchen.h"
#include "bot/runs.h"
#include "bot/shelves.h"
#include "bot/story.h"

static const double STOP_SECONDS = 5;
static const double CARGO_SHARE = 0.9, PANTRY_SHARE = 0.5; // of the cash
static const double WORTH_RUSHING = 40;                    // seconds of flight

enum { IDLE_TICKS = 30 * TICKS_PER_SECOND, SHORTEST_PANTRY_TRIP = 12 };
enum { ERRAND_LOAD = 1200, LOW_STOCK = 300 };

static const market_info *read_market(bot *self) {
    return ASK(self, query_market_info, .location = port_name(self, self->captain->port));
}

static bool place_order(bot *self, item_id item, market_order order) {
    order.location = port_name(self, self->captain->port);
    order.commodity = item_name(self, item);
    return order.hold_quantity + order.warehouse_quantity > 0 &&
           SEND(self, action_user_order, .order = order);
}

static bool transfer(bot *self, item_id item, bool to_hold, int64_t quantity) {
    return quantity > 0 &&
           SEND(self, action_warehouse_transfer, .location = port_name(self, self->captain->port),
                .commodity = item_name(self, item), .to_hold = to_hold, .quantity = quantity);
}

static bool runs_errands(const bot *self) {
    return bot_has_effect(self, EFFECT_ONE_SHIP) || bot_delivery_is_late(self);
}

static void unload_good(bot *self, const market_row *row) {
    place_id port = self->captain->port;
    item_id item = item_of(self, row->item);
    bool for_pantry = item == self->pantry.ingredient ||
                      (runs_errands(self) && (self->undelivered[item] || bot_shelf_of(self, item)));
    bool is_needed =
        flow_at(self, port, item)->target > 0 || (for_pantry && port == self->rules->career.home);
    if ((is_needed && transfer(self, item, false, row->hold)) || for_pantry) {
        return;
    }
    market_order sale = {.hold_quantity = row->most.sell_hold};
    if (place_order(self, item, sale) && self->report.first_trade == NEVER) {
        self->report.first_trade = self->tick;
    }
}

bool bot_unload(bot *self) {
    if (self->tick < self->captain->idle_until && self->captain->yard_wanted == NO_ID) {
        return false;
    }
    if (!self->ports[self->captain->port].seen) {
        bot_read_port(self, self->captain->port);
    }
    bot_follow_story(self);
    if (ASK(self, query_ship_info)->manifest.count) {
        const market_info *market = read_market(self);
        EACH_ROW(row, market->goods) {
            if (row->hold && !bot_story_needs(self, item_of(self, row->item))) {
                unload_good(self, row);
            }
        }
        bot_stock_pantry(self);
    }
    return true;
}

static int64_t pantry_load(const bot *self) {
    const pantry_need *pantry = &self->pantry;
    if (!pantry->lacking || pantry->unit_gain < 1.2 * pantry->unit_price) {
        return 0;
    }
    double most = MIN(PANTRY_SHARE * self->cash / pantry->unit_price, self->captain->ship.hold);
    return most < SHORTEST_PANTRY_TRIP ? 0 : (int64_t)MIN(most, pantry->lacking);
}

// Buys what the task asks for, if this is the place. NO_ID if the story can't go on just now.
static place_id choose_story_stop(bot *self) {
    story_stop stop = bot_story_stop(self);
    if (stop.port != self->captain->port || !stop.quantity) {
        return stop.port;
    }
    return place_order(self, stop.item, (market_order){.buy = true, .hold_quantity = stop.quantity})
               ? bot_story_stop(self).port
               : NO_ID;
}

// Where no fleet does it, the captain shops for the next delivery, and for shelves that run low.
static item_id choose_errand(bot *self) {
    bool for_delivery = bot_delivery_is_late(self) ||
                        (bot_delivery_is_due(self) && self->captain->errands % 2 == 0);
    for (item_id item = 0; for_delivery && item < self->rules->item_count; item++) {
        if (self->undelivered[item] > 0) {
            return item;
        }
    }
    place_id home = self->rules->career.home;
    const warehouse_info *store =
        ASK(self, query_warehouse_info, .location = port_name(self, home));
    for (int i = 0; i < LENGTH(self->shelves); i++) {
        item_id item = self->shelves[(self->captain->errands / 2 + i) % LENGTH(self->shelves)].item;
        if (self->rules->items[item].tier <= self->chapter && bot_output(self, item, home) <= 0 &&
            ENTRY(store->manifest, item_name(self, item))->quantity < LOW_STOCK) {
            return item;
        }
    }
    return NO_ID;
}

static place_id run_errand(bot *self) {
    bot_captain *captain = self->captain;
    place_id home = self->rules->career.home;
    if (ASK(self, query_ship_info)->manifest.count && captain->port != home) {
        return home;
    }
    item_id item = choose_errand(self);
    place_id seller = item == NO_ID ? NO_ID : bot_nearest_seller(self, item, home);
    if (seller != captain->port) {
        captain->errands += seller == NO_ID;
        return seller;
    }
    const market_info *market = read_market(self);
    const market_row *row =
        ROW(market->goods, ROW_INDEX(market->goods, item.commodity, item_name(self, item)));
    double most =
        MIN((double)row->most.buy_hold, PANTRY_SHARE * self->cash / MAX((double)row->ask, 1));
    most = MIN(most, (double)(self->undelivered[item] ?: ERRAND_LOAD));
    captain->errands++;
    return place_order(self, item, (market_order){.buy = true, .hold_quantity = (int64_t)most})
               ? home
               : NO_ID;
}

// Where the ship must go, or NO_ID if it is free to trade.
static place_id choose_stop(bot *self) {
    place_id base = bot_hunt_pirates(self);
    place_id port = self->captain->port, home = self->rules->career.home;
    item_id ingredient = self->pantry.ingredient;
    const ship_info *ship = ASK(self, query_ship_info);
    bool laden =
        ingredient != NO_ID && ENTRY(ship->manifest, item_name(self, ingredient))->quantity;
    if (!laden && pantry_load(self) && market_at(self, port, ingredient)->ask > 0) {
        laden = place_order(self, ingredient,
                            (market_order){.buy = true, .hold_quantity = pantry_load(self)});
    }
    if (laden && port != home) {
        return home;
    }
    place_id for_story = choose_story_stop(self);
    if (for_story != NO_ID) {
        return for_story;
    }
    place_id unseen = bot_port_to_see(self, port);
    if (unseen != NO_ID) {
        return unseen;
    }
    if (runs_errands(self)) {
        return run_errand(self);
    }
    place_id seller =
        !laden && pantry_load(self) ? bot_nearest_seller(self, ingredient, port) : port;
    if (seller != port) {
        return seller;
    }
    place_id yard = self->captain->yard_wanted;
    self->captain->yard_wanted = NO_ID;
    return yard == port || yard == NO_ID ? base : yard;
}

static double room_in_warehouse(bot *self, const haul *carried) {
    const warehouse_info *store =
        ASK(self, query_warehouse_info, .location = port_name(self, carried->to));
    int64_t stock = ENTRY(store->manifest, item_name(self, carried->item))->quantity;
    return flow_at(self, carried->to, carried->item)->target - (double)stock;
}

// The plan was made at normal prices, and is kept to as far as today's allow.
static void load_haul(bot *self, const haul *carried, const market_row *row) {
    double load = carried->sink == TO_WAREHOUSE ? room_in_warehouse(self, carried) : carried->load;
    double ask = (double)row->ask;
    if (carried->from != carried->to) {
        int64_t free_space = ASK(self, query_ship_info)->free_space;
        load = MIN(load, (double)free_space / (double)row->space);
    }
    if (carried->source != FROM_MARKET) {
        transfer(self, carried->item, true, (int64_t)MIN(load, (double)row->warehouse));
    } else if (ask > 0 && ask < bot_flow_price(self, carried->to, carried->item, carried->sink)) {
        load = MIN(load, CARGO_SHARE * self->cash / ask);
        market_order order = {.buy = true};
        if (carried->from == carried->to) {
            order.warehouse_quantity = (int64_t)MIN(load, (double)row->most.buy_warehouse);
        } else {
            order.hold_quantity = (int64_t)MIN(load, (double)row->most.buy_hold);
        }
        place_order(self, carried->item, order);
    }
}

static void load_for(bot *self, const trade_route *route) {
    const market_info *market = NULL;
    EACH_HAUL(carried, route) {
        if (carried->from == self->captain->port) {
            market = market ?: read_market(self);
            int index = ROW_INDEX(market->goods, item.commodity, item_name(self, carried->item));
            load_haul(self, carried, ROW(market->goods, index));
        }
    }
}

static place_id choose_trade(bot *self, const carrier *ship) {
    place_id port = self->captain->port;
    trade_route best = bot_best_route(self, ship, port);
    self->captain->gain = best.gain;
    if (!best.haul_count) {
        return port;
    }
    int near = is_nearer(self, port, best.ends[1], best.ends[0]);
    return best.ends[near] == port ? best.ends[!near] : best.ends[near];
}

void bot_depart(bot *self) {
    bot_captain *captain = self->captain;
    place_id stop = choose_stop(self);
    carrier ship = captain->ship;
    ship.stop_seconds = STOP_SECONDS;
    ship.budget = CARGO_SHARE * self->cash;
    place_id destination = stop != NO_ID ? stop : choose_trade(self, &ship);
    if (self->ports[destination].seen) {
        trade_route route = bot_route_between(self, &ship, captain->port, destination);
        load_for(self, &route);
    }
    if (destination == captain->port ||
        !SEND(self, action_ship_movement_attempt, .destination = port_name(self, destination))) {
        captain->idle_until = self->tier > 1 ? self->tick + IDLE_TICKS : 0;
        return;
    }
    bool is_long = seconds_between(self, captain->port, destination) > WORTH_RUSHING;
    captain->port = destination;
    if (stop != NO_ID && is_long &&
        ASK(self, query_energy_info)->current >= self->rules->travel.rush_energy) {
        SEND(self, action_ship_rush);
    }
}

static bool buy_module(bot *self, const offer *chosen) {
    (void)chosen;
    if (!SEND(self, action_port_buy, .equipment = "cargo_module")) {
        return false;
    }
    self->captain->ship.hold += self->rules->port.module_space;
    self->captain->free_modules--;
    return true;
}

void bot_offer_module(const bot *self, offer **offers) {
    const bot_captain *captain = self->captain;
    const port_rules *port = &self->rules->port;
    if (captain->free_modules > 0 && !self->in_flight) {
        offer module = {1.5 * (double)port->prices[EQUIPMENT_MODULE],
                        captain->gain * port->module_space / captain->ship.hold, .lasting = true,
                        .take = buy_module};
        arrput(*offers, module);
    }
}
