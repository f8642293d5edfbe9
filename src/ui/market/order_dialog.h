// The order dialog. It opens at the most that would work, so buying the most or selling all is two
// keys.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    bool open;
    char port[128], commodity[128];
    int selling, in_warehouse; // each 0 or 1, as ui_choice keeps them
    int64_t quantity;
    bool at_most; // the quantity follows the most, which moves with prices and cash
} order_dialog;

void order_dialog_open(order_dialog *self, const char *port, const market_row *good, bool selling);
void order_dialog_draw(order_dialog *self, stage *on);
