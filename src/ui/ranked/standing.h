// How the career being played stands with its server: a notice when that goes wrong, and a dialog.
#pragma once

#include "protocol/lobby.h"
#include "ui/community/sign_in.h"

typedef struct {
    bool open;
    ranked_state told;
    sign_in_dialog sign_in;
} standing_dialog;

// Call it after the career's frame. True if the player wants to go back to the last checked state.
bool standing_draw(standing_dialog *self, ui_context *ui, game_lobby *lobby, net_account *who);
