#include "world/wealth.h"

#include "world/bank/bank.h"
#include "world/fleet/port.h"
#include "world/fleet/shipyard.h"
#include "world/kitchen/kitchen.h"
#include "world/trade/holdings.h"
#include "world/trade/market.h"

// At the normal price of the port where it lies, so that news and other players don't move it.
// What is beyond that port's demand counts as scrap, or a hoard would be worth more than any sale.
static money goods_worth(const world *game, good_at good, lot goods) {
    const content *data = game->content;
    market stall = market_normal(game, good);
    int64_t sold = MIN(goods.quantity, market_demand(&stall));
    money rest = money_multiply(goods.quantity - sold, data->items[good.item].mean_price);
    return money_add(market_revenue(&stall, sold, holdings_value_permille(game, good.item, goods)),
                     money_scale_down(rest, data->market.scrap_permille, 1000));
}

static money stock_worth(const world *game, const player *captain) {
    money worth = kitchen_stock_value(game->content, &captain->kitchen);
    for (int i = 0; i < LENGTH(captain->holdings); i++) {
        good_at store = captain->holdings[i].key;
        good_at good = {store.place == IN_HOLD ? captain->ship.port : store.place, store.item};
        worth = money_add(worth, goods_worth(game, good, holdings_lot(game, captain, store)));
    }
    return worth;
}

static money fleet_worth(const world *game, const fleet *group) {
    money worth = 0;
    for (int i = 0; i < LENGTH(group->ships); i++) {
        worth = money_add(worth, shipyard_resale(game, &group->ships[i]));
    }
    EACH(row, group->cargo) {
        worth = money_add(worth, goods_worth(game, (good_at){group->voyage.port, row->item},
                                             (lot){row->quantity, row->cost, row->bought_at}));
    }
    return worth;
}

// The lease counts as a part does: at the share that taking one down returns.
static money plot_worth(const content *data, const plot *leased) {
    money cost =
        data->places[leased->place].plots[leased->number - 1].price + floor_paid(leased->floor);
    return money_scale_down(cost, data->factory.refund_percent, 100);
}

money wealth_of(const world *game, const player *captain) {
    const content *data = game->content;
    money worth = money_add(captain->cash, stock_worth(game, captain));
    worth = money_add(worth, bank_total_deposits(game, captain) - bank_total_loans(game, captain));
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        worth = money_add(worth, fleet_worth(game, &captain->fleets[i]));
    }
    for (int i = 0; i < LENGTH(captain->plots); i++) {
        worth = money_add(worth, plot_worth(data, &captain->plots[i]));
    }
    for (int i = 0; i < LENGTH(captain->annexes); i++) {
        worth =
            money_add(worth, captain->annexes[i].count * port_resale(data, EQUIPMENT_WAREHOUSE));
    }
    return worth;
}

money wealth_earned(const player *captain, trade_kind trade) {
    const money *line = captain->accounts;
    switch (trade) {
    case TRADE_KITCHEN:
        return money_add(line[ACCOUNT_JARS], line[ACCOUNT_PANTRY]);
    case TRADE_SHIPPING:
        return money_add(line[ACCOUNT_SALES], line[ACCOUNT_COST_OF_SALES] + line[ACCOUNT_LIFTING] +
                                                  line[ACCOUNT_FUEL] + line[ACCOUNT_UPKEEP] +
                                                  line[ACCOUNT_PIRATES] + line[ACCOUNT_COLLAPSE] +
                                                  line[ACCOUNT_CONTRACTS]);
    default:
        return money_add(line[ACCOUNT_FACTORY_OUTPUT],
                         line[ACCOUNT_FACTORY_INPUT] + line[ACCOUNT_SCRAP]);
    }
}

money wealth_invested(const player *captain, trade_kind trade) {
    static const account_kind lines[] = {ACCOUNT_KITCHEN_UPGRADES, ACCOUNT_SHIPS, ACCOUNT_BUILDING};
    return -captain->accounts[lines[trade]];
}

money wealth_earned_on(const player *captain, int32_t tier, trade_kind trade) {
    money by_its_end = tier < LENGTH(captain->rungs) ? captain->rungs[tier].earned[trade]
                                                     : wealth_earned(captain, trade);
    return money_add(by_its_end, -captain->rungs[tier - 1].earned[trade]);
}
