// What science buys.
#include "world/kitchen/research.h"

#include "protocol/messages/shared.h"
#include "world/effects.h"

// The first thing that it changes.
static effect_kind main_effect(const research_def *def) {
    int kind = 0;
    while (kind < EFFECT_COUNT - 1 && !def->gives.of[kind]) {
        kind++;
    }
    return (effect_kind)kind;
}

const char *research_gain_text(const session *self, const research_def *def) {
    int32_t room = def->gives.of[EFFECT_PANTRY];
    int32_t percent = effects_price_of_room(self->game->content, room);
    return percent ? session_format(self, "Shelf +%d, price +%d%%", room, percent)
                   : session_format(self, "%s", effects_describe(&def->gives).text);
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
        .trade = effect_table[main_effect(def)].trade,
        .effect = effect_names[main_effect(def)],
        .amount = def->gives.of[main_effect(def)],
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
