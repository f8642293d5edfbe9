#include "bot/runs.h"

#include "bot/perks.h"

// The cheapest first, as one who wants to see them all would.
static bool buy_heirloom(bot *self) {
    const heirloom_row *cheapest = NULL;
    heirloom_row_list heirlooms = ASK(self, query_career_runs)->heirlooms;
    EACH_ROW(row, heirlooms) {
        if (row->can_buy && (!cheapest || row->spoons < cheapest->spoons)) {
            cheapest = row;
        }
    }
    return cheapest && SEND(self, action_career_buy_heirloom, .heirloom = cheapest->name);
}

// They outlast a run, and are not announced again.
static void note_milestones(bot *self) {
    milestone_row_list milestones = ASK(self, query_factory_output)->milestones;
    EACH_ROW(row, milestones) {
        if (row->has_reached) {
            self->milestone_rate = MAX(self->milestone_rate, row->milestone.rate);
        }
    }
}

void bot_open_run(bot *self) {
    bot_report *report = &self->report;
    while (buy_heirloom(self)) {
        report->heirlooms_bought++;
    }
    const run_info *info = ASK(self, query_career_runs);
    self->effects.of[EFFECT_AUTOMATION] = info->run > 1;
    for (int i = 0; i < info->heirlooms.count; i++) {
        const heirloom_row *row = ROW(info->heirlooms, i);
        report->heirlooms_for_sale += row->spoons && !row->owned;
        if (row->owned) {
            bot_note_effects(self, &self->rules->heirlooms[i].gives);
        }
    }
    if (*info->handicap) {
        handicap_id handicap = content_find_handicap(self->rules, info->handicap, NULL);
        bot_note_effects(self, &self->rules->handicaps[handicap].gives);
    }
    note_milestones(self);
    text_copy(report->handicap, sizeof report->handicap, info->handicap);
}

bool bot_start_run(bot_link link, const char *handicap, reason *why) {
    json_t *message = ENCODE(action_career_new_run, .handicap = handicap);
    json_t *answer = link.answer(link.context, message);
    bool started = json_is_true(json_object_get(answer, "ok")) ||
                   REFUSE(why, "%s", json_string_value(json_object_get(answer, "error")));
    json_decref(answer);
    json_decref(message);
    return started;
}
