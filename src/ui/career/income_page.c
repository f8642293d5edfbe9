// What each trade has earned: on this tier, in all, and tier by tier.
#include "ui/career/pages.h"

static const struct {
    const char *key, *title;
    ui_style tone;
} trades[] = {{"kitchen", "Kitchen", UI_ACCENT},
              {"trade", "Trade", UI_INFO},
              {"factories", "Factories", UI_GOOD}};

// A trade that has lost money has no share.
static double share_of(const json_t *income, int which) {
    money total = 0;
    for (int i = 0; i < COUNT_OF(trades); i++) {
        total += MAX(wire_money(income, trades[i].key), 0);
    }
    return fraction_done(wire_money(income, trades[which].key), total);
}

static const char *figure_text(ui_context *ui, const json_t *income, int which) {
    return ui_format(ui, "%s (%.0f%%)", money_text(ui, wire_money(income, trades[which].key)),
                     100 * share_of(income, which));
}

void income_draw_shares(ui_context *ui, ui_rect *area, const json_t *income) {
    for (int i = 0; i < COUNT_OF(trades); i++) {
        ui_meter(ui, area, trades[i].title, figure_text(ui, income, i), trades[i].tone,
                 share_of(income, i));
    }
}

static void draw_totals(ui_context *ui, const json_t *career, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "The whole career");
    for (int i = 0; i < COUNT_OF(trades); i++) {
        ui_pair(ui, &area, trades[i].title, UI_STRONG, "%s",
                figure_text(ui, json_object_get(career, "income"), i));
    }
    ui_pair(ui, &area, "Your wealth", UI_STRONG | UI_ACCENT, "%s",
            money_text(ui, wire_money(career, "wealth")));
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 "Income is after running costs, and before what you invest.");
}

void income_page_draw(ui_table_state *state, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"While on", 21, 2},
                                        {"Kitchen", 14, 1, UI_RIGHT},
                                        {"Trade", 14, 1, UI_RIGHT},
                                        {"Factories", 14, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const json_t *career = client_view(on->client, "query.career.info").data;
    if (!career) {
        return;
    }
    int count = wire_count(career, "history");
    ui_rect upper = ui_take_top(ui, &body, ui_size(ui, 8, 210));
    ui_rect area = ui_panel(ui, ui_grid_column(ui, upper, 0, 2), "Earned on this tier");
    income_draw_shares(ui, &area,
                       json_object_get(wire_row(career, "history", count - 1), "income"));
    draw_totals(ui, career, ui_grid_column(ui, upper, 1, 2));
    ui_table table =
        ui_begin_table(ui, ui_inset(ui_tight_panel(ui, body, NULL), ui_size(ui, 1, 8), 0), state,
                       columns, COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        const json_t *tier = wire_row(career, "history", i);
        ui_cell(&table, i, 0, UI_STRONG, "%s", wire_text(tier, "name"));
        for (int which = 0; which < COUNT_OF(trades); which++) {
            ui_cell(&table, i, 1 + which, UI_BODY, "%s",
                    figure_text(ui, json_object_get(tier, "income"), which));
        }
    }
}
