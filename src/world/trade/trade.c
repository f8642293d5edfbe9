#include "world/trade/trade.h"

#include "base/format.h"
#include "world/contracts/rival.h"
#include "world/effects.h"
#include "world/income.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/runs/runs.h"
#include "world/trade/travel.h"

// One side of an order: the hold's or the warehouse's.
typedef struct {
    good_at store;
    int64_t quantity;
    int32_t value_permille;
} leg;

typedef struct {
    leg legs[2];
} order_legs;

// The fresher goods go first, at the better price: what a player who split the order would do.
static order_legs legs_of(const world *game, const player *captain, const order *wanted) {
    leg hold = {{IN_HOLD, wanted->good.item}, wanted->hold_quantity, 0};
    leg stored = {wanted->good, wanted->warehouse_quantity, 0};
    hold.value_permille =
        holdings_value_permille(game, hold.store.item, holdings_lot(game, captain, hold.store));
    stored.value_permille =
        holdings_value_permille(game, hold.store.item, holdings_lot(game, captain, stored.store));
    return hold.value_permille >= stored.value_permille ? (order_legs){{hold, stored}}
                                                        : (order_legs){{stored, hold}};
}

static const char *store_name(good_at store) {
    return store.place == IN_HOLD ? "hold" : "warehouse";
}

static bool check_purchase(const world *game, const player *captain, const order *wanted,
                           quote *out, reason *why) {
    const char *port = game->content->places[wanted->good.place].name;
    const char *title = game->content->items[wanted->good.item].title;
    market stall = market_now(game, wanted->good);
    if (!stall.listed->on_sale) {
        return REFUSE(why, "%s doesn't sell %s.", port, title);
    }
    if (!ladder_allows_good(game->content, captain, wanted->good.item, why)) {
        return false;
    }
    if (out->quantity > market_stock(&stall)) {
        return REFUSE(why, "%s has only %" PRId64 " %s in stock.", port, market_stock(&stall),
                      title);
    }
    money goods = market_cost(&stall, out->quantity);
    out->fee = market_lifting_fee(game->content, wanted->good, wanted->hold_quantity);
    out->cost = goods + out->fee;

    order_legs sides = legs_of(game, captain, wanted);
    for (int i = 0; i < 2; i++) {
        int64_t room = holdings_room_for(game, captain, sides.legs[i].store);
        if (sides.legs[i].quantity > room) {
            return REFUSE(why, "The %s has space for only %" PRId64 " more %s.",
                          store_name(sides.legs[i].store), room, title);
        }
    }
    if (wanted->limit >= 0 && goods > money_multiply(wanted->limit, out->quantity)) {
        return REFUSE(why, "That would cost %s each, over your limit of %s.",
                      format_money(money_scale_up(goods, 1, out->quantity)).text,
                      format_money(wanted->limit).text);
    }
    return player_can_pay(captain, out->cost, "That order", why);
}

static bool check_sale(const world *game, const player *captain, const order *wanted, quote *out,
                       reason *why) {
    if (!runs_permit_selling(game->content, captain, why)) {
        return false;
    }
    const char *title = game->content->items[wanted->good.item].title;
    order_legs sides = legs_of(game, captain, wanted);
    for (int i = 0; i < 2; i++) {
        int64_t held = holdings_available(captain, sides.legs[i].store);
        if (sides.legs[i].quantity > held) {
            return REFUSE(why, "The %s has only %" PRId64 " %s to sell.",
                          store_name(sides.legs[i].store), held, title);
        }
    }
    market stall = market_now(game, wanted->good);
    if (out->quantity > market_demand(&stall)) {
        return REFUSE(why, "%s wants only %" PRId64 " more %s for now.",
                      game->content->places[wanted->good.place].name, market_demand(&stall), title);
    }
    for (int i = 0; i < 2; i++) {
        const leg *side = &sides.legs[i];
        lot sold = lot_part(holdings_lot(game, captain, side->store), side->quantity);
        out->cost -= trade_with_bonus(game, captain, wanted->good,
                                      market_revenue(&stall, side->quantity, side->value_permille),
                                      sold.cost);
        stall.position -= side->quantity;
    }
    if (wanted->limit >= 0 && -out->cost < money_multiply(wanted->limit, out->quantity)) {
        return REFUSE(why, "That would fetch %s each, under your limit of %s.",
                      format_money(-out->cost / out->quantity).text,
                      format_money(wanted->limit).text);
    }
    return true;
}

static bool check_deal(const world *game, const player *captain, const order *wanted, quote *out,
                       reason *why) {
    out->quantity = wanted->hold_quantity + wanted->warehouse_quantity;
    if (wanted->hold_quantity < 0 || wanted->warehouse_quantity < 0) {
        return REFUSE(why, "A quantity can't be negative.");
    }
    if (out->quantity == 0) {
        return REFUSE(why, "That order is for nothing.");
    }
    return wanted->buy ? check_purchase(game, captain, wanted, out, why)
                       : check_sale(game, captain, wanted, out, why);
}

int64_t trade_most(const world *game, const player *captain, order wanted, bool for_hold) {
    if (!travel_is_docked_at(game, captain, wanted.good.place, NULL)) {
        return 0;
    }
    int64_t *quantity = for_hold ? &wanted.hold_quantity : &wanted.warehouse_quantity;
    good_at store = {for_hold ? IN_HOLD : wanted.good.place, wanted.good.item};
    int64_t works = 0;
    int64_t at_most =
        wanted.buy ? holdings_room_for(game, captain, store) : holdings_available(captain, store);
    while (works < at_most) {
        *quantity = works + (at_most - works + 1) / 2;
        if (check_deal(game, captain, &wanted, &(quote){0}, NULL)) {
            works = *quantity;
        } else {
            at_most = *quantity - 1;
        }
    }
    return works;
}

// The hold is filled first, and the warehouse takes what it can of the rest.
static void say_what_would_work(const world *game, const player *captain, order wanted,
                                reason *why) {
    bool for_warehouse = wanted.warehouse_quantity != 0;
    bool for_hold = wanted.hold_quantity != 0 || !for_warehouse;
    int64_t asked_for_hold = wanted.hold_quantity;
    wanted.hold_quantity = wanted.warehouse_quantity = 0;
    if (for_hold && for_warehouse) {
        int64_t most = trade_most(game, captain, wanted, true);
        wanted.hold_quantity = asked_for_hold > 0 ? MIN(most, asked_for_hold) : most;
        reason_set(why,
                   "%s The most that would work is %" PRId64 " for the hold and %" PRId64
                   " for the warehouse.",
                   why->text, wanted.hold_quantity, trade_most(game, captain, wanted, false));
    } else {
        reason_set(why, "%s The most that would work is %" PRId64 ".", why->text,
                   trade_most(game, captain, wanted, for_hold));
    }
}

bool trade_check_order(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    if (!travel_is_docked_at(game, captain, wanted->order.good.place, why)) {
        return false;
    }
    bool works = check_deal(game, captain, &wanted->order, out, why);
    if (!works && why) {
        say_what_would_work(game, captain, wanted->order, why);
    }
    return works;
}

bool trade_is_offered(const world *game, const player *captain, good_at good) {
    return listing_of(game, good)->on_sale &&
           ladder_good_is_open(game->content, captain, good.item);
}

good_totals *trade_totals(const world *game, player *captain, good_at good) {
    return GOODS_OBTAIN_AGAIN(captain->totals, good, &listing_memo_of(game, good)->totals_row);
}

bool trade_has_made(const player *captain, item_id item) {
    return FIND(row, captain->totals, row->key.item == item && row->made);
}

// Buying goods and selling them back earns none of it: that makes no profit, and a crate's bonus is
// not paid by a port that sells the crate.
money trade_with_bonus(const world *game, const player *captain, good_at good, money revenue,
                       money cost) {
    const content *data = game->content;
    int32_t of_profit = effect_of(captain, EFFECT_PROFIT_BONUS) +
                        effect_of(captain, EFFECT_DANGER_PAY) * data->places[good.place].pirates;
    bool is_crate = data->tiers[data->items[good.item].tier - 1].crate == good.item;
    int32_t of_revenue =
        is_crate && !listing_of(game, good)->on_sale ? effect_of(captain, EFFECT_CRATE_BONUS) : 0;
    return revenue + (of_profit ? money_scale_down(MAX(revenue - cost, 0), of_profit, 100) : 0) +
           (of_revenue ? money_scale_down(revenue, of_revenue, 100) : 0);
}

money trade_sell_lot(world *game, player *captain, good_at good, const market *stall, lot goods) {
    money revenue =
        market_revenue(stall, goods.quantity, holdings_value_permille(game, good.item, goods));
    revenue = trade_with_bonus(game, captain, good, revenue, goods.cost);
    market_record(game, good, -goods.quantity);
    rival_note_sale(game, captain, good, goods.quantity, revenue);
    player_earn_from_sale(game, captain, ACCOUNT_SALES, revenue);
    player_book(captain, ACCOUNT_COST_OF_SALES, -goods.cost);

    good_totals *totals = trade_totals(game, captain, good);
    totals->sold += goods.quantity;
    totals->revenue = money_add(totals->revenue, revenue);
    totals->profit = money_add(totals->profit, revenue - goods.cost);
    if (good.place != game->content->career.home) {
        player_meet_goal(captain, GOAL_SELL_GOODS_ELSEWHERE);
    }
    if (!player_has_met(captain, GOAL_SELL_MADE_GOODS) && trade_has_made(captain, good.item)) {
        player_meet_goal(captain, GOAL_SELL_MADE_GOODS);
    }
    return revenue - goods.cost;
}

// Takes goods from the hold or a warehouse and sells them at `port`, which has the demand.
static money trade_sell(world *game, player *captain, good_at source, place_id port,
                        int64_t quantity) {
    if (quantity == 0) {
        return 0;
    }
    good_at good = {port, source.item};
    lot goods = holdings_take(game, captain, source, quantity);
    market stall = market_now(game, good);
    return trade_sell_lot(game, captain, good, &stall, goods);
}

// Buying only turns cash into goods, so the accounts see it when the goods are sold or used.
void trade_pay(world *game, player *captain, good_at good, int64_t quantity, money cost) {
    captain->cash -= cost;
    market_record(game, good, quantity);
    good_totals *totals = trade_totals(game, captain, good);
    totals->bought += quantity;
    income_count_spending(captain, money_add(totals->spent, cost) - totals->spent);
    totals->spent = money_add(totals->spent, cost);
    player_meet_goal(captain, GOAL_BUY_GOODS);
}

static void buy(world *game, player *captain, const order *wanted, const quote *checked) {
    money goods = checked->cost - checked->fee;
    money for_hold = money_scale_down(goods, wanted->hold_quantity, checked->quantity);
    player_earn(captain, ACCOUNT_LIFTING, -checked->fee);
    holdings_add(game, captain, (good_at){IN_HOLD, wanted->good.item},
                 (lot){wanted->hold_quantity, for_hold, game->tick});
    holdings_add(game, captain, wanted->good,
                 (lot){wanted->warehouse_quantity, goods - for_hold, game->tick});
    trade_pay(game, captain, wanted->good, checked->quantity, goods);
}

void trade_apply_order(world *game, player *captain, const command *wanted, const quote *checked) {
    const order *deal = &wanted->order;
    past_order record = {deal->good,
                         game->tick,
                         deal->hold_quantity,
                         deal->warehouse_quantity,
                         deal->buy,
                         deal->buy ? checked->cost : -checked->cost,
                         0};
    if (deal->buy) {
        buy(game, captain, deal, checked);
    } else {
        order_legs sides = legs_of(game, captain, deal);
        for (int i = 0; i < 2; i++) {
            record.profit += trade_sell(game, captain, sides.legs[i].store, deal->good.place,
                                        sides.legs[i].quantity);
        }
    }
    arrput(captain->past_orders, record);
    if (LENGTH(captain->past_orders) > TRADE_ORDERS_KEPT) {
        arrdel(captain->past_orders, 0);
    }
}
