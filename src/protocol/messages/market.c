// Markets: prices, orders and the news.
#include "protocol/messages/shared.h"
#include "world/kitchen/ladder.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

enum { HISTORY_STEPS = 80 };

// What the port charges for a good that it sells, and otherwise what it pays.
static money headline_price(const market *stall) {
    return stall->listed->on_sale ? market_ask(stall) : market_bid(stall);
}

void market_publish_price(session *self, good_at good) {
    market stall = market_now(self->game, good);
    json_t *event = session_publish(self, "market.{location}.update", good.place);
    wire_put_text(event, "commodity", self->game->content->items[good.item].name);
    wire_put_money(event, "price", headline_price(&stall));
}

// A story moves many prices. It is told by the one that matters most at that port.
static item_id story_subject(const world *game, place_id place, news_id news) {
    item_id subject = NO_ID;
    for (item_id item = 0; item < game->content->item_count; item++) {
        const listing *listed = listing_of(game, (good_at){place, item});
        if (price_story_affects(game->content, news, item)) {
            if (listed->on_sale || listed->wanted) {
                return item;
            }
            subject = subject == NO_ID ? item : subject;
        }
    }
    return subject;
}

static void describe_story(const world *game, place_id place, story told, json_t *row) {
    const content *data = game->content;
    const news_def *news = &data->news[told.news];
    good_at subject = {place, story_subject(game, place, told.news)};
    wire_put_text(row, "location", data->places[place].name);
    wire_put_text(row, "msg", news->msg);
    wire_put_int(row, "began", told.began);
    wire_put_int(row, "ends", told.ends);
    if (subject.item != NO_ID) {
        market stall = market_rested(game, subject, told.began);
        wire_put_text(row, "commodity", data->items[subject.item].name);
        wire_put_money(row, "price", headline_price(&stall));
    }
    json_t *affects = wire_put_list(row, "affects");
    for (const news_effect *effect = news->effects; effect < news->effects + news->effect_count;
         effect++) {
        json_t *entry = wire_append_object(affects);
        wire_put_text(entry, "goods",
                      effect->goods.item != NO_ID ? data->items[effect->goods.item].title
                                                  : data->categories[effect->goods.category].name);
        wire_put_text(entry, "adjustment_type", effect->percent ? "percent" : "offset");
        wire_put_int(entry, "adjustment", effect->adjustment);
    }
}

void market_publish_story(session *self, place_id place, story current) {
    describe_story(self->game, place, current, session_publish(self, "market.event", NO_ID));
}

static bool answer_news(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    json_t *stories = wire_put_list(session_emit(self, "news.info"), "stories");
    bank_list_rumors(self, stories);
    for (place_id place = 0; place < self->game->content->place_count; place++) {
        story current = price_story(self->game, place, self->game->tick);
        if (current.news != NO_ID) {
            describe_story(self->game, place, current, wire_append_object(stories));
        }
    }
    return true;
}

static void describe_limits(const session *self, good_at good, json_t *row) {
    const player *captain = session_player(self);
    order buying = {good, true, .limit = -1};
    order selling = {good, false, .limit = -1};
    json_t *most = wire_put_object(row, "most");
    wire_put_int(most, "buy_hold", trade_most(self->game, captain, buying, true));
    wire_put_int(most, "buy_warehouse", trade_most(self->game, captain, buying, false));
    wire_put_int(most, "sell_hold", trade_most(self->game, captain, selling, true));
    wire_put_int(most, "sell_warehouse", trade_most(self->game, captain, selling, false));
}

static void describe_good(const session *self, good_at good, const market *stall, json_t *row) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const item_def *item = &game->content->items[good.item];
    market normal = market_normal(game, good);
    describe_item(game->content, good.item, row);
    wire_put_text(row, "category", game->content->categories[item->category].name);
    wire_put_int(row, "space", item->space);
    bool offered = trade_is_offered(game, captain, good);
    wire_put_int(row, "tier", item->tier);
    describe_lock(self, item->tier, row);
    wire_put(row, "ask", offered ? wire_from_money(market_ask(stall)) : json_null());
    wire_put_money(row, "bid", market_bid(stall));
    wire_put_money(row, "normal", headline_price(&normal));
    wire_put_int(row, "stock", offered ? market_stock(stall) : 0);
    wire_put_int(row, "demand", market_demand(stall));
    wire_put_bool(row, "wanted", stall->listed->wanted);
    wire_put_bool(row, "own_make", trade_has_made(captain, good.item));

    lot aboard = holdings_lot(game, captain, (good_at){IN_HOLD, good.item});
    lot stored = holdings_lot(game, captain, good);
    int64_t held = aboard.quantity + stored.quantity;
    wire_put_int(row, "hold", aboard.quantity);
    wire_put_int(row, "warehouse", stored.quantity);
    if (held) {
        wire_put_money(row, "price_paid", (aboard.cost + stored.cost + held / 2) / held);
    }
    place_id buyer = routes_best_buyer(game, captain, good.item, good.place);
    if (buyer != NO_ID) {
        market there = routes_known_market(game, captain, (good_at){buyer, good.item});
        wire_put_text(row, "best_buyer", game->content->places[buyer].name);
        wire_put_money(row, "best_bid", market_bid(&there));
    }
    if (held || offered) {
        describe_limits(self, good, row);
    }
}

static bool answer_market(session *self, const request *asked, reason *why) {
    static const char *const sources[] = {"live", "visit", "almanac"};
    (void)why;
    const world *game = self->game;
    const player *captain = session_player(self);
    int64_t seen = travel_last_seen(game, captain, asked->place);
    story told = seen < 0 ? (story){NO_ID} : price_story(game, asked->place, seen);

    json_t *event = session_emit_at(self, "market.{location}.info", asked->place);
    json_t *prices = wire_put_object(event, "prices");
    wire_put_text(event, "source", sources[routes_knowledge(game, captain, asked->place)]);
    wire_put(event, "seen", seen < 0 ? json_null() : json_integer(seen));
    wire_put_text(event, "news", told.news == NO_ID ? NULL : game->content->news[told.news].msg);
    json_t *goods = wire_put_list(event, "goods");
    for (item_id item = 0; item < game->content->item_count; item++) {
        good_at good = {asked->place, item};
        market stall = routes_known_market(game, captain, good);
        bool open = ladder_is_open(captain, game->content->items[item].tier);
        if (!open && !stall.listed->on_sale) {
            continue;
        }
        if (open && stall.listed->on_sale) {
            wire_put_money(prices, game->content->items[item].name, market_ask(&stall));
        }
        json_t *row = wire_append_object(goods);
        describe_good(self, good, &stall, row);
        wire_put_bool(row, "in_news", price_story_affects(game->content, told.news, item));
    }
    return true;
}

static bool answer_history(session *self, const request *asked, reason *why) {
    const world *game = self->game;
    if (!travel_has_seen(game, session_player(self), asked->place, why)) {
        return false;
    }
    int64_t seen = travel_last_seen(game, session_player(self), asked->place);
    good_at good = {asked->place, asked->item};
    market normal = market_normal(game, good);
    json_t *event = session_emit_at(self, "market.{location}.history", asked->place);
    wire_put_text(event, "commodity", game->content->items[good.item].name);
    wire_put_money(event, "normal", headline_price(&normal));
    wire_put_int(event, "step_seconds", game->content->market.step_seconds);
    wire_put_int(event, "seen", seen);
    json_t *prices = wire_put_list(event, "prices");
    for (int64_t back = HISTORY_STEPS - 1; back >= 0; back--) {
        market stall = market_rested(game, good, seen - back * price_step_ticks(game->content));
        json_array_append_new(prices, wire_from_money(headline_price(&stall)));
    }
    return true;
}

static money paid_for(const session *self, good_at store, int64_t quantity) {
    return lot_part(holdings_lot(self->game, session_player(self), store), quantity).cost;
}

static bool answer_draft(session *self, const request *asked, reason *why) {
    (void)why;
    command wanted = asked->command;
    wanted.kind = COMMAND_ORDER;
    quote terms;
    reason refusal;
    bool works = command_check(self->game, &wanted, &terms, &refusal);
    json_t *event = session_emit(self, "user.order_draft");
    wire_put_text(event, "status", works ? "presale" : "rejected");
    wire_put_money(event, "total", wanted.order.buy ? terms.cost : -terms.cost);
    wire_put_money(event, "lifting_fee", terms.fee);
    wire_put(event, "profit", json_null());
    if (works && !wanted.order.buy) {
        const order *deal = &wanted.order;
        money paid = paid_for(self, (good_at){IN_HOLD, deal->good.item}, deal->hold_quantity) +
                     paid_for(self, deal->good, deal->warehouse_quantity);
        wire_put_money(event, "profit", -terms.cost - paid);
    }
    wire_put_text(event, "msg", works ? NULL : refusal.text);
    return true;
}

static void tell_order(session *self, const request *asked, const quote *done) {
    const order *deal = &asked->command.order;
    const player *captain = session_player(self);
    const past_order *record = &arrlast(captain->past_orders);
    json_t *event =
        session_emit_at(self, deal->buy ? "market.{location}.purchased" : "market.{location}.sold",
                        deal->good.place);
    wire_put_text(event, "commodity", self->game->content->items[deal->good.item].name);
    wire_put_int(event, "quantity", done->quantity);
    wire_put_text(event, "title", self->game->content->items[deal->good.item].title);
    wire_put_money(event, "total", record->total);
    wire_put_money(event, deal->buy ? "lifting_fee" : "profit",
                   deal->buy ? done->fee : record->profit);
    if (!deal->buy) {
        wire_put_bool(event, "own_make", trade_has_made(captain, deal->good.item));
    }
    if (deal->hold_quantity) {
        ship_tell_cargo(self, deal->good.item);
    }
    if (deal->warehouse_quantity) {
        warehouse_tell_stock(self, deal->good);
    }
    market_publish_price(self, deal->good);
}

// Any number gets through to the rules, whose refusal says what would work instead.
#define ORDER_QUANTITY(name, about)                                 \
    {                                                               \
#name, about, FIELD_INTEGER, INTO(command.order.name),      \
            .optional = true, .min = -INT64_C(1000000000000000000), \
            .max = INT64_C(1000000000000000000)                     \
    }

static const field_def order_fields[] = {
    {"order", "", FIELD_OBJECT,
     FIELDS(LOCATION_FIELD(command.order.good.place), COMMODITY_FIELD(command.order.good.item),
            {"buy", "false to sell", FIELD_BOOL, INTO(command.order.buy)},
            ORDER_QUANTITY(hold_quantity, "into or out of the hold"),
            ORDER_QUANTITY(warehouse_quantity, "into or out of the local warehouse"),
            {"price", "a limit on the average price of a unit, lifting aside", FIELD_MONEY,
             INTO(command.order.limit), .optional = true, .absent = -1})},
    {0},
};

static const message_def messages[] = {
    {"action.user.order", "Buys or sells where the ship is docked: all of the order, or none.",
     "`market.{location}.purchased` or `.sold`", order_fields, .failure = "user.order_failure",
     .command = COMMAND_ORDER, .tell = tell_order},
    {"query.user.order", "Drafts an order without placing it.", "`user.order_draft`", order_fields,
     .respond = answer_draft},
    {"query.market.{location}.info",
     "Asks about a market: live where the ship is docked, else as you last saw it, else at its "
     "normal prices.",
     "`market.{location}.info`", .respond = answer_market},
    {"query.market.{location}.history", "Asks for a price up to when you last saw the port.",
     "`market.{location}.history`", FIELDS(COMMODITY_FIELD(item)), .respond = answer_history},
    {"query.news.info", "Asks for the stories that are moving prices now.", "`news.info`",
     .respond = answer_news},
    {0},
};

static const event_def events[] = {
    {"market.{location}.info", "A market.",
     CARRIES(
         {"prices", "the price of one unit, by commodity, for those on sale"},
         {"source", "`live`, `visit` or `almanac`"}, {"seen", "the tick of these prices"},
         {"news", "the story there, or null"},
         {"goods",
          "every good that your tier has opened or that is sold here, with `commodity`, `title`, "
          "`category`, `space`, `tier`, `locked` (what opens it, or null), `ask` (null if "
          "not on sale), `bid`, `normal`, `stock`, `demand`, `wanted`, `own_make`, `in_news`, your "
          "`hold`, `warehouse` and `price_paid`, the `best_buyer` that you have seen "
          "and its `best_bid`, and the `most` that would work (`buy_hold`, "
          "`buy_warehouse`, `sell_hold`, `sell_warehouse`)"})},
    {"market.{location}.history", "Past prices, leaving out the effect of trades.",
     CARRIES({"commodity"}, {"normal"}, {"step_seconds"}, {"seen", "the tick of the last"},
             {"prices", "oldest first"})},
    {"market.{location}.purchased", "A purchase was finalised.",
     CARRIES({"commodity"}, {"quantity"}, {"title"}, {"total", "the fee included"},
             {"lifting_fee"})},
    {"market.{location}.sold", "A sale was finalised.",
     CARRIES({"commodity"}, {"quantity"}, {"title"}, {"total"},
             {"profit", "over what the goods cost, or were worth when made"},
             {"own_make", "whether your factories make it"})},
    {"market.{location}.update", "The price of a good where the ship is docked has moved.",
     CARRIES({"commodity"}, {"price", "what the port asks, or pays if it doesn't sell the good"})},
    {"market.event", "A story has broken at some port.",
     CARRIES({"location"}, {"commodity", "one of the goods that it moves"},
             {"price", "of that good as the story broke"}, {"msg"}, {"began", "a tick"},
             {"ends", "a tick"},
             {"affects", "each with `goods`, `adjustment_type` and `adjustment`"})},
    {"news.info", "The news.",
     CARRIES({"stories", "each as in `market.event`, or in `bank.rumor`"})},
    {"user.order_draft", "What an order would come to.",
     CARRIES({"status", "`presale`, or `rejected`"}, {"total"}, {"lifting_fee"},
             {"profit", "of a sale that would work; else null"},
             {"msg", "why it would be rejected"})},
    {"user.order_failure", "An order was rejected.", CARRIES({"msg"})},
    {0},
};

const message_group market_messages = {"Markets", messages, events};
