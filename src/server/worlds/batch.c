#include "server/worlds/batch.h"

#include "protocol/decode.h"
#include "protocol/wire.h"

#define LINK_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"
#define HIGHEST_NUMBER (INT64_C(1) << 53)

static_assert((int)WORLDS_BATCH_WINDOW <= (int)COMMAND_RECEIPTS_KEPT,
              "after a restart, only receipts stop a repeat");

static bool is_sound(const json_t *body, reason *why) {
    const char *link = wire_text(body, "link");
    int64_t first = wire_int(body, "first");
    int64_t answered = wire_int(body, "answered");
    if (!*link || strlen(link) >= LINK_NAME_SIZE || link[strspn(link, LINK_CHARACTERS)]) {
        return REFUSE(why, "\"link\" must be 1 to %d letters, digits, - and _.",
                      LINK_NAME_SIZE - 1);
    }
    if (!json_is_integer(json_object_get(body, "answered")) || answered < 0 || first <= answered ||
        first > HIGHEST_NUMBER) {
        return REFUSE(why,
                      "\"answered\" must be a whole number from 0, and \"first\" a higher one.");
    }
    if (!wire_count(body, "messages")) {
        return REFUSE(why, "\"messages\" must be a list of one or more.");
    }
    return first + wire_count(body, "messages") - 1 <= answered + WORLDS_BATCH_WINDOW ||
           REFUSE(why, "At most %d messages may be waiting for answers.", WORLDS_BATCH_WINDOW);
}

bool batch_open(batch *self, const char *text, size_t size, reason *why) {
    *self = (batch){decode_line(text, size, why), json_array()};
    return self->body && is_sound(self->body, why);
}

void batch_close(batch *self) {
    json_decref(self->body);
    json_decref(self->answers);
}

static void forget_answers(link_progress *link, int64_t up_to) {
    for (int64_t number = link->answered + 1;
         number <= MIN(up_to, link->answered + WORLDS_BATCH_WINDOW); number++) {
        json_decref(link->kept[number % WORLDS_BATCH_WINDOW]);
        link->kept[number % WORLDS_BATCH_WINDOW] = NULL;
    }
    link->answered = MAX(link->answered, up_to);
    link->next = MAX(link->next, link->answered + 1);
}

static void forget_link(link_progress **links, int index) {
    forget_answers(&(*links)[index], INT64_MAX - 1);
    arrdel(*links, (size_t)index);
}

void links_free(link_progress **links) {
    while (LENGTH(*links)) {
        forget_link(links, 0);
    }
    arrfree(*links);
}

// The one used last is kept last.
static link_progress *obtain_link(link_progress **links, const char *name) {
    link_progress found = {0};
    text_copy(found.name, sizeof found.name, name);
    for (int i = LENGTH(*links) - 1; i >= 0; i--) {
        if (text_equal((*links)[i].name, name)) {
            found = (*links)[i];
            arrdel(*links, (size_t)i);
        }
    }
    if (LENGTH(*links) == WORLDS_LINKS) {
        forget_link(links, 0);
    }
    arrput(*links, found);
    return &arrlast(*links);
}

// Its place on the link serves as its id, so the world's receipts know it even after a restart.
static json_t *answer_action(seat *sender, json_t *message, const char *link, int64_t number) {
    if (json_object_get(message, "id")) {
        return seat_answer(sender, message, link);
    }
    wire_put(message, "id", json_sprintf("%s:%" PRId64, link, number));
    json_t *answer = seat_answer(sender, message, link);
    json_object_del(answer, "id");
    return answer;
}

batch_state batch_step(batch *self, seat *sender, link_progress **links) {
    link_progress *link = obtain_link(links, wire_text(self->body, "link"));
    forget_answers(link, wire_int(self->body, "answered"));
    int index = (int)json_array_size(self->answers);
    int64_t number = wire_int(self->body, "first") + index;
    if (number <= link->answered || number > link->next) {
        return number > link->next ? BATCH_EARLY : BATCH_STALE;
    }
    json_t *message = (json_t *)wire_row(self->body, "messages", index);
    json_t **kept = &link->kept[number % WORLDS_BATCH_WINDOW];
    if (*kept) {
        allowance_spend(&sender->allowed, SPEND_MESSAGES, 1);
    } else if (text_starts_with(wire_text(message, "event"), "action.")) {
        *kept = answer_action(sender, message, link->name, number);
    }
    json_array_append_new(self->answers,
                          *kept ? json_incref(*kept) : seat_answer(sender, message, link->name));
    link->next = MAX(link->next, number + 1);
    return index + 1 == wire_count(self->body, "messages") ? BATCH_DONE : BATCH_GOING;
}

json_t *batch_result(const batch *self) {
    return json_pack("{s:I,s:O}", "first", (json_int_t)wire_int(self->body, "first"), "answers",
                     self->answers);
}
