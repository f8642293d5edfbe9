#include "bot/guided.h"

#include "bot/record.h"

// A player takes a moment over each step, and looks up less often as a wait drags on.
enum { STEP_SECONDS = 3, LONGEST_WAIT_SECONDS = 20, IMPATIENCE = 8 };

static bool is_purchase(const json_t *message) {
    return MESSAGE_IS(action_kitchen_upgrade, message) ||
           MESSAGE_IS(action_kitchen_next_tier, message) ||
           MESSAGE_IS(action_factory_edit, message) || MESSAGE_IS(action_shipyard_buy, message) ||
           MESSAGE_IS(action_research_buy, message);
}

static void note_in_report(bot *self, const json_t *done) {
    bot_report *report = &self->report;
    if (report->first_trade == NEVER && bot_next_event(self, &market_sold_type)) {
        report->first_trade = self->tick;
    }
    if (report->first_plot == NEVER && MESSAGE_IS(action_factory_lease, done)) {
        report->first_plot = self->tick;
    }
    report->research_levels += MESSAGE_IS(action_research_buy, done);
    if (is_purchase(done)) {
        bot_note_purchase(self);
    }
    if (MESSAGE_IS(action_kitchen_next_tier, done)) {
        bot_read_career(self);
    }
}

int bot_follow_next_step(bot *self) {
    if (!self->tier) {
        bot_read_career(self);
    }
    const json_t *to_send = ASK(self, query_career_next_step)->messages;
    for (size_t i = 0; i < json_array_size(to_send); i++) {
        json_t *message = json_array_get(to_send, i);
        if (bot_send(self, json_incref(message))) {
            note_in_report(self, message);
        }
    }
    int64_t idle = (self->tick - self->last_purchase) / TICKS_PER_SECOND;
    return json_array_size(to_send)
               ? STEP_SECONDS
               : (int)CLAMP_TO(idle / IMPATIENCE, STEP_SECONDS, LONGEST_WAIT_SECONDS);
}
