// What each trade has earned: on this tier, in all, and tier by tier.
#include "ui/career/pages.h"
#include "ui/core/income.h"

static void draw_totals(ui_context *ui, const career_info *career, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "The whole career");
    for (int i = 0; i < TRADE_COUNT; i++) {
        ui_pair(ui, &area, income_trade_title(i), UI_STRONG, "%s",
                income_text(ui, career->income, i));
    }
    ui_pair(ui, &area, "Your wealth", UI_STRONG | UI_ACCENT, "%s", money_text(ui, career->wealth));
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 "Income is after running costs, and before what you invest.");
}

void income_page_draw(ui_table_state *state, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"While on", 21, 2},
                                        {"Kitchen", 14, 1, UI_RIGHT},
                                        {"Trade", 14, 1, UI_RIGHT},
                                        {"Factories", 14, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const career_info *career = ASK(on->client, query_career_info);
    if (!career->stamp.arrived) {
        return;
    }
    int count = career->history.count;
    ui_rect upper = ui_take_top(ui, &body, ui_size(ui, 8, 210));
    ui_rect area = ui_panel(ui, ui_grid_column(ui, upper, 0, 2), "Earned on this tier");
    income_draw_shares(ui, &area, ROW(career->history, count - 1)->income);
    draw_totals(ui, career, ui_grid_column(ui, upper, 1, 2));
    ui_table table =
        ui_begin_table(ui, ui_inset(ui_tight_panel(ui, body, NULL), ui_size(ui, 1, 8), 0), state,
                       columns, COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        const tier_history_row *tier = ROW(career->history, i);
        ui_cell(&table, i, 0, UI_STRONG, "%s", tier->name);
        for (int trade = 0; trade < TRADE_COUNT; trade++) {
            ui_cell(&table, i, 1 + trade, UI_BODY, "%s", income_text(ui, tier->income, trade));
        }
    }
}
