// Ranked careers, and their dealings with the server.
#pragma once

#include "protocol/lobby.h"
#include "ui/community/dialogs.h"

// The player's careers there: starting one, and going back to a last checked state.
typedef struct ranked_page ranked_page;

// With the id of a career, it goes back to that one at once.
ranked_page *ranked_page_open(game_lobby *lobby, net_account *who, const char *going_back);
// False when the player leaves, which may be into a career.
bool ranked_page_draw(ranked_page *self, ui_context *ui, game_link **chosen);
void ranked_page_close(ranked_page *self);

// How the career being played stands: a notice when that goes wrong, and a dialog.
typedef struct {
    bool open;
    ranked_state told;
    sign_in_dialog sign_in;
} standing_dialog;

// Call it after the career's frame. True if the player wants to go back to the last checked state.
bool standing_draw(standing_dialog *self, ui_context *ui, game_lobby *lobby, net_account *who);
