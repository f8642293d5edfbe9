// The table of a shared world's richest players.
#pragma once

#include "ui/core/stage.h"

// `own` is the name to mark as the player's.
ui_table world_board_draw(ui_context *ui, ui_rect area, ui_table_state *state,
                          const world_board *board, const char *own);
