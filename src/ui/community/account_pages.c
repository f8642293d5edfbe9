// The player's friends, and their own account.
#include "ui/community/internal.h"

static const char *friend_path(ui_context *ui, const char *username) {
    return ui_format(ui, "/api/v1/friends/%s", net_escape(username).text);
}

void friend_add(community *self, const char *username) {
    community_send(self, "PUT", friend_path(self->ui, username), NULL,
                   ui_format(self->ui, "%s is now among your friends.", username));
}

static bool change_password(community *self) {
    ui_field *fields = self->prompt.fields;
    if (!text_equal(fields[1].text, fields[2].text)) {
        return REFUSE(&self->prompt.refusal, "The two new passwords differ.");
    }
    json_t *body = json_pack("{ss ss}", "password", fields[0].text, "new_password", fields[1].text);
    community_send(self, "POST", "/api/v1/me/password", body,
                   "Your password is changed, and you are signed out everywhere else.");
    return true;
}

static bool take_prompt(community *self) {
    prompt_dialog *prompt = &self->prompt;
    char name[NAME_SIZE];
    if (prompt->kind == PROMPT_PASSWORD) {
        return change_password(self);
    }
    if (!text_player_name(name, prompt->fields[0].text, &prompt->refusal)) {
        return false;
    }
    if (prompt->kind == PROMPT_FRIEND) {
        friend_add(self, name);
    } else {
        community_send(self, "PATCH", "/api/v1/me", json_pack("{s:s}", "display_name", name),
                       ui_format(self->ui, "The boards now show you as %s.", name));
    }
    return true;
}

static void draw_prompt(community *self) {
    static const struct {
        const char *title, *verb;
        int count;
        const char *labels[3];
    } prompts[] = {[PROMPT_FRIEND] = {"Add a friend", "Add", 1, {"Their name"}},
                   [PROMPT_DISPLAY_NAME] = {"Display name", "Change", 1, {"Show me as"}},
                   [PROMPT_PASSWORD] = {"Password", "Change", 3, {"Present", "New", "Once more"}}};
    ui_context *ui = self->ui;
    prompt_dialog *prompt = &self->prompt;
    if (prompt->kind == PROMPT_NONE) {
        return;
    }
    int count = prompts[prompt->kind].count;
    ui_rect area = ui_begin_dialog(ui, prompts[prompt->kind].title, ui_size(ui, 56, 500),
                                   count * form_row_height(ui) + ui_size(ui, 2, 74));
    ui_rect buttons = row_below(ui, &area);
    for (int i = 0; i < count; i++) {
        ui_rect box = form_row(ui, &area, prompts[prompt->kind].labels[i]);
        (prompt->kind == PROMPT_PASSWORD ? ui_password_field
                                         : ui_text_field)(ui, box, &prompt->fields[i], NULL);
    }
    ui_paragraph(ui, &area, UI_BAD, prompt->refusal.text);
    ui_button_spec verb = {prompts[prompt->kind].verb, UI_KEY_ENTER, .primary = true};
    bool done = button_in_row(ui, &buttons, verb) && take_prompt(self);
    if (end_with_cancel(ui, buttons) || done) {
        explicit_bzero(prompt, sizeof *prompt);
    }
}

static const api_friend *draw_friends(community *self, const api_friends *found, ui_rect area) {
    static const ui_column columns[] = {{"Player", 24, 1}, {"", 18, 0, UI_RIGHT}};
    ui_table table = BEGIN_TABLE(self->ui, area, &self->friends, columns, found->friends.count);
    for (int row = table.first; row < table.end; row++) {
        const api_friend *friend = ROW(found->friends, row);
        player_draw(self, ui_cell_box(&table, row, 0), &friend->player);
        ui_sort_by_text(&table, row, 0, friend->player.username);
        ui_cell(&table, row, 1, UI_GOOD, "%s", friend->mutual ? "has added you too" : "");
    }
    return ROW(found->friends, self->friends.selected);
}

void friends_page_draw(community *self, ui_rect body) {
    ui_context *ui = self->ui;
    if (!account_signed_in(self->account)) {
        ui_empty_note(
            ui, body,
            ui_with_page_keys(
                ui, "Sign in ({I}) to keep a list of friends, and boards among yourselves."));
        return;
    }
    fetch_status asked;
    const api_friends *found = FETCH(&self->cache, api_friends, "/api/v1/friends", &asked);
    ui_rect row = row_below(ui, &body);
    ui_rect area = ui_panel(ui, body, "Friends");
    const api_friend *chosen = NULL;
    if (found->friends.count) {
        chosen = draw_friends(self, found, area);
    } else if (!fetch_draw_absence(ui, area, asked)) {
        ui_empty_note(ui, area, "None yet. Add one by name, or from any board.");
    }
    if (button_in_row(ui, &row, BUTTON("Add a friend", 'a', "add", .primary = true))) {
        self->prompt = (prompt_dialog){PROMPT_FRIEND};
    }
    if (chosen && button_in_row(ui, &row, BUTTON("Our boards", 'b', "boards"))) {
        self->page = COMMUNITY_BOARDS;
        self->boards.friends_only = true;
        self->boards.list = (paged_list){0};
    }
    if (chosen && button_in_row(ui, &row, BUTTON("Remove", 'd', "remove"))) {
        community_send(self, "DELETE", friend_path(ui, chosen->player.username), NULL,
                       ui_format(ui, "%s is off your list.", chosen->player.username));
    }
    draw_prompt(self);
}

static void draw_server(community *self, ui_rect box) {
    ui_context *ui = self->ui;
    const net_peer *peer = &self->account->peer;
    fetch_status asked;
    const api_info *info = FETCH(&self->cache, api_info, "/api/v1/info", &asked);
    ui_rect area = ui_panel(ui, box, "Server");
    ui_rect row = row_below(ui, &area);
    ui_pair(ui, &area, "Address", UI_STRONG, "%s", peer->address.url);
    ui_pair(ui, &area, "Connection", peer->address.exposed ? UI_WARNING : UI_BODY, "%s",
            peer->address.exposed                           ? "not encrypted"
            : text_starts_with(peer->address.url, "https:") ? "encrypted"
                                                            : "within this computer");
    if (asked.error || !asked.arrived) {
        ui_paragraph(ui, &area, asked.error ? UI_BAD : UI_MUTED, asked.error ?: "Asking it…");
    } else if (info->workshop_version != self->book->version) {
        ui_paragraph(ui, &area, UI_WARNING,
                     "Its challenges are of another version than this game's, so it will refuse "
                     "your solutions.");
    } else {
        ui_pair(ui, &area, "State", UI_GOOD, "✓ answering");
    }
    if (button_in_row(ui, &row, BUTTON("Another server or account", 's', "switch"))) {
        community_ask_sign_in(self, NULL);
    }
}

static void draw_player(community *self, ui_rect box) {
    ui_context *ui = self->ui;
    net_account *account = self->account;
    ui_rect area = ui_panel(ui, box, "You");
    if (!*account->username) {
        ui_empty_note(ui, area,
                      ui_with_page_keys(
                          ui, "You are only looking. Sign in ({I}) to submit, publish and vote."));
        return;
    }
    bool signed_in = account_signed_in(account);
    const api_player *me = signed_in ? FETCH(&self->cache, api_player, "/api/v1/me", NULL) : NULL;
    char shown[NAME_SIZE];
    text_copy(shown, sizeof shown, me ? me->display_name : "");
    if (me && *shown && is_own(self, me) && !text_equal(shown, account->display_name)) {
        account_note_display_name(account, shown);
    }
    ui_rect row = row_below(ui, &area);
    ui_pair(ui, &area, "Name", UI_STRONG, "%s", account->username);
    ui_pair(ui, &area, "Shown as", UI_STRONG, "%s", account->display_name);
    ui_pair(ui, &area, "Sign-in", signed_in ? UI_GOOD : UI_WARNING,
            signed_in ? "✓ kept" : "expired");
    if (button_in_row(ui, &row, BUTTON("Display name", 'n', "display name"))) {
        self->prompt = (prompt_dialog){PROMPT_DISPLAY_NAME};
    }
    if (button_in_row(ui, &row, BUTTON("Password", 'p', "password"))) {
        self->prompt = (prompt_dialog){PROMPT_PASSWORD};
    }
    if (button_in_row(ui, &row, BUTTON("Sign out", 'o', "sign out"))) {
        bool waiting = outbox_count(self->outbox, LETTER_WAITING);
        reason why;
        if (account_sign_out(account, &why)) {
            ui_toast(ui, UI_INFO, "Signed out.%s",
                     waiting ? " What is in the outbox waits until you are back." : "");
        } else {
            ui_toast(ui, UI_BAD, "The token could not be removed. %s", why.text);
        }
    }
}

void account_page_draw(community *self, ui_rect body) {
    ui_context *ui = self->ui;
    int height = ui_panel_height(ui, 4 * ui_sizes(ui)->row + form_row_height(ui));
    ui_rect column = ui_centered(body, ui_size(ui, 80, 720), body.height);
    draw_player(self, ui_top_pane(ui, &column, height));
    draw_server(self, ui_top_pane(ui, &column, height));
    draw_prompt(self);
}
