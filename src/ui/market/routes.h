// The route finder: the best trades among the prices that the player has seen.
#pragma once

#include "ui/market/order_dialog.h"

typedef struct {
    ui_table_state table;
    char good[128], buyer[128]; // the buyer that the player turned to; by name, since ranks change
} routes_page;

void routes_draw(routes_page *self, stage *on, order_dialog *order, ui_rect box, ui_rect detail);
