// The route finder: the best trades among the prices that the player has seen.
#pragma once

#include "ui/market/order_dialog.h"

void routes_draw(ui_table_state *state, stage *on, order_dialog *order, ui_rect box,
                 ui_rect detail);
