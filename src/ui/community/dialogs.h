// The dialogs that the online screens share, and the rows that they are made of.
#pragma once

#include "net/account.h"
#include "ui/core/picker.h"

void form_fill(ui_field *field, const char *text);
int form_row_height(const ui_context *ui);
// Takes a row off the top, and gives the box beside its label; with NULL, the whole row.
ui_rect form_row(ui_context *ui, ui_rect *area, const char *label);

// A whole dialog with a list. Gives the index of the row that the player chose, if they did.
int form_pick(ui_context *ui, const char *title, ui_table_state *state, const picker_row *options,
              int count);
// A whole dialog that asks before what can't be undone. Gives 0 for yes.
int form_confirm(ui_context *ui, const char *question, const char *verb);

// For naming a server, and for signing in or registering there. Any screen may keep one; zeroed, it
// is closed.
typedef struct {
    bool open;
    int is_new; // as ui_choice keeps it
    ui_field server, ca_file, username, password, again;
    char purpose[200];
    reason refusal;
    bool may_look; // set it after opening, to offer naming a server with no account
    bool drawn, focus_placed;
} sign_in_dialog;

// `purpose` is a sentence on why the player is asked, or NULL.
void sign_in_open(sign_in_dialog *self, const net_account *account, const char *purpose);
// Call it after the screen beneath. It gives SIGN_IN_WAITING while it is open, then SIGN_IN_DONE
// once if the player signed in, and otherwise SIGN_IN_IDLE.
sign_in_progress sign_in_draw(sign_in_dialog *self, ui_context *ui, net_account *account);
