#include "protocol/table.h"

const message_group *const message_groups[] = {
    &user_messages,
    &kitchen_messages,
    &ship_messages,
    &market_messages,
    &warehouse_messages,
    &report_messages,
    &factory_messages,
    &output_messages,
    &bank_messages,
    &port_messages,
    &fleet_messages,
    &fight_messages,
    &career_messages,
    &chain_messages,
    &research_messages,
    &guide_messages,
    &neighbour_messages,
    &session_messages,
    NULL,
};

const event_def *table_find_event(const char *name) {
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const event_def *event = (*group)->events; event->name; event++) {
            if (text_equal(event->name, name)) {
                return event;
            }
        }
    }
    return NULL;
}

// A place's name may itself hold dots, so it is whatever lies between the fixed ends.
static bool matches(const char *pattern, const char *name, char *place, size_t size) {
    const char *hole = strstr(pattern, LOCATION_IN_NAME);
    if (!hole) {
        return text_equal(pattern, name);
    }
    const char *tail = hole + strlen(LOCATION_IN_NAME);
    size_t head_length = (size_t)(hole - pattern);
    size_t length = strlen(name);
    if (length <= head_length + strlen(tail) || strncmp(name, pattern, head_length) != 0 ||
        !text_equal(name + length - strlen(tail), tail)) {
        return false;
    }
    text_format(place, size, "%.*s", (int)(length - head_length - strlen(tail)),
                name + head_length);
    return true;
}

bool table_find_message(const content *data, const char *name, request *out, reason *why) {
    text_guess guess = {.typed = name};
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            char place[256] = "";
            if (matches(def->name, name, place, sizeof place)) {
                out->def = def;
                out->place = *place ? content_find_place(data, place, why) : NO_ID;
                return !*place || out->place != NO_ID;
            }
        }
    }
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            text_guess_offer(&guess, def->name);
        }
    }
    if (guess.best) {
        return REFUSE(why, "No message is called %.100s. Did you mean %s?", name, guess.best);
    }
    return REFUSE(why, "No message is called %.100s. `starjar messages` lists them.", name);
}
