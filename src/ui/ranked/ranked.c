#include "ui/ranked/ranked.h"

#include "protocol/api.h"
#include "protocol/history.h"
#include "ui/community/dialogs.h"
#include "ui/core/pictured.h"

enum { POLL_MS = 50, STATE_MAX_BYTES = 64 << 20, STATE_TIMEOUT_MS = 60000 };

typedef enum { CALL_LIST, CALL_START, CALL_FETCH, CALL_REMOVE } call_kind;

struct ranked_page {
    game_lobby *lobby;
    net_account *who;
    sign_in_dialog sign_in;
    net_call *call;
    call_kind calling;
    json_t *listing;
    api_career_list careers; // decoded from the listing, into `memory`
    arena memory;
    ui_table_state table;
    call_kind confirming; // CALL_LIST while nothing is
    char going_back[40];
    reason refusal;
};

static void call(ranked_page *self, call_kind kind, const char *id) {
    char path[128];
    text_format(path, sizeof path, "/api/v1/careers%s%.40s", *id ? "/" : "", id);
    json_t *body = kind == CALL_START
                       ? json_pack("{s:s}", "board", self->lobby->board(self->lobby).text)
                       : NULL;
    net_call_close(self->call);
    self->calling = kind;
    self->refusal.text[0] = '\0';
    self->call = account_call(self->who, (net_request){kind == CALL_REMOVE ? "DELETE" : NULL, path,
                                                       body, .timeout_ms = STATE_TIMEOUT_MS,
                                                       .max_bytes = STATE_MAX_BYTES});
    json_decref(body);
}

static void begin(ranked_page *self) {
    if (!account_signed_in(self->who)) {
        sign_in_open(&self->sign_in, self->who, "A ranked career belongs to an account.");
        return;
    }
    call(self, self->going_back[0] ? CALL_FETCH : CALL_LIST, self->going_back);
    self->going_back[0] = '\0';
}

ranked_page *ranked_page_open(game_lobby *lobby, net_account *who, const char *going_back) {
    ranked_page *self = NEW(ranked_page);
    *self = (ranked_page){lobby, who};
    text_copy(self->going_back, sizeof self->going_back, going_back);
    begin(self);
    return self;
}

void ranked_page_close(ranked_page *self) {
    if (self) {
        net_call_close(self->call);
        json_decref(self->listing);
        arena_free(&self->memory);
        free(self);
    }
}

static game_link *take_answer(ranked_page *self, ui_context *ui) {
    const net_answer *answer = self->call ? account_poll(self->who, self->call) : NULL;
    if (!answer) {
        if (self->call) {
            ui_wake_in(ui, POLL_MS);
        }
        return NULL;
    }
    game_link *link = NULL;
    net_outcome outcome = answer->outcome;
    if (outcome != NET_OK) {
        self->refusal = answer->why;
    } else if (self->calling == CALL_LIST) {
        json_decref(self->listing);
        arena_free(&self->memory);
        self->listing = json_deep_copy(answer->body);
        self->careers = DECODE(&self->memory, api_careers, self->listing)->careers;
    } else if (self->calling != CALL_REMOVE) {
        link = self->lobby->adopt(self->lobby, answer->body, &self->refusal);
    }
    net_call_close(self->call);
    self->call = NULL;
    if (outcome == NET_SIGNED_OUT || (outcome == NET_OK && self->calling == CALL_REMOVE)) {
        begin(self);
    } else if (outcome == NET_REFUSED && self->calling == CALL_FETCH) {
        reason refusal = self->refusal;
        call(self, CALL_LIST, "");
        self->refusal = refusal;
    }
    ui_wake_in(ui, 0);
    return link;
}

static void draw_list(ranked_page *self, ui_context *ui, ui_rect box) {
    static const ui_column columns[] = {{"Captain", 12, 1},
                                        {"Tier", 4, 0, UI_RIGHT},
                                        {"Wealth", 9, 0, UI_RIGHT},
                                        {"Checked up to", 14, 0, UI_RIGHT},
                                        {"Board", 7, 0, UI_RIGHT}};
    ui_rect area = ui_panel(ui, box, "Your ranked careers");
    int count = self->careers.count;
    if (count == 0) {
        ui_empty_note(ui, area,
                      self->call      ? "Asking the server…"
                      : self->listing ? "You have none on this server yet."
                                      : "The server has not listed them.");
        return;
    }
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, count);
    for (int row = table.first; row < table.end; row++) {
        const api_career *career = &self->careers.rows[row];
        ui_cell(&table, row, 0, UI_STRONG, "%s", career->name);
        ui_cell(&table, row, 1, UI_BODY, "%" PRId64, career->tier);
        ui_cell(&table, row, 2, UI_GOOD, "%s", money_text(ui, career->wealth));
        ui_cell(&table, row, 3, UI_BODY, "%s",
                duration_text(ui, MAX(career->tick, 0) / TICKS_PER_SECOND));
        ui_cell(&table, row, 4, career->open ? UI_BODY : UI_MUTED,
                career->open ? "open" : "closed");
    }
}

static void draw_actions(ranked_page *self, ui_context *ui, ui_rect row) {
    const char *busy = self->call ? "Waiting…" : NULL;
    const char *none = self->careers.count ? busy : "No career";
    if (button_in_column(ui, row, 0, 4,
                         BUTTON("New career", 'n', "new career", busy, .primary = true))) {
        call(self, CALL_START, "");
    }
    if (button_in_column(ui, row, 1, 4, BUTTON("Go back", 'g', "go back", none))) {
        self->confirming = CALL_FETCH;
    }
    if (button_in_column(ui, row, 2, 4, BUTTON("Withdraw", 'w', "withdraw", none))) {
        self->confirming = CALL_REMOVE;
    }
    if (button_in_column(ui, row, 3, 4, BUTTON("Account", 'a', "account"))) {
        sign_in_open(&self->sign_in, self->who, NULL);
    }
}

static void draw_confirmation(ranked_page *self, ui_context *ui) {
    bool fetching = self->confirming == CALL_FETCH;
    int answer = form_confirm(
        ui,
        fetching ? "You play on from the state that the server last checked. Any save of "
                   "this career on this computer is kept as a backup."
                 : "The server forgets this career, and it leaves the boards for good. "
                   "Your save plays on, unranked.",
        fetching ? "Go back" : "Withdraw");
    if (answer == 0) {
        call(self, self->confirming, ROW(self->careers, self->table.selected)->id);
    }
    if (answer != DIALOG_OPEN) {
        self->confirming = CALL_LIST;
    }
}

bool ranked_page_draw(ranked_page *self, ui_context *ui, game_link **chosen) {
    *chosen = take_answer(self, ui);
    ui_page page = ui_begin_page(ui, "Starjar Ranked");
    page_draw_scenery(ui, &page.body, (sprite_look){SPRITE_NIGHT});
    if (account_signed_in(self->who)) {
        ui_text(ui, page.status, UI_MUTED | UI_RIGHT, "%s", self->who->username);
    }
    ui_rect area = ui_centered(page.body, MIN(page.body.width, ui_size(ui, 90, 820)),
                               MIN(page.body.height, ui_size(ui, 24, 560)));
    ui_rect buttons = row_below(ui, &area);
    if (self->refusal.text[0]) {
        ui_rect words = ui_take_bottom(
            ui, &area, ui_paragraph_height(ui, area.width, UI_BAD, self->refusal.text));
        ui_paragraph(ui, &words, UI_BAD, self->refusal.text);
    }
    ui_rect notes = ui_bottom_pane(ui, &area, ui_panel_height(ui, ui_size(ui, 5, 84)));
    draw_list(self, ui, area);
    notes = ui_panel(ui, notes, "How it works");
    ui_paragraph(ui, &notes, UI_SMALL | UI_MUTED,
                 "A ranked career plays like any other, with or without a connection: continue it "
                 "from the title screen. The game sends your play when it can, and the server "
                 "replays it.\nGo back fetches the last checked state, on any computer.");
    draw_actions(self, ui, buttons);
    bool leave = ui_key(ui, UI_KEY_ESCAPE, "back");
    if (self->confirming != CALL_LIST) {
        draw_confirmation(self, ui);
    }
    bool was_asking = self->sign_in.open;
    sign_in_progress signing = sign_in_draw(&self->sign_in, ui, self->who);
    if (signing == SIGN_IN_DONE) {
        begin(self);
    }
    leave |= was_asking && signing == SIGN_IN_IDLE && !account_signed_in(self->who);
    return !leave && !*chosen;
}

enum { SENDING_POLL_MS = 100 };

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
            ui_toast(ui, wordings[state].tone,
                     ui_is_compact(ui) ? "%s. See Ranking in the menu."
                                       : "%s. See Ranking in the menu (Esc).",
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
    return state == RANKED_REFUSED      ? BUTTON("Go back", 'g', "go back")
           : state == RANKED_SIGNED_OUT ? BUTTON("Sign in", 's', "sign in")
                                        : BUTTON("Send now", 's', "send now");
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
    bool done =
        button_in_column(ui, buttons, 0, has_action ? 2 : 1, ENTER_BUTTON("Play on", "play on"));
    bool acted = has_action && button_in_column(ui, buttons, 1, 2, action_for(status->state));
    self->open = !ui_end_dialog(ui) && !done;
    return acted;
}

bool standing_draw(standing_dialog *self, ui_context *ui, game_lobby *lobby, net_account *who) {
    ranked_status status = lobby->ranking(lobby);
    tell_of_change(self, ui, status.state);
    if (status.state == RANKED_SENDING) {
        ui_wake_in(ui, SENDING_POLL_MS);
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
