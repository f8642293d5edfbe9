#include "world/trade/market.h"

#include "base/fixed.h"
#include "content/formulas.h"
#include "world/contracts/rival.h"
#include "world/effects.h"
#include "world/trade/goods_rows.h"

static int64_t refill_ticks(const world *game) {
    return (int64_t)game->content->market.refill_seconds * TICKS_PER_SECOND;
}

// A market refills its whole depth in refill_ticks, so the pressure fades by `depth` a tick.
static inline int64_t pressure_now(const world *game, const market_pressure *row) {
    int64_t depth = listing_of(game, row->key)->depth;
    int64_t full = depth * refill_ticks(game);
    int64_t faded = depth * MIN(game->tick - row->tick, refill_ticks(game));
    int64_t left = MAX(MIN(imaxabs(row->pressure), full) - faded, 0);
    return row->pressure < 0 ? -left : left;
}

inline market market_normal(const world *game, good_at good) {
    const listing *listed = listing_of(game, good);
    // Only a solo career can take a handicap, so the first player's is the world's.
    return (market){&game->content->market, listed, listed->normal,
                    .buys_nothing = game->players && effect_of(game->players, EFFECT_NO_MARKETS)};
}

inline market market_rested(const world *game, good_at good, int64_t tick) {
    market stall = market_normal(game, good);
    stall.middle = price_at(game, good, tick);
    int32_t cut = rival_cut_at(game, good, tick);
    stall.middle = cut ? money_scale_up(stall.middle, 100 - cut, 100) : stall.middle;
    return stall;
}

market market_now(const world *game, good_at good) {
    market stall = market_rested(game, good, game->tick);
    const market_pressure *row =
        GOODS_FIND_AGAIN(game->pressures, good, &listing_memo_of(game, good)->pressure_row);
    int64_t pressure = row ? pressure_now(game, row) : 0;
    stall.position = divide_down(pressure, refill_ticks(game));
    stall.part_unit = pressure != stall.position * refill_ticks(game);
    return stall;
}

void market_record(world *game, good_at good, int64_t bought) {
    market_pressure *row =
        GOODS_OBTAIN_AGAIN(game->pressures, good, &listing_memo_of(game, good)->pressure_row);
    row->pressure = pressure_now(game, row) + bought * refill_ticks(game);
    row->tick = game->tick;
}

int64_t market_stock(const market *stall) {
    return stall->listed->on_sale ? stall->listed->depth - stall->position - stall->part_unit : 0;
}

int64_t market_demand(const market *stall) {
    return stall->buys_nothing ? 0 : stall->listed->depth + stall->position;
}

static int64_t area(const market *stall, int64_t low, int64_t quantity) {
    return impact_area(stall->rules, stall->listed->depth, low, quantity);
}

static int64_t area_scale(const market *stall) {
    return impact_area_scale(stall->listed->depth);
}

static money rested_bid(const market *stall, int32_t value_permille) {
    int64_t share = (int64_t)(1000 - stall->rules->spread_permille) * value_permille;
    return money_scale_down(stall->middle, share, 1000 * FULL_VALUE);
}

static money rested_ask(const market *stall) {
    int64_t share = (int64_t)(1000 + stall->rules->spread_permille) * stall->listed->ask_percent;
    return money_scale_up(stall->middle, share, 1000 * 100);
}

money market_cost(const market *stall, int64_t quantity) {
    return money_scale_up(rested_ask(stall), area(stall, stall->position, quantity),
                          area_scale(stall) * MILLS_PER_DOLLAR);
}

money market_revenue(const market *stall, int64_t quantity, int32_t value_permille) {
    return money_scale_down(rested_bid(stall, value_permille),
                            area(stall, stall->position - quantity, quantity),
                            area_scale(stall) * MILLS_PER_DOLLAR);
}

money market_ask(const market *stall) {
    return market_cost(stall, 1);
}

money market_bid(const market *stall) {
    return market_revenue(stall, 1, FULL_VALUE);
}

// How many can be dealt, up to `most`, before a unit's area has moved by more than `spare`.
static int64_t units_within(const market *stall, money spare, int64_t most) {
    money units = spare < 0 ? 0 : 1 + money_scale_down(spare, 1, 2 * stall->rules->impact_permille);
    return (int64_t)MIN(units, most);
}

int64_t market_demand_above(const market *stall, money min_price, int32_t value_permille) {
    money bid = rested_bid(stall, value_permille);
    if (bid == 0) {
        return 0;
    }
    // The line solved for the lowest position at which a unit still fetches min_price.
    money least_area =
        (MIN(min_price, CONTENT_MAX_SCALED_PRICE) * MILLS_PER_DOLLAR * area_scale(stall) + bid -
         1) /
        bid;
    return units_within(stall, area(stall, stall->position - 1, 1) - least_area,
                        market_demand(stall));
}

int64_t market_stock_below(const market *stall, money max_price) {
    money ask = rested_ask(stall);
    money most_area = MIN(max_price, CONTENT_MAX_SCALED_PRICE) * MILLS_PER_DOLLAR *
                      area_scale(stall) / MAX(ask, 1);
    return units_within(stall, most_area - area(stall, stall->position, 1), market_stock(stall));
}

money market_lifting_fee(const content *data, good_at good, int64_t quantity) {
    lift_kind lift = data->places[good.place].lift;
    const item_def *item = &data->items[good.item];
    money load = (money)quantity * (lift == LIFT_ELEVATOR ? item->space : item->weight);
    return money_scale_up(load, data->market.lift_cents[lift], 100);
}
