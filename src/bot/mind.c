#include "bot/mind.h"

static void hear(mind *self, const json_t *event) {
    const char *name = wire_text(event, "event");
    if (text_equal(name, "user.cash.update")) {
        self->cash = heard_number(event, "new_cash");
    } else if (text_equal(name, "ship.moved")) {
        self->in_flight = false;
    } else if (text_equal(name, "ship.departed")) {
        self->in_flight = true;
    } else if (text_equal(name, "factory.milestone")) {
        for (int i = 0; i < self->rules->milestone_count; i++) {
            self->milestones[i] |= self->rules->milestones[i].rate <= wire_int(event, "rate");
        }
    }
}

static bool send(mind *self, const char *event, const char *fields, va_list values) {
    json_t *message = json_vpack_ex(NULL, 0, fields, values);
    assert(message);
    wire_put_text(message, "event", event);
    json_t *answer = self->door.answer(self->door.context, message);
    json_decref(message);
    json_decref(self->answer);
    self->answer = answer;
    self->tick = wire_int(answer, "tick");
    for (int i = 0; i < wire_count(answer, "events"); i++) {
        hear(self, wire_row(answer, "events", i));
    }
    bool ok = wire_bool(answer, "ok");
    self->report.messages++;
    self->report.refusals += !ok;
    return ok;
}

bool mind_do(mind *self, const char *event, const char *fields, ...) {
    va_list values;
    va_start(values, fields);
    bool done = send(self, event, fields, values);
    va_end(values);
    return done;
}

const json_t *mind_ask(mind *self, const char *topic, const char *fields, ...) {
    char event[2 * NAME_SIZE];
    text_format(event, sizeof event, "query.%s", topic);
    va_list values;
    va_start(values, fields);
    send(self, event, fields, values);
    va_end(values);
    return wire_find(self->answer, "events", "event", topic);
}

const json_t *mind_ask_port(mind *self, const char *kind, place_id place) {
    char topic[2 * NAME_SIZE];
    text_format(topic, sizeof topic, "%s.%s.info", kind, mind_port(self, place));
    return mind_ask(self, topic, "{}");
}

double heard_number(const json_t *object, const char *key) {
    return (double)wire_money(object, key);
}

item_id heard_item(const mind *self, const json_t *row) {
    for (item_id item = 0; item < self->rules->item_count; item++) {
        if (text_equal(mind_item(self, item), wire_text(row, "commodity"))) {
            return item;
        }
    }
    return NO_ID;
}

place_id heard_place(const mind *self, const json_t *row, const char *key) {
    for (place_id place = 0; place < self->rules->place_count; place++) {
        if (text_equal(mind_port(self, place), wire_text(row, key))) {
            return place;
        }
    }
    return NO_ID;
}

void mind_note_purchase(mind *self) {
    tier_spell *spell = &arrlast(self->report.spells);
    spell->longest_wait = MAX(spell->longest_wait, self->tick - self->last_purchase);
    spell->purchases++;
    self->last_purchase = self->tick;
}
