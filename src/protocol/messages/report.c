// The route finder, and profit and loss.
#include "protocol/messages/shared.h"
#include "world/trade/routes.h"

static bool answer_routes(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const world *game = self->game;
    const player *captain = session_player(self);
    route found[ROUTES_KEPT];
    int count = routes_find(game, captain, found);
    json_t *routes = wire_put_list(session_emit(self, "routes.info"), "routes");
    for (const route *trade = found; trade < found + count; trade++) {
        market seller = routes_known_market(game, captain, (good_at){trade->from, trade->item});
        market buyer = routes_known_market(game, captain, (good_at){trade->to, trade->item});
        json_t *row = wire_append_object(routes);
        describe_item(game->content, trade->item, row);
        wire_put_text(row, "from", place_name(game->content, trade->from));
        wire_put_text(row, "to", place_name(game->content, trade->to));
        wire_put_money(row, "ask", market_ask(&seller));
        wire_put_money(row, "bid", market_bid(&buyer));
        wire_put_int(row, "quantity", trade->quantity);
        wire_put_int(row, "seconds", trade->seconds);
        wire_put_money(row, "cost", trade->cost);
        wire_put_money(row, "profit", trade->profit);
        wire_put_money(row, "profit_per_minute", trade->profit_per_minute);
    }
    return true;
}

static void describe_accounts(const player *captain, json_t *event) {
    static const struct {
        const char *name, *title, *trade;
    } lines[ACCOUNT_COUNT] = {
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
    };
    json_t *accounts = wire_put_list(event, "accounts");
    json_t *by_trade = wire_put_object(event, "profit_by_trade");
    money profit = 0;
    for (int i = 0; i < ACCOUNT_COUNT; i++) {
        money amount = captain->accounts[i];
        json_t *row = wire_append_object(accounts);
        wire_put_text(row, "name", lines[i].name);
        wire_put_text(row, "title", lines[i].title);
        wire_put_text(row, "trade", lines[i].trade);
        wire_put_money(row, "amount", amount);
        wire_put_money(by_trade, lines[i].trade,
                       money_add(wire_money(by_trade, lines[i].trade), amount));
        profit = money_add(profit, amount);
    }
    wire_put_money(event, "profit", profit);
}

static void describe_totals(const content *data, const player *captain, item_id item,
                            json_t *goods) {
    good_totals sum = {0};
    for (const good_totals *at = captain->totals; at < captain->totals + LENGTH(captain->totals);
         at++) {
        if (at->key.item == item) {
            sum.bought += at->bought;
            sum.sold += at->sold;
            sum.made += at->made;
            sum.spent = money_add(sum.spent, at->spent);
            sum.revenue = money_add(sum.revenue, at->revenue);
            sum.profit = money_add(sum.profit, at->profit);
        }
    }
    if (sum.bought || sum.sold || sum.made) {
        json_t *row = wire_append_object(goods);
        describe_item(data, item, row);
        wire_put_int(row, "bought", sum.bought);
        wire_put_int(row, "made", sum.made);
        wire_put_int(row, "sold", sum.sold);
        wire_put_money(row, "spent", sum.spent);
        wire_put_money(row, "revenue", sum.revenue);
        wire_put_money(row, "profit", sum.profit);
    }
}

static void describe_order(const content *data, const past_order *done, json_t *row) {
    describe_item(data, done->key.item, row);
    wire_put_text(row, "location", place_name(data, done->key.place));
    wire_put_bool(row, "buy", done->buy);
    wire_put_int(row, "hold_quantity", done->hold_quantity);
    wire_put_int(row, "warehouse_quantity", done->warehouse_quantity);
    wire_put_money(row, "total", done->total);
    wire_put_money(row, "profit", done->profit);
    wire_put_text(row, "status", "finalized");
    wire_put_int(row, "originated", done->tick);
}

static bool answer_profit(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    const player *captain = session_player(self);
    json_t *event = session_emit(self, "profit.info");
    describe_accounts(captain, event);
    json_t *goods = wire_put_list(event, "goods");
    for (item_id item = 0; item < data->item_count && captain->totals; item++) {
        describe_totals(data, captain, item, goods);
    }
    json_t *orders = wire_put_list(event, "orders");
    for (int i = LENGTH(captain->past_orders) - 1; i >= 0; i--) {
        describe_order(data, &captain->past_orders[i], wire_append_object(orders));
    }
    return true;
}

static const message_def messages[] = {
    {"query.routes.info",
     "Ranks trades between the ports that you have seen, with as much as your cash and an empty "
     "hold allow.",
     "`routes.info`", .respond = answer_routes},
    {"query.profit.info", "Asks for profit and loss since the career began.", "`profit.info`",
     .respond = answer_profit},
    {0},
};

static const event_def events[] = {
    {"routes.info", "The best 20 trades.",
     CARRIES({"routes", "each with `commodity`, `from`, `to`, `ask`, `bid`, `quantity`, `cost`, "
                        "`profit` and `profit_per_minute`, after fuel and fees, and `seconds`, "
                        "which includes getting to `from`"})},
    {"profit.info",
     "Profit and loss. A factory is credited with the local price of what it makes, and trade with "
     "the margin on top.",
     CARRIES(
         {"accounts", "each with `name`, `title`, `trade` and `amount`"},
         {"profit_by_trade", "`kitchen`, `trade`, `factories` and `banks`"}, {"profit"},
         {"goods", "totals: `commodity`, `bought`, `made`, `sold`, `spent`, `revenue`, `profit`"},
         {"orders", "the last 50, newest first, each also with `total`, `profit`, `status` and "
                    "the tick when it `originated`"})},
    {0},
};

const message_group report_messages = {"Reports", messages, events};
