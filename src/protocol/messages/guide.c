// The suggested next step.
#include "protocol/guide/guide.h"

#include "protocol/messages/shared.h"

static void describe_screen(game_screen screen, json_t *row) {
    wire_put_text(row, "screen", screens[screen].name);
    wire_put_text(row, "key", ui_key_name(usual_key(screens[screen].action)).text);
}

static bool answer_next_step(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const player *captain = session_player(self);
    advice next = guide_next_step(self->game, captain);
    json_t *event = session_emit(self, "career.next_step");
    wire_put_text(event, "step", next.step);
    wire_put_text(event, "text", with_usual_keys(next.text).text);
    wire_put_text(event, "detail", with_usual_keys(next.detail).text);
    wire_put_text(event, "location", place_name(self->game->content, next.place));
    wire_put(event, "plot", next.plot ? json_integer(next.plot) : json_null());
    wire_put_text(event, "subject", next.subject);
    wire_put_text(event, "product",
                  next.product == NO_ID ? NULL : self->game->content->items[next.product].name);
    wire_put_text(event, "page", next.page);
    describe_screen(next.screen, event);
    json_t *rows = wire_put_list(event, "screens");
    for (game_screen screen = 0; screen < SCREEN_PLAYERS; screen++) {
        json_t *row = wire_append_object(rows);
        describe_screen(screen, row);
        wire_put_text(row, "note", screens[screen].note);
        wire_put_bool(row, "useful",
                      screen == next.screen || guide_screen_is_useful(self->game, captain, screen));
    }
    wire_put_text(event, "text_template", next.text);
    wire_put_text(event, "detail_template", next.detail);
    return true;
}

static const message_def messages[] = {
    {"query.career.next_step", "Asks what to do next. There is always an answer.",
     "`career.next_step`", .respond = answer_next_step},
    {0},
};

static const event_def events[] = {
    {"career.next_step", "One suggestion, worked out from how things stand.",
     CARRIES({"step", "a fixed name, such as `buy_upgrade`"}, {"text", "one line"},
             {"detail", "how or why"}, {"location", "the port that it is about, or null"},
             {"plot", "the one to lease there, or null"},
             {"subject", "the good, upgrade, ship, fleet or research that it names, or null"},
             {"product", "the crate or science that the subject goes into, or null"},
             {"page", "of the screen, or null"}, {"screen", "where it is done"},
             {"key", "that screen's"},
             {"screens", "each `screen` with its `key`, a `note` on what it is for, and whether it "
                         "is `useful` yet"},
             {"text_template", "`text` with a placeholder, such as `{kitchen_sell}`, for each key"},
             {"detail_template", "the same for `detail`"})},
    {0},
};

const message_group guide_messages = {"Guidance", messages, events};
