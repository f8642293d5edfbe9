#include "ui/community/dialogs.h"
#include "platform/exchange.h"
#include "widgets/bindings.h"

void form_fill(ui_field *field, const char *text) {
    *field = (ui_field){0};
    text_printable(field->text, sizeof field->text, text);
}

int form_row_height(const ui_context *ui) {
    return ui_sizes(ui)->control + ui_size(ui, 1, 10);
}

ui_rect form_row(ui_context *ui, ui_rect *area, const char *label) {
    ui_rect row = ui_cut_top(area, form_row_height(ui));
    row = ui_cut_top(&row, ui_sizes(ui)->control);
    if (label) {
        ui_text(ui, ui_cut_left(&row, ui_size(ui, 13, 112)), UI_MUTED, "%s", label);
    }
    return row;
}

int form_pick(ui_context *ui, const char *title, ui_table_state *state, const picker_row *options,
              int count) {
    enum { MOST_ROWS = 13 };
    static const ui_column columns[] = {{NULL, 20, 1}, {NULL, 14, 0, UI_RIGHT}};
    ui_rect area = ui_begin_dialog(ui, title, ui_size(ui, 54, 480),
                                   CLAMP_TO(count, 3, MOST_ROWS) * ui_sizes(ui)->row +
                                       form_row_height(ui) + ui_sizes(ui)->gap);
    ui_rect buttons = row_below(ui, &area);
    ui_table table = BEGIN_TABLE(ui, area, state, columns, count);
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_STRONG, "%s", options[row].label);
        ui_cell(&table, row, 1, UI_MUTED, "%s", options[row].note);
    }
    bool chosen = button_in_row(ui, &buttons, ENTER_BUTTON("Choose", "choose"));
    bool dismissed = end_with_cancel(ui, buttons);
    return count && (chosen || table.activated) ? state->selected
           : dismissed                          ? DIALOG_DISMISSED
                                                : DIALOG_OPEN;
}

int form_confirm(ui_context *ui, const char *question, const char *verb) {
    int width = ui_size(ui, 56, 500);
    ui_rect area = ui_begin_dialog(ui, verb, width,
                                   ui_paragraph_height(ui, width, UI_BODY, question) +
                                       form_row_height(ui) + ui_sizes(ui)->gap);
    ui_rect buttons = row_below(ui, &area);
    ui_paragraph(ui, &area, UI_BODY, question);
    bool sure = button_in_row(ui, &buttons, ENTER_BUTTON(verb, NULL));
    bool dismissed = end_with_cancel(ui, buttons);
    return sure ? 0 : dismissed ? DIALOG_DISMISSED : DIALOG_OPEN;
}

enum { POLL_MS = 30 };

typedef struct {
    ui_rect server, username, password, again;
} field_boxes;

void sign_in_open(sign_in_dialog *self, const net_account *account, const char *purpose) {
    *self = (sign_in_dialog){.open = true};
    form_fill(&self->server, account->peer.address.url);
    form_fill(&self->ca_file, account->peer.ca_file);
    form_fill(&self->username, account->username);
    text_copy(self->purpose, sizeof self->purpose,
              account_expired(account) ? "Your sign-in has expired. Nothing is lost: sign in again."
              : purpose                ? purpose
                                       : "A server is whoever runs `starjar serve`: ask for its "
                                         "address.");
}

// The first that still needs filling in, or NULL.
static const ui_rect *first_gap(const sign_in_dialog *self, const field_boxes *boxes) {
    return !*self->server.text                  ? &boxes->server
           : !*self->username.text              ? &boxes->username
           : !*self->password.text              ? &boxes->password
           : self->is_new && !*self->again.text ? &boxes->again
                                                : NULL;
}

static bool use_server(sign_in_dialog *self, net_account *account, bool secure) {
    // A path too long for its field is left as it was.
    ui_field untouched;
    form_fill(&untouched, account->peer.ca_file);
    bool keeps_ca = !secure || (strlen(account->peer.ca_file) > strlen(untouched.text) &&
                                text_equal(untouched.text, self->ca_file.text));
    return account_use_server(account, self->server.text, keeps_ca ? NULL : self->ca_file.text,
                              &self->refusal);
}

static void submit(sign_in_dialog *self, net_account *account, bool secure) {
    char username[NAME_SIZE];
    if (self->is_new && !text_equal(self->password.text, self->again.text)) {
        reason_set(&self->refusal, "The two passwords differ. Type them again.");
        self->password = self->again = (ui_field){0};
        self->focus_placed = false;
    } else if (text_player_name(username, self->username.text, &self->refusal) &&
               use_server(self, account, secure)) {
        self->refusal.text[0] = '\0';
        account_sign_in(account, username, self->password.text, self->is_new);
    }
}

// Every row keeps its place whether it is shown or not, so that the focus stays put.
static field_boxes draw_fields(sign_in_dialog *self, ui_context *ui, ui_rect *area, bool secure) {
    field_boxes boxes = {form_row(ui, area, "Server")};
    bool edited = ui_text_field(ui, boxes.server, &self->server, "https://example.org");
    boxes.username = form_row(ui, area, "Name");
    edited |= ui_text_field(ui, boxes.username, &self->username, NULL);
    boxes.password = form_row(ui, area, "Password");
    edited |= ui_password_field(ui, boxes.password, &self->password, NULL);
    boxes.again = form_row(ui, area, self->is_new ? "Once more" : "");
    edited |= self->is_new && ui_password_field(ui, boxes.again, &self->again, NULL);
    ui_rect ca_file = form_row(ui, area, secure ? "CA file" : "");
    edited |= secure && ui_text_field(ui, ca_file, &self->ca_file,
                                      "Only for a server with a certificate of its own");
    if (edited) {
        self->refusal.text[0] = '\0';
    }
    return boxes;
}

static void draw_note(const sign_in_dialog *self, ui_context *ui, ui_rect area, bool exposed) {
    if (*self->refusal.text) {
        ui_paragraph(ui, &area, UI_BAD, self->refusal.text);
    } else if (exposed) {
        ui_paragraph(ui, &area, UI_WARNING,
                     "http:// is not encrypted, so others on the network can read this password.");
    } else {
        ui_paragraph(ui, &area, UI_MUTED, self->purpose);
    }
}

static sign_in_progress finish(sign_in_dialog *self, ui_context *ui, sign_in_progress how) {
    explicit_bzero(self, sizeof *self);
    ui_wake_in(ui, 0);
    return how;
}

sign_in_progress sign_in_draw(sign_in_dialog *self, ui_context *ui, net_account *account) {
    static const char *const modes[] = {"Sign in", "New account"};
    if (!self->open) {
        return SIGN_IN_IDLE;
    }
    sign_in_progress progress = account_sign_in_poll(account, &self->refusal);
    if (progress == SIGN_IN_DONE) {
        ui_toast(ui, UI_GOOD, "Signed in as %s.", account->username);
        return finish(self, ui, SIGN_IN_DONE);
    }
    net_address typed = {0};
    (void)net_address_parse(&typed, self->server.text, NULL);
    bool secure = text_starts_with(typed.url, "https:") && exchange_is_by_path(); // has a CA file
    bool waiting = progress == SIGN_IN_WAITING;

    ui_rect area = ui_begin_dialog(ui, "Community server", ui_size(ui, 66, 600),
                                   6 * form_row_height(ui) + ui_size(ui, 5, 124));
    ui_rect buttons = row_below(ui, &area);
    ui_choice(ui, form_row(ui, &area, NULL), modes, COUNT_OF(modes), &self->is_new,
              ctrl_key_or('n', 'a'), self->is_new ? "I have an account" : "new account");
    field_boxes boxes = draw_fields(self, ui, &area, secure);
    draw_note(self, ui, area, typed.exposed);

    ui_button_spec go = {self->is_new ? "Register" : "Sign in", UI_KEY_ENTER, .primary = true,
                         .refusal = waiting ? "Asking the server…" : NULL};
    bool pressed = button_in_row(ui, &buttons, go);
    const ui_rect *gap = first_gap(self, &boxes);
    if (gap && (pressed || !self->focus_placed)) {
        ui_focus(ui, *gap);
    }
    // The dialog takes the focus only at the end of its first frame.
    self->focus_placed = self->focus_placed || !gap || (self->drawn && ui_has_focus(ui, *gap));
    self->drawn = true;
    if (pressed && !gap) {
        submit(self, account, secure);
    }
    ui_button_spec look = {"Just look", ctrl_key_or('l', 'o'), "look without an account"};
    bool looking =
        self->may_look && button_in_row(ui, &buttons, look) && use_server(self, account, secure);
    if (end_with_cancel(ui, buttons) || looking) {
        account_sign_in_cancel(account);
        return finish(self, ui, SIGN_IN_IDLE);
    }
    if (waiting || pressed) {
        ui_wake_in(ui, POLL_MS);
    }
    return SIGN_IN_WAITING;
}
