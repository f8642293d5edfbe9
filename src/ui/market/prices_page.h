// A port's prices, with the history of the selected good.
#pragma once

#include "ui/market/order_dialog.h"

typedef struct {
    ui_table_state table;
    char anchor[128];   // the ship's port, when the page was last shown
    char port[128];     // the one being looked at
    char selected[128]; // by name, since rows move as cargo comes and goes
    int64_t heeded;
} market_page;

void market_draw(market_page *self, stage *on, order_dialog *order, ui_rect box, ui_rect detail);
