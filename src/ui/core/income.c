#include "ui/core/income.h"

static const struct {
    const char *key, *title;
    ui_style tone;
} trades[TRADE_COUNT] = {{"kitchen", "Kitchen", UI_ACCENT},
                         {"trade", "Trade", UI_INFO},
                         {"factories", "Factories", UI_GOOD}};

const char *income_trade_title(int trade) {
    return trades[trade].title;
}

// A trade that has lost money has no share.
static double share_of(money_list income, int trade) {
    money total = 0;
    for (int i = 0; i < TRADE_COUNT; i++) {
        total += MAX(*ENTRY(income, trades[i].key), 0);
    }
    return fraction_done(*ENTRY(income, trades[trade].key), total);
}

const char *income_text(ui_context *ui, money_list income, int trade) {
    return ui_format(ui, "%s (%.0f%%)", money_text(ui, *ENTRY(income, trades[trade].key)),
                     100 * share_of(income, trade));
}

void income_draw_shares(ui_context *ui, ui_rect *area, money_list income) {
    for (int i = 0; i < TRADE_COUNT; i++) {
        ui_meter(ui, area, trades[i].title, income_text(ui, income, i), trades[i].tone,
                 share_of(income, i));
    }
}
