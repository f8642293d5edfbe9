#include "ui/play/cues.h"

enum { ASK_SECONDS = 3, RECENT_BUCKETS = 4 };

void cues_notice(ui_context *ui, const json_t *event) {
    static const struct {
        const value_type *event;
        ui_cue_kind cue;
    } cues[] = {
        {&client_refusal_type, CUE_REFUSAL},
        {&market_purchased_type, CUE_PURCHASE},
        {&port_purchased_type, CUE_PURCHASE},
        {&factory_leased_type, CUE_PURCHASE},
        {&kitchen_pantry_stocked_type, CUE_PURCHASE},
        {&market_sold_type, CUE_SALE},
        {&port_sold_type, CUE_SALE},
        {&ship_departed_type, CUE_DEPARTURE},
        {&ship_moved_type, CUE_ARRIVAL},
        {&save_failure_type, CUE_ALERT},
        {&fight_ambush_type, CUE_ALERT},
        {&fleet_paused_type, CUE_ALERT},
        {&kitchen_pantry_empty_type, CUE_ALERT},
        {&bank_loss_type, CUE_ALERT},
        {&bank_overdue_type, CUE_ALERT},
        {&user_goal_met_type, CUE_GOAL},
        {&research_done_type, CUE_GOAL},
        {&career_delivered_type, CUE_SALE},
        {&kitchen_new_tier_type, CUE_FANFARE},
        {&factory_milestone_type, CUE_FANFARE},
        {&career_ending_type, CUE_FANFARE},
    };
    for (int i = 0; i < COUNT_OF(cues); i++) {
        if (message_is(cues[i].event, event)) {
            ui_cue(ui, cues[i].cue);
        }
    }
}

static double recent_rate(const output_row *good) {
    double delivered = 0;
    for (int i = MAX(good->counts.count - RECENT_BUCKETS, 0); i < good->counts.count; i++) {
        delivered += (double)good->counts.rows[i];
    }
    return 60 * delivered / (double)MAX(RECENT_BUCKETS * good->bucket_seconds, 1);
}

void cues_distant_factories(const stage *on) {
    if (ui_tune_player(on->ui)->speaker != SPEAKER_READY) {
        return;
    }
    const factory_output *output = ASK_EVERY(on->client, ASK_SECONDS, query_factory_output);
    ui_ambience ambience = {.distant = true};
    EACH_ROW(good, output->goods) {
        ambience.crafted += recent_rate(good);
    }
    ui_set_ambience(on->ui, ambience);
}
