// The route finder, and profit and loss.
#include "protocol/messages/shared.h"
#include "world/fleet/collapse.h"
#include "world/trade/routes.h"

static route_row_list describe_routes(session *self, const route *found, int count) {
    const world *game = self->game;
    const player *captain = session_player(self);
    route_row_list rows = {0};
    EACH_OF(trade, found, count) {
        market seller = routes_known_market(game, captain, (good_at){trade->from, trade->item});
        market buyer = routes_known_market(game, captain, (good_at){trade->to, trade->item});
        *ADD_ROW(self->scratch, rows) = (route_row){
            .item = label_of(game->content, trade->item),
            .from = place_name(game->content, trade->from),
            .to = place_name(game->content, trade->to),
            .ask = market_ask(&seller),
            .bid = market_bid(&buyer),
            .quantity = trade->quantity,
            .seconds = trade->seconds,
            .cost = trade->cost,
            .collapse_percent = collapse_percent(trade->share),
            .profit = trade->profit,
            .profit_per_minute = trade->profit_per_minute,
        };
    }
    return rows;
}

static void answer_routes(session *self) {
    route found[ROUTES_KEPT];
    int count = routes_find(self->game, session_player(self), found);
    routes_info info = {.routes = describe_routes(self, found, count)};
    EMIT(self, routes_info, info);
}

static void answer_routes_by_good(session *self) {
    good_routes found[ROUTES_KEPT];
    int count = routes_find_by_good(self->game, session_player(self), found);
    routes_by_good info = {0};
    EACH_OF(good, found, count) {
        ADD_ROW(self->scratch, info.goods)->routes = describe_routes(self, good->best, good->count);
    }
    EMIT(self, routes_by_good, info);
}

static void add_accounts(const session *self, profit_info *info) {
    static const account_row lines[ACCOUNT_COUNT] = {
        [ACCOUNT_JARS] = {"jars", "Jars sold", "kitchen"},
        [ACCOUNT_KITCHEN_UPGRADES] = {"kitchen_upgrades", "Upgrades and tiers", "kitchen"},
        [ACCOUNT_PANTRY] = {"pantry", "Ingredients", "kitchen"},
        [ACCOUNT_SALES] = {"sales", "Goods sold", "trade"},
        [ACCOUNT_COST_OF_SALES] = {"cost_of_sales", "What they cost", "trade"},
        [ACCOUNT_LIFTING] = {"lifting", "Lifting fees", "trade"},
        [ACCOUNT_FUEL] = {"fuel", "Fuel", "trade"},
        [ACCOUNT_FACTORY_OUTPUT] = {"factory_output", "Goods made", "factories"},
        [ACCOUNT_FACTORY_INPUT] = {"factory_input", "Goods used", "factories"},
        [ACCOUNT_SCRAP] = {"scrap", "Scrap", "factories"},
        [ACCOUNT_BUILDING] = {"building", "Plots and parts", "factories"},
        [ACCOUNT_INTEREST] = {"interest", "Interest", "banks"},
        [ACCOUNT_BANK_LOSSES] = {"bank_losses", "Failures and wars", "banks"},
        [ACCOUNT_SHIPS] = {"ships", "Ships and equipment", "trade"},
        [ACCOUNT_UPKEEP] = {"upkeep", "Upkeep and repairs", "trade"},
        [ACCOUNT_PIRATES] = {"pirates", "Pirates", "trade"},
        [ACCOUNT_COLLAPSE] = {"collapse", "Collapsed in holds", "trade"},
        [ACCOUNT_CONTRACTS] = {"contracts", "Contracts", "trade"},
    };
    for (int i = 0; i < ACCOUNT_COUNT; i++) {
        account_row row = lines[i];
        row.amount = session_player(self)->accounts[i];
        *ADD_ROW(self->scratch, info->accounts) = row;
        int known = record_find_key(&info->profit_by_trade, row.trade);
        money *sum = known < 0 ? ADD_ENTRY(self->scratch, info->profit_by_trade, row.trade)
                               : &info->profit_by_trade.rows[known];
        *sum = money_add(*sum, row.amount);
        info->profit = money_add(info->profit, row.amount);
    }
}

static good_profit_row sum_totals(const content *data, const player *captain, item_id item) {
    good_profit_row sum = {label_of(data, item)};
    EACH(at, captain->totals) {
        if (at->key.item == item) {
            sum.bought += at->bought;
            sum.sold += at->sold;
            sum.made += at->made;
            sum.collapsed += at->collapsed;
            sum.spent = money_add(sum.spent, at->spent);
            sum.revenue = money_add(sum.revenue, at->revenue);
            sum.profit = money_add(sum.profit, at->profit);
        }
    }
    return sum;
}

static past_order_row describe_order(const content *data, const past_order *done) {
    return (past_order_row){
        .item = label_of(data, done->key.item),
        .location = place_name(data, done->key.place),
        .buy = done->buy,
        .hold_quantity = done->hold_quantity,
        .warehouse_quantity = done->warehouse_quantity,
        .total = done->total,
        .profit = done->profit,
        .status = "finalized",
        .originated = done->tick,
    };
}

static void answer_profit(session *self) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    profit_info info = {0};
    add_accounts(self, &info);
    for (item_id item = 0; item < data->item_count; item++) {
        good_profit_row sum = sum_totals(data, captain, item);
        if (sum.bought || sum.sold || sum.made || sum.collapsed) {
            *ADD_ROW(self->scratch, info.goods) = sum;
        }
    }
    for (int i = LENGTH(captain->past_orders) - 1; i >= 0; i--) {
        *ADD_ROW(self->scratch, info.orders) = describe_order(data, &captain->past_orders[i]);
    }
    EMIT(self, profit_info, info);
}

#define MESSAGE_LIST "protocol/messages/report.def"
#include "protocol/message_group.inc"
const message_group report_messages = {"Reports", messages, events};
