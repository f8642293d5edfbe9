// The player's ranked careers on a server: starting one, and going back to a last checked state.
#pragma once

#include "net/account.h"
#include "protocol/lobby.h"
#include "widgets/ui.h"

typedef struct ranked_page ranked_page;

// With the id of a career, it goes back to that one at once.
ranked_page *ranked_page_open(game_lobby *lobby, net_account *who, const char *going_back);
// False when the player leaves, which may be into a career.
bool ranked_page_draw(ranked_page *self, ui_context *ui, game_link **chosen);
void ranked_page_close(ranked_page *self);
