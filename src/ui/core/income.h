// How an income divides among the three trades.
#pragma once

#include "ui/core/stage.h"

enum { TRADE_COUNT = 3 };

const char *income_trade_title(int trade);
const char *income_text(ui_context *ui, money_list income, int trade); // $12 (40%)
// A meter for each trade, off the top.
void income_draw_shares(ui_context *ui, ui_rect *area, money_list income);
