#include "world/fleet/prospects.h"

#include "content/formulas.h"
#include "world/combat/bases.h"
#include "world/contracts/rival.h"
#include "world/fleet/collapse.h"
#include "world/fleet/supply.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

typedef struct {
    const world *game;
    const player *captain;
    const fleet_rating *ships;
    const fleet *except;
    const fleet *changed; // is taken to have `new_orders`
    const order_list *new_orders;
} survey;

typedef struct {
    const fleet_order *orders;
    int count;
} order_range;

static order_range orders_of(const survey *self, const fleet *group) {
    if (self->new_orders && group == self->changed) {
        return (order_range){self->new_orders->orders, self->new_orders->count};
    }
    return (order_range){group->orders, fleet_is_paused(group) ? 0 : LENGTH(group->orders)};
}

// How many fleets would be doing this, the new one included.
static int sharers(const survey *self, const fleet_order *wanted) {
    int count = 1;
    EACH(other, self->captain->fleets) {
        order_range list = orders_of(self, other);
        for (int j = 0; j < list.count && other != self->except; j++) {
            const fleet_order *given = &list.orders[j];
            count += given->place == wanted->place && given->item == wanted->item &&
                     given->action == wanted->action;
        }
    }
    return count;
}

// What a market can give or take in each lap without running down.
static int64_t refilled(const survey *self, const fleet_order *wanted, int64_t lap_seconds) {
    int64_t refill = self->game->content->market.refill_seconds;
    int64_t depth = listing_of(self->game, (good_at){wanted->place, wanted->item})->depth;
    return depth * MIN(lap_seconds, refill) / refill / sharers(self, wanted);
}

// A fleet that could carry more than a market refills presses it until its price limit stops it.
static money leg_profit(const survey *self, const fleet_order *buy, const fleet_order *sell,
                        int64_t flight_ticks, int64_t lap_seconds) {
    const content *data = self->game->content;
    const item_def *good = &data->items[buy->item];
    market seller = market_normal(self->game, (good_at){buy->place, buy->item});
    market buyer = market_normal(self->game, (good_at){sell->place, sell->item});
    int64_t on_offer = market_stock_below(&seller, buy->limit);
    int64_t wanted = market_demand_above(&buyer, sell->limit, FULL_VALUE);
    int64_t room = MIN(self->ships->hold / good->space, MIN(on_offer, wanted));
    int64_t supply = refilled(self, buy, lap_seconds), demand = refilled(self, sell, lap_seconds);
    int64_t load = MIN(room, MIN(supply, demand));
    if (load < room && supply <= demand) {
        seller.position = on_offer - load;
    } else if (load < room) {
        buyer.position = load - wanted;
    }
    int64_t risk = bases_ambush_percent(self->game, self->captain, buy->place, sell->place);
    money tolls =
        money_scale_up((money)load * good->mean_price, risk * data->combat.toll_percent, 10000);
    int32_t cut = rival_cut_ahead(self->game, (good_at){sell->place, sell->item});
    int64_t landed = collapse_left_of(data, buy->item, load, flight_ticks);
    money revenue = market_revenue(&buyer, landed, FULL_VALUE * (100 - cut) / 100);
    money cost = market_cost(&seller, load);
    return trade_with_bonus(self->game, self->captain, (good_at){sell->place, sell->item}, revenue,
                            cost) -
           cost - tolls - market_lifting_fee(data, (good_at){buy->place, buy->item}, load);
}

// The orders are a purchase and its sale, and perhaps the same for a return load.
static prospect weigh_orders(const survey *self, order_range list) {
    const content *data = self->game->content;
    item_id item = list.orders[0].item;
    place_id from = list.orders[0].place, to = list.orders[1].place;
    prospect found = {item, NO_ID, from, to};
    flight way = travel_plan_for(self->game, self->ships, from, to);
    if (way.ticks < 0 || data->items[item].space > self->ships->hold) {
        return found;
    }
    found.lap_seconds = 2 * (way.ticks / TICKS_PER_SECOND + self->ships->turnaround_seconds);
    money profit = -2 * way.upkeep -
                   (money)way.fuel * (travel_fuel_price(data, from) + travel_fuel_price(data, to));
    found.gain_out =
        leg_profit(self, &list.orders[0], &list.orders[1], way.ticks, found.lap_seconds);
    if (list.count > 2) {
        found.back = list.orders[2].item;
        found.gain_back =
            leg_profit(self, &list.orders[2], &list.orders[3], way.ticks, found.lap_seconds);
    }
    found.share = hold_share_left(data, item, way.ticks);
    profit += found.gain_out + found.gain_back;
    found.profit_per_hour = money_multiply(profit, 3600) / found.lap_seconds;
    return found;
}

static prospect weigh(const survey *self, item_id item, place_id from, place_id to) {
    order_list list =
        order_list_for_route(self->game, self->captain, item, from, to, self->ships->hold);
    return weigh_orders(self, (order_range){list.orders, list.count});
}

// A good return load would otherwise be listed under every trifle that could go out to meet it.
// Turned round, a route gets its own best return load, which may in turn be the better one.
static prospect weigh_by_main_load(const survey *self, item_id item, place_id from, place_id to) {
    prospect found = weigh(self, item, from, to);
    for (int turns = 0; turns < 2 && found.back != NO_ID && found.gain_back > found.gain_out;
         turns++) {
        found = weigh(self, found.back, found.to, found.from);
    }
    return found;
}

static bool carries(const prospect *loop, item_id item, place_id from, place_id to) {
    return loop->item == item && loop->from == from && loop->to == to;
}

// A loop is the same from either end, so it is listed once.
static int keep_if_good(prospect *best, int count, prospect found) {
    int at = 0;
    for (int i = 0; i < count; i++) {
        if (carries(&best[i], found.item, found.from, found.to) ||
            (carries(&best[i], found.back, found.to, found.from) && best[i].back == found.item)) {
            return count;
        }
        at += best[i].profit_per_hour >= found.profit_per_hour;
    }
    if (at == PROSPECTS_KEPT || found.profit_per_hour <= 0) {
        return count;
    }
    count = MIN(count + 1, PROSPECTS_KEPT);
    memmove(&best[at + 1], &best[at], (size_t)(count - at - 1) * sizeof *best);
    best[at] = found;
    return count;
}

static int add_buyers(const survey *self, good_at source, prospect *best, int count) {
    for (place_id to = 0; to < self->game->content->place_count; to++) {
        if (to != source.place && listing_of(self->game, (good_at){to, source.item})->wanted &&
            travel_has_seen(self->game, self->captain, to, NULL)) {
            count =
                keep_if_good(best, count, weigh_by_main_load(self, source.item, source.place, to));
        }
    }
    return count;
}

int prospects_find(const world *game, const player *captain, const fleet_rating *ships,
                   const fleet *except, prospect out[PROSPECTS_KEPT]) {
    survey self = {game, captain, ships, except};
    int count = 0;
    for (place_id from = 0; from < game->content->place_count; from++) {
        bool seen = travel_has_seen(game, captain, from, NULL);
        for (item_id item = 0; seen && item < game->content->item_count; item++) {
            if (supply_leaves_for_trade(game, captain, (good_at){from, item})) {
                count = add_buyers(&self, (good_at){from, item}, out, count);
            }
        }
    }
    return count;
}

static bool is_route(order_range list) {
    bool paired = list.count == 2 || list.count == 4;
    for (const fleet_order *buy = list.orders; paired && buy < list.orders + list.count; buy += 2) {
        paired = buy->action == DO_BUY && buy[1].action == DO_SELL && buy->item == buy[1].item &&
                 buy->limit && buy[1].limit;
    }
    return paired;
}

static money weigh_fleet(survey self, const fleet *group) {
    fleet_rating ships = fleet_rate(self.game->content, group);
    order_range list = orders_of(&self, group);
    self.ships = &ships;
    self.except = group;
    return is_route(list) ? weigh_orders(&self, list).profit_per_hour : 0;
}

money prospects_of_fleet(const world *game, const player *captain, const fleet *self) {
    return weigh_fleet((survey){game, captain}, self);
}

money prospects_of_all(const world *game, const player *captain, const fleet *changed,
                       const order_list *orders) {
    survey self = {game, captain, .changed = changed, .new_orders = orders};
    money total = 0;
    EACH(group, captain->fleets) {
        total = money_add(total, weigh_fleet(self, group));
    }
    return total;
}
