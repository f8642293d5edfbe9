#include "world/trade/routes.h"

#include "base/memory.h"
#include "content/formulas.h"
#include "world/fleet/collapse.h"
#include "world/trade/holdings.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

knowledge routes_knowledge(const world *game, const player *captain, place_id place) {
    if (travel_is_docked_at(game, captain, place, NULL)) {
        return KNOWN_LIVE;
    }
    return travel_has_seen(game, captain, place, NULL) ? KNOWN_FROM_VISIT : KNOWN_FROM_ALMANAC;
}

market routes_known_market(const world *game, const player *captain, good_at good) {
    switch (routes_knowledge(game, captain, good.place)) {
    case KNOWN_LIVE:
        return market_now(game, good);
    case KNOWN_FROM_VISIT:
        return market_rested(game, good, travel_last_seen(game, captain, good.place));
    default:
        return market_normal(game, good);
    }
}

place_id routes_best_buyer(const world *game, const player *captain, item_id item,
                           place_id except) {
    place_id best = NO_ID;
    money best_bid = 0;
    for (place_id place = 0; place < game->content->place_count; place++) {
        if (place != except && travel_has_seen(game, captain, place, NULL)) {
            market stall = routes_known_market(game, captain, (good_at){place, item});
            if (market_bid(&stall) > best_bid) {
                best = place;
                best_bid = market_bid(&stall);
            }
        }
    }
    return best;
}

place_id routes_nearest_seller(const world *game, const player *captain, item_id item,
                               place_id to) {
    place_id best = NO_ID;
    int64_t least = INT64_MAX;
    for (place_id place = 0; place < game->content->place_count; place++) {
        if (!trade_is_offered(game, captain, (good_at){place, item})) {
            continue;
        }
        int64_t seconds =
            place == to ? 0 : orbit_course(game->content, place, to, game->tick).seconds;
        int64_t remoteness =
            seconds + (travel_has_seen(game, captain, place, NULL) ? 0 : INT32_MAX);
        if (seconds >= 0 && remoteness < least) {
            best = place;
            least = remoteness;
        }
    }
    return best;
}

typedef struct {
    const world *game;
    const player *captain;
    good_at bought, sold;
    market seller, buyer;
    int32_t value_permille; // on arrival
    int64_t ticks;          // aboard
} deal;

static money outlay(const deal *trade, int64_t quantity) {
    return market_cost(&trade->seller, quantity) +
           market_lifting_fee(trade->game->content, trade->bought, quantity);
}

static money margin(const deal *trade, int64_t quantity) {
    int64_t landed =
        collapse_left_of(trade->game->content, trade->bought.item, quantity, trade->ticks);
    money revenue = market_revenue(&trade->buyer, landed, trade->value_permille);
    return trade_with_bonus(trade->game, trade->captain, trade->sold, revenue,
                            market_cost(&trade->seller, landed)) -
           outlay(trade, quantity);
}

// Each further unit gains less than the last, so the best quantity can be found by thirds.
static int64_t best_quantity(const deal *trade, int64_t room, money cash) {
    int64_t low = 0;
    int64_t high = MIN(room, MIN(market_stock(&trade->seller), market_demand(&trade->buyer)));
    while (low < high) {
        int64_t middle = (low + high + 1) / 2;
        if (outlay(trade, middle) <= cash) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    for (low = 0; low < high;) {
        int64_t third = (high - low) / 3;
        if (margin(trade, low + third) <= margin(trade, high - third)) {
            low += third + 1;
        } else {
            high -= third + 1;
        }
    }
    return low;
}

// Keeps the `room` best, in order, and gives the new count.
static int rank(route *best, int count, int room, route found) {
    int at = count;
    while (at > 0 && best[at - 1].profit_per_minute < found.profit_per_minute) {
        at--;
    }
    if (at == room) {
        return count;
    }
    count = MIN(count + 1, room);
    memmove(&best[at + 1], &best[at], (size_t)(count - at - 1) * sizeof *best);
    best[at] = found;
    return count;
}

typedef struct {
    route best[ROUTES_KEPT];
    int count;
    good_routes *by_item; // if not NULL, trades are ranked here instead
} ranking;

static void keep_if_good(ranking *kept, route found) {
    if (found.profit <= 0) {
        return;
    }
    if (!kept->by_item) {
        kept->count = rank(kept->best, kept->count, ROUTES_KEPT, found);
        return;
    }
    good_routes *good = &kept->by_item[found.item];
    int same = 0;
    while (same < good->count && good->best[same].to != found.to) {
        same++;
    }
    if (same == good->count) {
        good->count = rank(good->best, good->count, BUYERS_KEPT, found);
    } else if (good->best[same].profit_per_minute < found.profit_per_minute) {
        rank(good->best, same, BUYERS_KEPT, found); // over the buyer's old route
    }
}

static void add_trades(const world *game, const player *captain, place_id from, place_id to,
                       ranking *kept) {
    const content *data = game->content;
    const voyage *trip = &captain->ship;
    place_id start = trip->destination == NO_ID ? trip->port : trip->destination;
    flight there = start == from ? (flight){0} : travel_plan(game, captain, start, from);
    flight onward = travel_plan(game, captain, from, to);
    if (there.ticks < 0 || onward.ticks < 0) {
        return;
    }
    money fuel = (money)there.fuel * travel_fuel_price(data, start) +
                 (money)onward.fuel * travel_fuel_price(data, from) + there.upkeep + onward.upkeep;
    int64_t seconds = (there.ticks + onward.ticks) / TICKS_PER_SECOND;
    money cash = captain->cash - (there.fuel + onward.fuel > trip->fuel ? fuel : 0);
    int64_t hold = holdings_capacity(game, captain, IN_HOLD);

    for (item_id item = 0; item < data->item_count; item++) {
        if (!trade_is_offered(game, captain, (good_at){from, item})) {
            continue;
        }
        lot aged = {.bought_at = game->tick - onward.ticks};
        deal trade = {game,
                      captain,
                      {from, item},
                      {to, item},
                      routes_known_market(game, captain, (good_at){from, item}),
                      routes_known_market(game, captain, (good_at){to, item}),
                      holdings_value_permille(game, item, aged),
                      onward.ticks};
        if (trade.buyer.middle > trade.seller.middle || trade.seller.position < 0) {
            int64_t quantity = best_quantity(&trade, hold / data->items[item].space, cash);
            money profit = margin(&trade, quantity) - fuel;
            route found = {item,
                           from,
                           to,
                           quantity,
                           seconds,
                           outlay(&trade, quantity),
                           profit,
                           money_multiply(profit, 60) / seconds,
                           hold_share_left(data, item, onward.ticks)};
            keep_if_good(kept, found);
        }
    }
}

static void search(const world *game, const player *captain, ranking *kept) {
    for (place_id from = 0; from < game->content->place_count; from++) {
        for (place_id to = 0; to < game->content->place_count; to++) {
            if (from != to && travel_has_seen(game, captain, from, NULL) &&
                travel_has_seen(game, captain, to, NULL)) {
                add_trades(game, captain, from, to, kept);
            }
        }
    }
}

int routes_find(const world *game, const player *captain, route out[ROUTES_KEPT]) {
    ranking kept = {0};
    search(game, captain, &kept);
    memcpy(out, kept.best, sizeof kept.best);
    return kept.count;
}

int routes_find_by_good(const world *game, const player *captain, good_routes out[ROUTES_KEPT]) {
    good_routes *by_item = NEW_ARRAY(good_routes, game->content->item_count);
    search(game, captain, &(ranking){.by_item = by_item});
    route best[ROUTES_KEPT];
    int count = 0;
    for (item_id item = 0; item < game->content->item_count; item++) {
        if (by_item[item].count) {
            count = rank(best, count, ROUTES_KEPT, by_item[item].best[0]);
        }
    }
    for (int i = 0; i < count; i++) {
        out[i] = by_item[best[i].item];
    }
    free(by_item);
    return count;
}
