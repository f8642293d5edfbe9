// What science buys.
#include "world/kitchen/research.h"

#include "protocol/messages/shared.h"

static const struct {
    const char *trade, *before, *after;
} effects[EFFECT_COUNT] = {
    [EFFECT_JAR_PRICE] = {"kitchen", "Jar price +", "%"},
    [EFFECT_PANTRY] = {"kitchen", "Pantry +", ""},
    [EFFECT_SPEED] = {"trade", "Ship speed +", "%"},
    [EFFECT_HOLD] = {"trade", "Ship holds +", "%"},
    [EFFECT_POWER] = {"factories", "Plot power +", ""},
    [EFFECT_WAREHOUSE] = {"factories", "Plot storage +", ""},
};

const char *research_gain_text(const session *self, const research_def *def) {
    int32_t percent = research_price_of_room(self->game->content, def->amount);
    if (def->effect == EFFECT_PANTRY && percent) {
        return session_format(self, "Shelf +%d, price +%d%%", def->amount, percent);
    }
    return session_format(self, "%s%d%s", effects[def->effect].before, def->amount,
                          effects[def->effect].after);
}

static research_row describe_research(const session *self, research_id id) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const research_def *def = &data->research[id];
    reason why;
    bool can_buy = research_can_buy(data, captain, id, &why);
    research_row row = {
        .name = def->name,
        .about = def->about,
        .trade = effects[def->effect].trade,
        .effect = content_effect_names[def->effect],
        .amount = def->amount,
        .gain = research_gain_text(self, def),
        .tier = def->tier,
        .level = research_level(captain, id),
        .levels = def->levels,
        .locked = lock_text(self, def->tier),
        .can_buy = can_buy,
        .msg = session_refusal(self, can_buy, &why),
    };
    for (int i = 0; i < def->cost_count && row.level < row.levels; i++) {
        item_id item = def->cost[i].item;
        *ADD_ROW(self->scratch, row.cost) =
            (science_cost){label_of(data, item), research_cost(data, captain, id, i),
                           research_stock(captain, item)};
    }
    return row;
}

static void answer_research(session *self) {
    const content *data = self->game->content;
    research_info info = {0};
    for (research_id id = 0; id < data->research_count; id++) {
        *ADD_ROW(self->scratch, info.research) = describe_research(self, id);
        for (int i = 0; i < data->research[id].cost_count; i++) {
            item_id item = data->research[id].cost[i].item;
            if (!FIND_ROW(info.science, item.commodity, data->items[item].name)) {
                *ADD_ROW(self->scratch, info.science) =
                    (science_row){label_of(data, item), lock_text(self, data->items[item].tier),
                                  research_stock(session_player(self), item)};
            }
        }
    }
    EMIT(self, research_info, info);
}

static void tell_research(session *self, const request *asked) {
    const content *data = self->game->content;
    research_id id = content_find_research(data, asked->command.name, NULL);
    EMIT(self, research_done,
         {.name = data->research[id].name,
          .level = research_level(session_player(self), id),
          .gain = research_gain_text(self, &data->research[id])});
}

#define MESSAGE_LIST "protocol/messages/research.def"
#include "protocol/message_group.inc"
const message_group research_messages = {"Research", messages, events};
