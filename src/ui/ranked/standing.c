#include "ui/ranked/standing.h"

#include "protocol/history.h"
#include "ui/core/stage.h"

enum { POLL_MS = 100 };

static const struct {
    const char *headline;
    ui_style tone;
    const char *advice;
} wordings[] = {
    [RANKED_NOT] = {"This career is not ranked", UI_MUTED,
                    "To start one that is, go back to the title and choose Play online."},
    [RANKED_CHECKED] = {"Checked", UI_GOOD,
                        "Your play is sent every two minutes. The boards are under Community."},
    [RANKED_SENDING] = {"Sending…", UI_INFO, "Play on: nothing waits for this."},
    [RANKED_WAITING] = {"Waiting to be sent", UI_WARNING, "Play on: the game keeps trying."},
    [RANKED_SIGNED_OUT] = {"Not signed in", UI_WARNING, "Your play is kept until you do."},
    [RANKED_REFUSED] = {"No longer ranked", UI_BAD,
                        "Play on unranked, or go back to the last checked state."},
};

static void tell_of_change(standing_dialog *self, ui_context *ui, ranked_state state) {
    // Sending is only a moment, and an outage needs saying only once.
    if (state != RANKED_SENDING && state != self->told) {
        if (state > RANKED_SENDING && !self->open) {
            ui_toast(ui, wordings[state].tone, "%s. See Ranking in the menu (Esc).",
                     wordings[state].headline);
        } else if (state == RANKED_CHECKED && self->told == RANKED_REFUSED) {
            ui_toast(ui, UI_GOOD, "Ranked again: the server has checked your play.");
        }
        self->told = state;
    }
}

// The server has no state to go back to.
static bool is_gone(const ranked_status *status) {
    return status->state == RANKED_REFUSED && strstr(status->detail.text, HISTORY_NO_CAREER);
}

static ui_button_spec action_for(ranked_state state) {
    return state == RANKED_REFUSED      ? (ui_button_spec){"Go back", 'g', "go back"}
           : state == RANKED_SIGNED_OUT ? (ui_button_spec){"Sign in", 's', "sign in"}
                                        : (ui_button_spec){"Send now", 's', "send now"};
}

// True if its action was chosen.
static bool draw_dialog(standing_dialog *self, ui_context *ui, const ranked_status *status) {
    const ui_metrics *sizes = ui_sizes(ui);
    bool ranked = status->state != RANKED_NOT;
    bool has_action = ranked && !is_gone(status);
    int width = ui_size(ui, 58, 520);
    const char *words =
        ui_format(ui, "%s%s%s", status->detail.text, status->detail.text[0] ? " " : "",
                  is_gone(status) ? "Play on unranked." : wordings[status->state].advice);
    ui_rect area =
        ui_begin_dialog(ui, "Ranking", width,
                        (ranked ? 3 : 1) * sizes->row + sizes->control +
                            ui_paragraph_height(ui, width, UI_SMALL, words) + ui_size(ui, 1, 24));
    ui_rect buttons = ui_take_bottom(ui, &area, sizes->control);
    ui_text(ui, ui_cut_top(&area, sizes->row), UI_STRONG | wordings[status->state].tone, "%s",
            wordings[status->state].headline);
    if (ranked) {
        ui_pair(ui, &area, "Checked up to", UI_STRONG, "%s",
                duration_text(ui, status->checked_seconds));
        ui_pair(ui, &area, "Played since", UI_STRONG, "%s",
                duration_text(ui, status->unchecked_seconds));
    }
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED, words);
    bool done = ui_button(ui, ui_grid_column(ui, buttons, 0, has_action ? 2 : 1),
                          (ui_button_spec){"Play on", UI_KEY_ENTER, "play on", .primary = true});
    bool acted =
        has_action && ui_button(ui, ui_grid_column(ui, buttons, 1, 2), action_for(status->state));
    self->open = !ui_end_dialog(ui) && !done;
    return acted;
}

bool standing_draw(standing_dialog *self, ui_context *ui, game_lobby *lobby, net_account *who) {
    ranked_status status = lobby->ranking(lobby);
    tell_of_change(self, ui, status.state);
    if (status.state == RANKED_SENDING) {
        ui_wake_in(ui, POLL_MS);
    }
    if (self->sign_in.open) {
        sign_in_draw(&self->sign_in, ui, who);
        return false;
    }
    if (!self->open || !draw_dialog(self, ui, &status)) {
        return false;
    }
    if (status.state == RANKED_SIGNED_OUT) {
        sign_in_open(&self->sign_in, who, status.detail.text);
    }
    lobby->send_ranking(lobby);
    return status.state == RANKED_REFUSED;
}
