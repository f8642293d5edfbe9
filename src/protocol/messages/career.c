// The career as a whole: the ladder, deliveries, income by trade and the ending.
#include "protocol/messages/shared.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/wealth.h"

static const char *const trade_names[TRADE_COUNT] = {"kitchen", "trade", "factories"};

static void describe_trades(const player *captain, json_t *object,
                            money (*figure)(const player *captain, trade_kind trade)) {
    for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
        wire_put_money(object, trade_names[trade], figure(captain, trade));
    }
}

static void describe_history(const content *data, const player *captain, json_t *history) {
    for (int32_t tier = 1; tier <= ladder_tier(captain); tier++) {
        json_t *row = wire_append_object(history);
        wire_put_int(row, "tier", tier);
        wire_put_text(row, "name", data->tiers[tier - 1].name);
        wire_put_int(row, "tick", ladder_bought_at(captain, tier));
        json_t *income = wire_put_object(row, "income");
        for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
            wire_put_money(income, trade_names[trade], wealth_earned_on(captain, tier, trade));
        }
    }
}

static json_t *append_owed(const content *data, item_count owed, json_t *list) {
    json_t *row = wire_append_object(list);
    describe_item(data, owed.item, row);
    wire_put_int(row, "needed", owed.count);
    return row;
}

static json_t *describe_next(const session *self) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const tier_def *next = ladder_next(game->content, captain);
    if (!next) {
        return json_null();
    }
    reason why;
    bool can_buy =
        command_check(game, &(command){COMMAND_BUY_TIER, self->player}, &(quote){0}, &why);
    json_t *object = json_object();
    wire_put_int(object, "tier", ladder_tier(captain) + 1);
    wire_put_text(object, "name", next->name);
    wire_put_money(object, "price", next->price);
    wire_put_money(object, "funds", kitchen_funds(game, captain));
    wire_put_bool(object, "can_buy", can_buy);
    wire_put_text(object, "msg", can_buy ? NULL : why.text);
    json_t *list = wire_put_list(object, "delivery");
    for (int i = 0; i < next->delivery_count; i++) {
        delivery_progress progress = ladder_progress(game, captain, next->delivery[i]);
        json_t *row = append_owed(game->content, next->delivery[i], list);
        wire_put_int(row, "delivered", progress.delivered);
        wire_put_int(row, "at_hand", progress.at_hand);
        describe_sellers(game, next->delivery[i].item, row);
    }
    return object;
}

static void describe_figures(const player *captain, json_t *figures) {
    int64_t sold = 0, made = 0, ships = 0, levels = 0;
    for (int i = 0; i < LENGTH(captain->totals); i++) {
        sold += captain->totals[i].sold;
        made += captain->totals[i].made;
    }
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        ships += LENGTH(captain->fleets[i].ships);
    }
    for (int i = 0; i < LENGTH(captain->discoveries); i++) {
        levels += captain->discoveries[i].level;
    }
    wire_put_money(figures, "jars", captain->kitchen.jars_made);
    wire_put_int(figures, "clicks", captain->kitchen.clicks);
    wire_put_int(figures, "goods_sold", sold);
    wire_put_int(figures, "goods_made", made);
    wire_put_int(figures, "flights", captain->voyages);
    wire_put_int(figures, "ships", ships);
    wire_put_int(figures, "plots", LENGTH(captain->plots));
    wire_put_int(figures, "fights_won", captain->fights.won);
    wire_put_int(figures, "research", levels);
}

static bool answer_career(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    const player *captain = session_player(self);
    int64_t finished = ladder_bought_at(captain, data->tier_count);
    json_t *event = session_emit(self, "career.info");
    wire_put_int(event, "tier", ladder_tier(captain));
    wire_put_int(event, "tiers", data->tier_count);
    wire_put_text(event, "name", data->tiers[captain->kitchen.tier].name);
    wire_put(event, "finished", finished < 0 ? json_null() : json_integer(finished));
    wire_put_money(event, "wealth", wealth_of(self->game, captain));
    describe_trades(captain, wire_put_object(event, "income"), wealth_earned);
    describe_trades(captain, wire_put_object(event, "invested"), wealth_invested);
    describe_history(data, captain, wire_put_list(event, "history"));
    wire_put(event, "next", describe_next(self));
    describe_figures(captain, wire_put_object(event, "figures"));
    return true;
}

static void list_if(json_t *list, bool belongs, const char *title) {
    if (belongs) {
        json_array_append_new(list, json_string(title));
    }
}

static void describe_openings(const content *data, int32_t tier, json_t *row) {
    json_t *goods = wire_put_list(row, "goods");
    json_t *made = wire_put_list(row, "products");
    for (item_id id = 0; id < data->item_count; id++) {
        list_if(content_recipe_for(data, id) == NO_ID ? goods : made, data->items[id].tier == tier,
                data->items[id].title);
    }
    json_t *machines = wire_put_list(row, "machines");
    for (machine_id id = 0; id < data->machine_count; id++) {
        list_if(machines, data->machines[id].tier == tier, data->machines[id].title);
    }
    json_t *ships = wire_put_list(row, "ships");
    for (ship_type_id id = 0; id < data->ship_type_count; id++) {
        list_if(ships, data->ship_types[id].tier == tier, data->ship_types[id].name);
    }
    json_t *plots = wire_put_list(row, "plots");
    for (const place_def *place = data->places; place < data->places + data->place_count; place++) {
        bool opens = false;
        for (int i = 0; i < place->plot_count; i++) {
            opens |= place->plots[i].tier == tier;
        }
        list_if(plots, opens, place->name);
    }
    json_t *research = wire_put_list(row, "research");
    for (research_id id = 0; id < data->research_count; id++) {
        list_if(research, data->research[id].tier == tier, data->research[id].name);
    }
}

static const char *item_name(const content *data, item_id item) {
    return item == NO_ID ? NULL : data->items[item].name;
}

static bool answer_ladder(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    json_t *tiers = wire_put_list(session_emit(self, "career.ladder"), "tiers");
    for (int32_t number = 1; number <= data->tier_count; number++) {
        const tier_def *tier = &data->tiers[number - 1];
        json_t *row = wire_append_object(tiers);
        wire_put_int(row, "tier", number);
        wire_put_text(row, "name", tier->name);
        wire_put_color(row, "lid_color", tier->lid_color);
        wire_put_money(row, "price", tier->price);
        wire_put_text(row, "world", place_name(data, tier->world));
        wire_put_text(row, "ingredient", item_name(data, tier->ingredient));
        wire_put_text(row, "crate", item_name(data, tier->crate));
        json_t *list = wire_put_list(row, "delivery");
        for (int i = 0; i < tier->delivery_count; i++) {
            append_owed(data, tier->delivery[i], list);
        }
        describe_openings(data, number, row);
    }
    return true;
}

static void tell_delivery(session *self, const request *asked, const quote *done) {
    (void)asked;
    const content *data = self->game->content;
    const tier_def *next = ladder_next(data, session_player(self));
    json_t *event = session_emit(self, "career.delivered");
    wire_put_text(event, "commodity", data->items[next->delivery[0].item].name);
    wire_put_int(event, "quantity", done->quantity);
    wire_put_bool(event, "complete",
                  ladder_delivery_is_ready(self->game, session_player(self), NULL));
    for (int i = 0; i < next->delivery_count; i++) {
        ship_tell_cargo(self, next->delivery[i].item);
    }
}

void career_tell_ending(session *self) {
    const player *captain = session_player(self);
    json_t *event = session_emit(self, "career.ending");
    wire_put_int(event, "seconds", seconds_up(self->game->tick - ladder_bought_at(captain, 1)));
    wire_put_money(event, "wealth", wealth_of(self->game, captain));
}

static const message_def messages[] = {
    {"query.career.info", "Asks how the career stands.", "`career.info`", .respond = answer_career},
    {"query.career.ladder", "Asks what each tier costs and opens.", "`career.ladder`",
     .respond = answer_ladder},
    {"action.career.deliver",
     "Hands over, for good, what the next tier needs: from the hold if the ship is docked at home, "
     "and from the warehouse there.",
     "`career.delivered`", .command = COMMAND_DELIVER, .tell = tell_delivery},
    {0},
};

static const event_def events[] = {
    {"career.info", "The career.",
     CARRIES(
         {"tier", "from 1"}, {"tiers", "how many there are"}, {"name"},
         {"finished", "the tick when the last tier was bought, or null"},
         {"wealth", "cash and deposits less loans, with jars, goods, ships and plots at what "
                    "they would fetch"},
         {"income", "`kitchen`, `trade` and `factories`, since the start and after running costs"},
         {"invested", "likewise: upgrades, tiers and research; ships; plots and parts"},
         {"history", "each `tier` so far, with its `name`, the `tick` when it was reached and "
                     "the `income` while on it"},
         {"next", "`tier`, `name`, `price`, your `funds` with the jars sold, `can_buy` or else "
                  "a `msg`, and the `delivery`: each `commodity` with `needed`, `delivered`, "
                  "`at_hand` and `sold_at`; null at the last"},
         {"figures", "`jars`, `clicks`, `goods_sold`, `goods_made`, `flights`, `ships`, "
                     "`plots`, `fights_won` and levels of `research`"})},
    {"career.ladder", "The tiers.",
     CARRIES({"tiers",
              "each with `tier`, `name`, `lid_color`, `price`, `world`, `ingredient`, `crate`, "
              "`delivery`, and the titles of the `goods`, `products`, `machines`, "
              "`ships`, worlds with `plots` and `research` that it opens"})},
    {"career.delivered", "Goods were handed over toward the next tier.",
     CARRIES({"commodity", "the first that the tier needs"}, {"quantity", "of all of them"},
             {"complete"})},
    {"career.ending", "The last tier was bought. Play goes on.",
     CARRIES({"seconds", "since the career began"}, {"wealth"})},
    {0},
};

const message_group career_messages = {"The career", messages, events};
