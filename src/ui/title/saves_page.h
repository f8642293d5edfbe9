// The title screen's page for looking after careers: backups, export, import and deletion.
#pragma once

#include "protocol/lobby.h"
#include "widgets/ui.h"

typedef struct saves_page saves_page;

saves_page *saves_page_open(game_lobby *lobby, int selected);
// False when the player leaves.
bool saves_page_draw(saves_page *self, ui_context *ui);
void saves_page_close(saves_page *self);
