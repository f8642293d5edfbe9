// The title screen: continue a career, give a name and start one, or enter the Workshop.
#pragma once

#include "protocol/lobby.h"
#include "widgets/widgets.h"

// The places that need no career.
typedef enum { DOOR_NONE, DOOR_ACADEMY, DOOR_CHALLENGES, DOOR_WORKSHOP } title_door;

typedef struct {
    bool naming;
    ui_field name;
    ui_table_state careers;
    reason refusal;
    title_door door; // for the caller to take up
} title_screen;

// Gives the link to the career once the player has chosen one.
game_link *title_draw(title_screen *self, ui_context *ui, game_lobby *lobby);
