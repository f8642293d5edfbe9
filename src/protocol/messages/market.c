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
    PUBLISH(self, market_update,
            {.location = place_name(self->game->content, good.place),
             .commodity = item_name(self->game->content, good.item),
             .price = headline_price(&stall)});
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

static market_event describe_story(const session *self, place_id place, story told) {
    const content *data = self->game->content;
    const news_def *news = &data->news[told.news];
    good_at subject = {place, story_subject(self->game, place, told.news)};
    story_effects effects = {item_name(data, subject.item), .has_price = subject.item != NO_ID};
    if (effects.has_price) {
        market stall = market_rested(self->game, subject, told.began);
        effects.price = headline_price(&stall);
    }
    EACH_OF(effect, news->effects, news->effect_count) {
        *ADD_ROW(self->scratch, effects.affects) = (adjustment_row){
            .goods = effect->goods.item != NO_ID ? data->items[effect->goods.item].title
                                                 : data->categories[effect->goods.category].name,
            .adjustment_type = effect->percent ? "percent" : "offset",
            .adjustment = effect->adjustment,
        };
    }
    return (market_event){.news = {place_name(data, place), news->msg, told.began, told.ends},
                          .effects = effects};
}

void market_publish_changes(session *self, int64_t since) {
    const content *data = self->game->content;
    int64_t step = price_step_ticks(data);
    if (since / step == self->game->tick / step) {
        return;
    }
    for (place_id place = 0; place < data->place_count; place++) {
        story current = price_story(self->game, place, self->game->tick);
        if (current.news != NO_ID && current.began > since) {
            PUBLISH(self, market_event, describe_story(self, place, current));
        }
    }
    const voyage *trip = &session_player(self)->ship;
    for (item_id item = 0; item < data->item_count && trip->destination == NO_ID; item++) {
        if (trade_is_offered(self->game, session_player(self), (good_at){trip->port, item})) {
            market_publish_price(self, (good_at){trip->port, item});
        }
    }
}

static void answer_news(session *self) {
    story_row_list stories = bank_rumors(self);
    for (place_id place = 0; place < self->game->content->place_count; place++) {
        story current = price_story(self->game, place, self->game->tick);
        if (current.news != NO_ID) {
            market_event told = describe_story(self, place, current);
            *ADD_ROW(self->scratch, stories) =
                (story_row){.news = told.news, .effects = told.effects, .has_effects = true};
        }
    }
    EMIT(self, news_info, {.stories = stories});
}

static order_limits describe_limits(const world *game, const player *captain, good_at good) {
    order buying = {good, true, .limit = -1};
    order selling = {good, false, .limit = -1};
    return (order_limits){
        .buy_hold = trade_most(game, captain, buying, true),
        .buy_warehouse = trade_most(game, captain, buying, false),
        .sell_hold = trade_most(game, captain, selling, true),
        .sell_warehouse = trade_most(game, captain, selling, false),
    };
}

static market_row describe_good(const session *self, good_at good, const market *stall,
                                news_id news) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const item_def *item = &game->content->items[good.item];
    market normal = market_normal(game, good);
    bool offered = trade_is_offered(game, captain, good);
    lot aboard = holdings_lot(game, captain, (good_at){IN_HOLD, good.item});
    lot stored = holdings_lot(game, captain, good);
    int64_t held = aboard.quantity + stored.quantity;
    place_id buyer = routes_best_buyer(game, captain, good.item, good.place);
    market_row row = {
        .item = label_of(game->content, good.item),
        .category = game->content->categories[item->category].name,
        .hold_seconds = item->hold_seconds,
        .space = item->space,
        .tier = item->tier,
        .locked = lock_words(self, ladder_lock_on_good(game->content, captain, good.item)),
        .ask = offered ? market_ask(stall) : 0,
        .has_ask = offered,
        .bid = market_bid(stall),
        .normal = headline_price(&normal),
        .stock = offered ? market_stock(stall) : 0,
        .demand = market_demand(stall),
        .wanted = stall->listed->wanted,
        .own_make = trade_has_made(captain, good.item),
        .hold = aboard.quantity,
        .warehouse = stored.quantity,
        .price_paid = held ? (aboard.cost + stored.cost + held / 2) / held : 0,
        .has_price_paid = held != 0,
        .best_buyer = place_name(game->content, buyer),
        .has_best_bid = buyer != NO_ID,
        .has_most = held || offered,
        .in_news = price_story_affects(game->content, news, good.item),
    };
    if (row.has_best_bid) {
        market there = routes_known_market(game, captain, (good_at){buyer, good.item});
        row.best_bid = market_bid(&there);
    }
    if (row.has_most) {
        row.most = describe_limits(game, captain, good);
    }
    return row;
}

static void answer_market(session *self, const request *asked) {
    static const char *const sources[] = {"live", "visit", "almanac"};
    const world *game = self->game;
    const player *captain = session_player(self);
    int64_t seen = travel_last_seen(game, captain, asked->place);
    story told = seen < 0 ? (story){NO_ID} : price_story(game, asked->place, seen);

    market_info info = {
        .location = place_name(game->content, asked->place),
        .source = sources[routes_knowledge(game, captain, asked->place)],
        .seen = seen,
        .has_seen = seen >= 0,
        .news = told.news == NO_ID ? NULL : game->content->news[told.news].msg,
    };
    for (item_id item = 0; item < game->content->item_count; item++) {
        good_at good = {asked->place, item};
        market stall = routes_known_market(game, captain, good);
        bool open = ladder_good_is_open(game->content, captain, item);
        if (open && stall.listed->on_sale) {
            *ADD_ENTRY(self->scratch, info.prices, item_name(game->content, item)) =
                market_ask(&stall);
        }
        if (open || stall.listed->on_sale) {
            *ADD_ROW(self->scratch, info.goods) = describe_good(self, good, &stall, told.news);
        }
    }
    EMIT(self, market_info, info);
}

static bool answer_history(session *self, const request *asked, reason *why) {
    const world *game = self->game;
    if (!travel_has_seen(game, session_player(self), asked->place, why)) {
        return false;
    }
    int64_t seen = travel_last_seen(game, session_player(self), asked->place);
    good_at good = {asked->place, asked->item};
    market normal = market_normal(game, good);
    market_history history = {
        .location = place_name(game->content, good.place),
        .commodity = item_name(game->content, good.item),
        .normal = headline_price(&normal),
        .step_seconds = game->content->market.step_seconds,
        .seen = seen,
    };
    for (int64_t back = HISTORY_STEPS - 1; back >= 0; back--) {
        market stall = market_rested(game, good, seen - back * price_step_ticks(game->content));
        *ADD_ROW(self->scratch, history.prices) = headline_price(&stall);
    }
    EMIT(self, market_history, history);
    return true;
}

static money paid_for(const session *self, good_at store, int64_t quantity) {
    return lot_part(holdings_lot(self->game, session_player(self), store), quantity).cost;
}

static void answer_draft(session *self, const request *asked) {
    command wanted = asked->command;
    wanted.kind = COMMAND_ORDER;
    quote terms;
    reason refusal;
    bool works = command_check(self->game, &wanted, &terms, &refusal);
    const order *deal = &wanted.order;
    user_order_draft draft = {
        .status = works ? "presale" : "rejected",
        .total = deal->buy ? terms.cost : -terms.cost,
        .lifting_fee = terms.fee,
        .has_profit = works && !deal->buy,
        .msg = works ? NULL : refusal.text,
    };
    if (draft.has_profit) {
        draft.profit = draft.total - paid_for(self, deal->good, deal->warehouse_quantity) -
                       paid_for(self, (good_at){IN_HOLD, deal->good.item}, deal->hold_quantity);
    }
    EMIT(self, user_order_draft, draft);
}

static void tell_order(session *self, const request *asked) {
    const order *deal = &asked->command.order;
    const player *captain = session_player(self);
    const past_order *record = &arrlast(captain->past_orders);
    const char *location = place_name(self->game->content, deal->good.place);
    const item_def *item = &self->game->content->items[deal->good.item];
    if (deal->buy) {
        EMIT(self, market_purchased,
             {.location = location,
              .commodity = item->name,
              .quantity = asked->done.quantity,
              .title = item->title,
              .total = record->total,
              .lifting_fee = asked->done.fee});
    } else {
        EMIT(self, market_sold,
             {.location = location,
              .commodity = item->name,
              .quantity = asked->done.quantity,
              .title = item->title,
              .total = record->total,
              .profit = record->profit,
              .own_make = trade_has_made(captain, deal->good.item)});
    }
    if (deal->hold_quantity) {
        ship_tell_cargo(self, deal->good.item);
    }
    if (deal->warehouse_quantity) {
        warehouse_tell_stock(self, deal->good);
    }
    market_publish_price(self, deal->good);
}

#define MESSAGE_LIST "protocol/messages/market.def"
#include "protocol/message_group.inc"
const message_group market_messages = {"Markets", messages, events};
