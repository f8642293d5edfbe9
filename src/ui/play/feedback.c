// How a career marks its moments, with sounds and fireworks.
#include "ui/play/internal.h"
#include "widgets/celebration.h"

enum { AMBIENCE_SECONDS = 3, RECENT_BUCKETS = 4 };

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
        {&story_step_done_type, CUE_GOAL},
        {&research_done_type, CUE_GOAL},
        {&perk_chosen_type, CUE_GOAL},
        {&achievements_won_type, CUE_GOAL},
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
    const factory_output *output = ASK_EVERY(on->client, AMBIENCE_SECONDS, query_factory_output);
    ui_ambience ambience = {.distant = true};
    EACH_ROW(good, output->goods) {
        ambience.crafted += recent_rate(good);
    }
    ui_set_ambience(on->ui, ambience);
}

// A line that is warming up beats its record every minute, which would soon be no news.
enum { RECORD_SECONDS = 20, QUIET_MS = 3 * 60 * 1000, LEAST_RECORD = 30, LEAST_GAIN_PERCENT = 20 };

void celebrations_notice(const stage *on, const json_t *event) {
    ui_context *ui = on->ui;
    const kitchen_new_tier *tier = EVENT_AS(on->client, kitchen_new_tier, event);
    const career_ending *ending = EVENT_AS(on->client, career_ending, event);
    const factory_milestone *milestone = EVENT_AS(on->client, factory_milestone, event);
    if (tier) {
        ui_celebrate(ui, CELEBRATE_TRIUMPH, tier->name,
                     ui_format(ui, "A new recipe: tier %" PRId64, tier->tier));
    } else if (ending) {
        ui_celebrate(ui, CELEBRATE_TRIUMPH, "The stars are fed",
                     ui_format(ui, "From one jar, in %s", duration_text(ui, ending->seconds)));
    } else if (milestone) {
        ui_celebrate(ui, CELEBRATE_MILESTONE, milestone->name,
                     ui_format(ui, "%s items a minute", count_text(ui, milestone->rate)));
    }
}

void celebrations_notice_output(record_watch *self, ui_context *ui, const factory_output *output) {
    const output_row *best = ROW(output->goods, 0);
    EACH_ROW(good, output->goods) {
        best = good->best_minute > best->best_minute ? good : best;
    }
    int64_t count = best->best_minute;
    if (!self->known) {
        *self = (record_watch){output->stamp.arrived, count};
    } else if (count >= LEAST_RECORD && ui_now(ui) >= self->quiet_until &&
               100 * count >= (100 + LEAST_GAIN_PERCENT) * self->best_minute) {
        *self = (record_watch){true, count, ui_now(ui) + QUIET_MS};
        ui_cue(ui, CUE_GOAL);
        ui_celebrate(ui, CELEBRATE_RECORD, "A new record",
                     ui_format(ui, "%s on %s: %s in a minute", best->item.title, best->location,
                               count_text(ui, count)));
    }
}

void celebrations_watch_records(record_watch *self, const stage *on) {
    celebrations_notice_output(self, on->ui,
                               ASK_EVERY(on->client, RECORD_SECONDS, query_factory_output));
}
