// The career as a whole: the ladder, deliveries, income by trade and the ending.
#include "protocol/messages/shared.h"
#include "world/bank/bank.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/wealth.h"

static const char *const trade_names[TRADE_COUNT] = {"kitchen", "trade", "factories"};

static tier_history_row describe_history(const session *self, int32_t tier) {
    const player *captain = session_player(self);
    tier_history_row row = {tier, self->game->content->tiers[tier - 1].name,
                            ladder_bought_at(captain, tier)};
    for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
        *ADD_ENTRY(self->scratch, row.income, trade_names[trade]) =
            wealth_earned_on(captain, tier, trade);
    }
    return row;
}

static tier_progress describe_next(const session *self, const tier_def *next) {
    const world *game = self->game;
    const player *captain = session_player(self);
    reason why;
    bool can_buy =
        command_check(game, &(command){COMMAND_BUY_TIER, self->player}, &(quote){0}, &why);
    tier_progress toward = {
        .tier = ladder_tier(captain) + 1,
        .name = next->name,
        .price = next->price,
        .funds = kitchen_funds(game, captain),
        .can_buy = can_buy,
        .msg = session_refusal(self, can_buy, &why),
    };
    for (int i = 0; i < next->delivery_count; i++) {
        item_count owed = next->delivery[i];
        delivery_progress progress = ladder_progress(game, captain, owed);
        *ADD_ROW(self->scratch, toward.delivery) =
            (delivery_row){label_of(game->content, owed.item), owed.count, progress.delivered,
                           progress.at_hand, sellers_of(self, owed.item)};
    }
    return toward;
}

static career_figures describe_figures(const player *captain) {
    career_figures figures = {
        .jars = captain->kitchen.jars_made,
        .clicks = captain->kitchen.clicks,
        .flights = captain->voyages,
        .plots = LENGTH(captain->plots),
        .fights_won = captain->fights.won,
    };
    for (int i = 0; i < LENGTH(captain->totals); i++) {
        figures.goods_sold += captain->totals[i].sold;
        figures.goods_made += captain->totals[i].made;
    }
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        figures.ships += LENGTH(captain->fleets[i].ships);
    }
    for (int i = 0; i < LENGTH(captain->discoveries); i++) {
        figures.research += captain->discoveries[i].level;
    }
    return figures;
}

static void answer_career(session *self) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    int64_t finished = ladder_bought_at(captain, data->tier_count);
    const tier_def *next = ladder_next(data, captain);
    career_info info = {
        .tier = ladder_tier(captain),
        .tiers = data->tier_count,
        .name = data->tiers[captain->kitchen.tier].name,
        .finished = finished,
        .has_finished = finished >= 0,
        .wealth = wealth_of(self->game, captain),
        .loans = bank_total_loans(self->game, captain),
        .next = next ? describe_next(self, next) : (tier_progress){0},
        .has_next = next,
        .figures = describe_figures(captain),
    };
    for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
        *ADD_ENTRY(self->scratch, info.income, trade_names[trade]) = wealth_earned(captain, trade);
        *ADD_ENTRY(self->scratch, info.invested, trade_names[trade]) =
            wealth_invested(captain, trade);
    }
    for (int32_t tier = 1; tier <= info.tier; tier++) {
        *ADD_ROW(self->scratch, info.history) = describe_history(self, tier);
    }
    EMIT(self, career_info, info);
}

static void list_if(const session *self, text_list *list, bool belongs, const char *title) {
    if (belongs) {
        *ADD_ROW(self->scratch, *list) = title;
    }
}

static void add_openings(const session *self, tier_row *row) {
    const content *data = self->game->content;
    int64_t tier = row->tier;
    for (item_id id = 0; id < data->item_count; id++) {
        list_if(self, content_recipe_for(data, id) == NO_ID ? &row->goods : &row->products,
                data->items[id].tier == tier, data->items[id].title);
    }
    for (machine_id id = 0; id < data->machine_count; id++) {
        list_if(self, &row->machines,
                data->machines[id].tier == tier && !data->machines[id].opened_by,
                data->machines[id].title);
    }
    for (ship_type_id id = 0; id < data->ship_type_count; id++) {
        list_if(self, &row->ships, data->ship_types[id].tier == tier, data->ship_types[id].name);
    }
    EACH_OF(place, data->places, data->place_count) {
        bool opens = false;
        for (int i = 0; i < place->plot_count; i++) {
            opens |= place->plots[i].tier == tier;
        }
        list_if(self, &row->plots, opens, place->name);
    }
    for (research_id id = 0; id < data->research_count; id++) {
        list_if(self, &row->research, data->research[id].tier == tier, data->research[id].name);
    }
}

static void answer_ladder(session *self) {
    const content *data = self->game->content;
    career_ladder ladder = {0};
    for (int32_t number = 1; number <= data->tier_count; number++) {
        const tier_def *tier = &data->tiers[number - 1];
        tier_row row = {
            .tier = number,
            .name = tier->name,
            .lid_color = tier->lid_color,
            .butter_color = tier->butter_color,
            .label_color = tier->label_color,
            .look = tier->look,
            .price = tier->price,
            .world = place_name(data, tier->world),
            .ingredient = item_name(data, tier->ingredient),
            .crate = item_name(data, tier->crate),
        };
        for (int i = 0; i < tier->delivery_count; i++) {
            *ADD_ROW(self->scratch, row.delivery) =
                (needed_row){label_of(data, tier->delivery[i].item), tier->delivery[i].count};
        }
        add_openings(self, &row);
        *ADD_ROW(self->scratch, ladder.tiers) = row;
    }
    EMIT(self, career_ladder, ladder);
}

static void tell_delivery(session *self, const request *asked) {
    const content *data = self->game->content;
    const tier_def *next = ladder_next(data, session_player(self));
    EMIT(self, career_delivered,
         {.commodity = item_name(data, next->delivery[0].item),
          .quantity = asked->done.quantity,
          .complete = ladder_delivery_is_ready(self->game, session_player(self), NULL)});
    for (int i = 0; i < next->delivery_count; i++) {
        ship_tell_cargo(self, next->delivery[i].item);
    }
}

void career_tell_ending(session *self) {
    const player *captain = session_player(self);
    EMIT(self, career_ending,
         {.seconds = seconds_up(self->game->tick - ladder_bought_at(captain, 1)),
          .wealth = wealth_of(self->game, captain)});
}

#define MESSAGE_LIST "protocol/messages/career.def"
#include "protocol/message_group.inc"
const message_group career_messages = {"The career", messages, events};
