// The dialog for naming a server, and for signing in or registering there.
// Any screen may keep one; zeroed, it is closed.
#pragma once

#include "net/account.h"
#include "widgets/controls.h"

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
