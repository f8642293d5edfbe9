// The Milk Run: new runs, spoons, heirlooms and handicaps.
#include "world/runs/runs.h"

#include "protocol/messages/shared.h"

static const char *handicap_name(const content *data, handicap_id which) {
    return which == NO_ID ? NULL : data->handicaps[which].name;
}

static text_list what_is_kept(const session *self) {
    static const char *const kept[] = {"blueprints", "achievements", "automation", "heirlooms",
                                       "spoons"};
    text_list list = {0};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        *ADD_ROW(self->scratch, list) = kept[i];
    }
    return list;
}

const char *effects_text(const session *self, const effect_set *gives) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const char *text = "";
    for (effect_kind kind = 0; kind < EFFECT_COUNT; kind++) {
        if (!gives->of[kind]) {
            continue;
        }
        effect_set one = {0};
        one.of[kind] = gives->of[kind];
        text = session_format(self, "%s%s%s", text, *text ? ". " : "", effects_describe(&one).text);
        if (runs_make_useless(data, captain, kind)) {
            text = session_format(self, "%s (no use under %s)", text,
                                  handicap_name(data, captain->runs.handicap));
        }
    }
    return text;
}

static const char *gain_text(const session *self, heirloom_id which) {
    return effects_text(self, &self->game->content->heirlooms[which].gives);
}

static bool is_useless(const session *self, const effect_set *gives) {
    for (effect_kind kind = 0; kind < EFFECT_COUNT; kind++) {
        if (gives->of[kind] &&
            !runs_make_useless(self->game->content, session_player(self), kind)) {
            return false;
        }
    }
    return true;
}

static heirloom_row describe_heirloom(const session *self, heirloom_id which) {
    const content *data = self->game->content;
    const heirloom_def *def = &data->heirlooms[which];
    reason why;
    bool can_buy = runs_can_buy(data, session_player(self), which, &why);
    return (heirloom_row){
        .name = def->name,
        .about = def->about,
        .gain = gain_text(self, which),
        .useless = is_useless(self, &def->gives),
        .spoons = def->spoons,
        .won_by = handicap_name(data, runs_handicap_that_wins(data, which)),
        .owned = runs_has_heirloom(session_player(self), which),
        .can_buy = can_buy,
        .msg = session_refusal(self, can_buy, &why),
    };
}

static void answer_runs(session *self) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    item_id last = data->tiers[data->tier_count - 1].ingredient;
    reason why;
    bool can_start =
        session_hosts_runs(self, &why) && runs_check_new(self->game, captain, NULL, &why);
    run_info info = {
        .run = runs_number(captain),
        .handicap = handicap_name(data, captain->runs.handicap),
        .spoons = captain->runs.spoons,
        .can_start = can_start,
        .msg = session_refusal(self, can_start, &why),
        .kept = what_is_kept(self),
        .spoons_on_leaving = runs_spoons_on_leaving(data, captain),
        .least_spoons = data->career.least_spoons,
        .last_shelf_spoons = data->career.last_shelf_spoons,
        .last_shelf = last == NO_ID ? NULL : data->items[last].title,
    };
    EACH(row, captain->kitchen.shelves) {
        *ADD_ROW(self->scratch, info.shelves) =
            (spoon_row){label_of(data, row->item), row->level, runs_spoons_of_shelf(data, row)};
    }
    for (heirloom_id id = 0; id < data->heirloom_count; id++) {
        *ADD_ROW(self->scratch, info.heirlooms) = describe_heirloom(self, id);
    }
    EACH_OF(def, data->handicaps, data->handicap_count) {
        *ADD_ROW(self->scratch, info.handicaps) =
            (handicap_row){def->name, def->about, data->heirlooms[def->prize].name,
                           runs_has_heirloom(captain, def->prize)};
    }
    EACH(left, captain->runs.past) {
        *ADD_ROW(self->scratch, info.past) = (past_run_row){
            left->ticks / TICKS_PER_SECOND, left->spoons, handicap_name(data, left->handicap)};
    }
    EMIT(self, run_info, info);
}

static void tell_new_run(session *self, const request *asked) {
    const run_record *runs = &session_player(self)->runs;
    EMIT(self, run_began,
         {.run = runs_number(session_player(self)),
          .handicap = handicap_name(self->game->content, runs->handicap),
          .spoons_earned = arrlast(runs->past).spoons,
          .spoons = runs->spoons,
          .kept = what_is_kept(self),
          .kept_save = asked->text});
}

static void tell_heirloom(session *self, const request *asked) {
    const content *data = self->game->content;
    heirloom_id which = content_find_heirloom(data, asked->command.name, NULL);
    EMIT(self, heirloom_bought,
         {.name = data->heirlooms[which].name,
          .gain = gain_text(self, which),
          .spoons = session_player(self)->runs.spoons});
}

#define MESSAGE_LIST "protocol/messages/runs.def"
#include "protocol/message_group.inc"
const message_group run_messages = {"The Milk Run", messages, events};
