// The title screen: continue a career, or give a name and start one.
#pragma once

#include "protocol/lobby.h"
#include "widgets/widgets.h"

typedef struct {
    bool naming;
    ui_field name;
    ui_table_state careers;
    reason refusal;
} title_screen;

// Gives the link to the career once the player has chosen one.
game_link *title_draw(title_screen *self, ui_context *ui, game_lobby *lobby);
