#include "world/trade/warehouse.h"

#include "world/kitchen/ladder.h"
#include "world/kitchen/shelf_filling.h"
#include "world/player.h"
#include "world/trade/holdings.h"
#include "world/trade/market.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

static good_at source_of(const command *wanted) {
    return wanted->move.to_hold ? wanted->move.good : (good_at){IN_HOLD, wanted->move.good.item};
}

static good_at target_of(const command *wanted) {
    return wanted->move.to_hold ? (good_at){IN_HOLD, wanted->move.good.item} : wanted->move.good;
}

static money transfer_fee(const world *game, const command *wanted, int64_t quantity) {
    return wanted->move.to_hold ? market_lifting_fee(game->content, wanted->move.good, quantity)
                                : 0;
}

static int64_t most_affordable(const world *game, const player *captain, const command *wanted,
                               int64_t at_most) {
    money cents_each = transfer_fee(game, wanted, 100);
    return cents_each ? (int64_t)MIN(money_multiply(captain->cash, 100) / cents_each, at_most)
                      : at_most;
}

bool warehouse_check_transfer(const world *game, const player *captain, const command *wanted,
                              quote *out, reason *why) {
    if (!travel_is_docked_at(game, captain, wanted->move.good.place, why)) {
        return false;
    }
    int64_t held = holdings_available(captain, source_of(wanted));
    int64_t fits = MIN(held, holdings_room_for(game, captain, target_of(wanted)));
    int64_t most = most_affordable(game, captain, wanted, fits);
    out->quantity =
        wanted->move.quantity == AS_MANY_AS_POSSIBLE ? MAX(most, 1) : wanted->move.quantity;
    out->cost = out->fee = transfer_fee(game, wanted, out->quantity);
    if (out->quantity <= most) {
        return true;
    }
    const char *cause = out->quantity > held   ? "There is not that much to move"
                        : out->quantity > fits ? "There is not enough space"
                                               : "You can't pay the lifting fee";
    return REFUSE(why, "%s. The most that would work is %" PRId64 ".", cause, most);
}

void warehouse_apply_transfer(world *game, player *captain, const command *wanted,
                              const quote *checked) {
    lot goods = holdings_take(game, captain, source_of(wanted), checked->quantity);
    holdings_add(game, captain, target_of(wanted), goods);
    player_earn(captain, ACCOUNT_LIFTING, -checked->fee);
}

bool warehouse_check_set_aside(const world *game, const player *captain, const command *wanted,
                               quote *out, reason *why) {
    (void)game;
    int64_t held = holdings_quantity(captain, wanted->move.good);
    out->quantity = wanted->move.quantity;
    return out->quantity <= held ||
           REFUSE(why, "That warehouse has only %" PRId64 " to set aside.", held);
}

void warehouse_apply_set_aside(world *game, player *captain, const command *wanted,
                               const quote *checked) {
    (void)game;
    holding *row = GOODS_FIND(captain->holdings, wanted->move.good);
    if (row) {
        row->set_aside = checked->quantity;
    }
}

bool warehouse_check_standing(const world *game, const player *captain, const command *wanted,
                              quote *out, reason *why) {
    (void)out;
    good_at good = wanted->standing.good;
    const char *port = game->content->places[good.place].name;
    if (!wanted->standing.sell) {
        return GOODS_FIND(captain->standing_orders, good) ||
               REFUSE(why, "%s has no standing order for %s.", port,
                      game->content->items[good.item].title);
    }
    return travel_has_seen(game, captain, good.place, why);
}

void warehouse_apply_standing(world *game, player *captain, const command *wanted,
                              const quote *checked) {
    (void)game, (void)checked;
    good_at good = wanted->standing.good;
    standing_order *row = GOODS_OBTAIN(captain->standing_orders, good);
    *row = (standing_order){good, wanted->standing.keep, wanted->standing.min_price};
    if (!wanted->standing.sell) {
        GOODS_REMOVE(captain->standing_orders, row);
    }
}

static int64_t surplus_of(const holding *stored, const standing_order *rule) {
    return stored ? stored->quantity - stored->set_aside - rule->keep : 0;
}

static void sell_surplus(world *game, player *captain, const standing_order *rule, int64_t spare) {
    int64_t kept = ladder_keeps(game->content, captain, rule->key);
    int64_t surplus =
        spare - MAX(kept - rule->keep, 0) - shelves_claim(game->content, captain, rule->key);
    if (surplus <= 0) {
        return;
    }
    market stall = market_now(game, rule->key);
    lot goods = holdings_lot(game, captain, rule->key);
    int64_t wanted = market_demand_above(&stall, rule->min_price,
                                         holdings_value_permille(game, rule->key.item, goods));
    if (wanted > 0) {
        lot sold = holdings_take(game, captain, rule->key, MIN(surplus, wanted));
        trade_sell_lot(game, captain, rule->key, &stall, sold);
    }
}

void warehouse_sell_surplus(world *game, player *captain) {
    // Most orders have nothing to sell. Both lists are sorted, so one walk passes those by.
    int held = 0;
    EACH(rule, captain->standing_orders) {
        int count = LENGTH(captain->holdings);
        while (held < count && goods_rank(&captain->holdings[held]) < goods_rank(rule)) {
            held++;
        }
        const holding *row = goods_row_if(captain->holdings, count, sizeof *row, rule->key, held);
        if (surplus_of(row, rule) > 0) {
            sell_surplus(game, captain, rule, surplus_of(row, rule));
        }
    }
}

bool warehouse_has_surplus(const player *captain) {
    return FIND(rule, captain->standing_orders,
                surplus_of(GOODS_FIND(captain->holdings, rule->key), rule) > 0);
}
