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

bool table_find_message(const content *data, const char *name, request *out, reason *why) {
    text_guess guess = {.typed = name};
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            const char *start = NULL;
            size_t length = 0;
            if (message_name_fits(def->name, name, &start, &length)) {
                char place[256];
                text_format(place, sizeof place, "%.*s", (int)length, start);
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
