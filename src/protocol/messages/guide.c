// The suggested next step.
#include "protocol/guide/guide.h"

#include "protocol/messages/shared.h"

static const char *key_text(const session *self, game_screen screen) {
    return session_format(self, "%s", ui_key_name(usual_key(screens[screen].action)).text);
}

static void answer_next_step(session *self) {
    const player *captain = session_player(self);
    advice next = guide_next_step(self->game, captain);
    career_next_step step = {
        .step = next.step,
        .text = session_format(self, "%s", with_usual_keys(next.text).text),
        .detail = session_format(self, "%s", with_usual_keys(next.detail).text),
        .location = place_name(self->game->content, next.place),
        .plot = next.plot,
        .has_plot = next.plot != 0,
        .subject = next.subject,
        .product = item_name(self->game->content, next.product),
        .page = next.page,
        .screen = screens[next.screen].name,
        .key = key_text(self, next.screen),
        .text_template = next.text,
        .detail_template = next.detail,
    };
    for (game_screen screen = 0; screen < SCREEN_PLAYERS; screen++) {
        *ADD_ROW(self->scratch, step.screens) = (screen_row){
            .screen = screens[screen].name,
            .key = key_text(self, screen),
            .note = screens[screen].note,
            .useful = screen == next.screen || guide_screen_is_useful(self->game, captain, screen),
        };
    }
    EMIT(self, career_next_step, step);
}

#define MESSAGE_LIST "protocol/messages/guide.def"
#include "protocol/message_group.inc"
const message_group guide_messages = {"Guidance", messages, events};
