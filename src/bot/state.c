#include "bot/state.h"

static void note_event(bot *self, const json_t *event) {
    if (MESSAGE_IS(user_cash_update, event)) {
        self->cash = (double)DECODE(&self->decoded, user_cash_update, event)->new_cash;
    } else if (MESSAGE_IS(ship_moved, event)) {
        self->in_flight = false;
    } else if (MESSAGE_IS(ship_departed, event)) {
        self->in_flight = true;
    } else if (MESSAGE_IS(fight_ambush, event)) {
        self->ambushed = true;
    } else if (MESSAGE_IS(factory_milestone, event)) {
        int64_t rate = DECODE(&self->decoded, factory_milestone, event)->rate;
        self->milestone_rate = MAX(self->milestone_rate, rate);
    }
}

static const json_t *event_at(const bot *self, int index) {
    return json_array_get(json_object_get(arrlast(self->answers), "events"), (size_t)index);
}

bool bot_send(bot *self, json_t *message) {
    json_t *answer = self->link.answer(self->link.context, message);
    json_decref(message);
    arrput(self->answers, answer);
    self->events_searched = 0;
    self->tick = json_integer_value(json_object_get(answer, "tick"));
    const json_t *event = NULL;
    for (int i = 0; (event = event_at(self, i)); i++) {
        note_event(self, event);
    }
    bool ok = json_is_true(json_object_get(answer, "ok"));
    self->report.messages++;
    self->report.refusals += !ok;
    return ok;
}

const void *bot_next_event(bot *self, const value_type *type) {
    for (const json_t *event; (event = event_at(self, self->events_searched++));) {
        if (message_is(type, event)) {
            return record_decode(&self->decoded, type, event);
        }
    }
    return NULL;
}

const void *bot_ask(bot *self, json_t *query, const value_type *answer) {
    bot_send(self, query);
    return bot_next_event(self, answer) ?: record_decode(&self->decoded, answer, NULL);
}

void bot_drop_answers(bot *self) {
    while (LENGTH(self->answers)) {
        json_decref(arrpop(self->answers));
    }
    arena_free(&self->decoded);
}

void bot_note_purchase(bot *self) {
    tier_report *tier = &arrlast(self->report.tiers);
    tier->longest_wait = MAX(tier->longest_wait, self->tick - self->last_purchase);
    tier->purchases++;
    self->last_purchase = self->tick;
}
