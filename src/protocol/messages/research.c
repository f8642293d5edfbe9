// What science buys, and perks.
#include "world/kitchen/research.h"

#include "protocol/messages/shared.h"
#include "world/effects.h"
#include "world/kitchen/perks.h"

// The first thing that it changes, or EFFECT_COUNT.
static effect_kind main_effect(const research_def *def) {
    int kind = 0;
    while (kind < EFFECT_COUNT && !def->gives.of[kind]) {
        kind++;
    }
    return (effect_kind)kind;
}

// A branch is of the trade that its root serves.
static const char *branch_of(const content *data, const research_def *def) {
    while (def->after != NO_ID) {
        def = &data->research[def->after];
    }
    effect_kind kind = main_effect(def);
    return kind == EFFECT_COUNT ? "factories" : effect_table[kind].trade;
}

static const char *research_name(const content *data, research_id id) {
    return id == NO_ID ? NULL : data->research[id].name;
}

static const char *openings_text(const session *self, const research_def *def) {
    const content *data = self->game->content;
    const char *list = "";
    for (int i = 0; i < def->part_count; i++) {
        list = session_format(self, "%s%s%s", list, i ? ", " : "Opens the part ",
                              data->machines[def->parts[i]].title);
    }
    for (int i = 0; i < def->recipe_count; i++) {
        const char *before = i ? ", " : *list ? ", and recipes: " : "Opens recipes: ";
        char name[NAME_SIZE];
        text_copy(name, sizeof name, data->recipes[def->recipes[i]].name);
        for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_')) {
            *gap = ' ';
        }
        list = session_format(self, "%s%s%s", list, before, name);
    }
    return list;
}

const char *research_gain_text(const session *self, const research_def *def) {
    effect_set gives = def->gives;
    gives.of[EFFECT_JAR_PRICE] +=
        effects_price_of_room(self->game->content, gives.of[EFFECT_PANTRY]);
    const char *changes = effects_text(self, &gives);
    const char *opens = openings_text(self, def);
    return session_format(self, "%s%s%s", changes, *changes && *opens ? ". " : "", opens);
}

static const char *research_lock(const session *self, research_id id) {
    const content *data = self->game->content;
    const research_def *def = &data->research[id];
    if (effect_of(session_player(self), EFFECT_NO_RESEARCH)) {
        return "There is no research in this run";
    }
    research_id taken = research_shut_by(data, session_player(self), id);
    if (taken != NO_ID) {
        return session_format(self, "You chose %s instead", research_name(data, taken));
    }
    return research_is_open(data, session_player(self), id, NULL)
               ? NULL
               : lock_text(self, def->tier)
                     ?: session_format(self, "Research %s first", research_name(data, def->after));
}

static research_row describe_research(const session *self, research_id id) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const research_def *def = &data->research[id];
    reason why;
    bool can_buy = research_can_buy(data, captain, id, &why);
    effect_kind kind = main_effect(def);
    research_row row = {
        .name = def->name,
        .about = def->about,
        .trade = branch_of(data, def),
        .after = research_name(data, def->after),
        .instead_of = research_name(data, def->instead_of),
        .shut = research_shut_by(data, captain, id) != NO_ID,
        .effect = effect_names[kind],
        .amount = kind == EFFECT_COUNT ? 0 : def->gives.of[kind],
        .gain = research_gain_text(self, def),
        .tier = def->tier,
        .level = research_level(captain, id),
        .levels = def->levels,
        .locked = research_lock(self, id),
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

static perk_tier describe_perks(const session *self, int32_t tier) {
    const content *data = self->game->content;
    perk_id kept = perks_kept(data, session_player(self), tier);
    perk_tier row = {.tier = tier,
                     .name = data->tiers[tier - 1].name,
                     .kept = kept == NO_ID ? NULL : data->perks[kept].name,
                     .msg = lock_text(self, tier)};
    if (row.kept) {
        row.msg = session_format(self, "You kept %s", row.kept);
    }
    row.can_choose = !row.msg;
    for (perk_id id = 0; id < data->perk_count; id++) {
        const perk_def *def = &data->perks[id];
        if (def->tier == tier) {
            *ADD_ROW(self->scratch, row.perks) =
                (perk_row){def->name, def->about, content_way_names[def->suits],
                           effects_text(self, &def->gives), id == kept};
        }
    }
    return row;
}

static void answer_perks(session *self) {
    perk_info info = {0};
    for (int32_t tier = 1; tier <= self->game->content->tier_count; tier++) {
        perk_tier row = describe_perks(self, tier);
        if (row.perks.count) {
            *ADD_ROW(self->scratch, info.tiers) = row;
        }
    }
    EMIT(self, perk_info, info);
}

static void tell_perk(session *self, const request *asked) {
    const content *data = self->game->content;
    const perk_def *def = &data->perks[content_find_perk(data, asked->command.name, NULL)];
    EMIT(self, perk_chosen, {.name = def->name, .gain = effects_text(self, &def->gives)});
}

#define MESSAGE_LIST "protocol/messages/research.def"
#include "protocol/message_group.inc"
const message_group research_messages = {"Research and perks", messages, events};
