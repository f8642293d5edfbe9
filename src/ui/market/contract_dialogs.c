// Over the Contracts page: how the last contracts ended, and whether to undercut the rival.
#include "ui/core/summaries.h"
#include "ui/market/pages.h"

static void draw_result(const ui_table *table, int i, const contract_result *row) {
    ui_context *ui = table->ui;
    ui_icon_cell(table, i, 0, label_icon(row->item), UI_STRONG, row->item.title);
    ui_cell(table, i, 1, UI_BODY, "%s", row->location);
    ui_cell(table, i, 2, UI_BODY, "%s of %s", count_text(ui, row->delivered),
            count_text(ui, row->quantity));
    ui_cell(table, i, 3, row->filled ? UI_GOOD : UI_BAD, "%s", row->filled ? "filled" : "missed");
    ui_cell(table, i, 4, UI_STRONG | gain_tone(row->gain), "%s", signed_money_text(ui, row->gain));
}

static void draw_results(contracts_page *self, ui_context *ui, const contracts_info *info) {
    static const ui_column columns[] = {{"Good", 14, 3},
                                        {"For", 9, 2},
                                        {"Delivered", 14, 2, UI_RIGHT, 1},
                                        {"Result", 6, 1, UI_RIGHT},
                                        {"Gain", 9, 1, UI_RIGHT}};
    const char *title = ui_format(ui, "Contracts: %" PRId64 " filled, %" PRId64 " missed",
                                  info->totals.filled, info->totals.missed);
    ui_rect area = ui_begin_dialog(ui, title, ui_size(ui, 68, 720), ui_size(ui, 14, 400));
    bool closed = button_below(ui, &area, BUTTON("Close", ACTION_MARKET_RESULTS, "close"));
    if (info->results.count == 0) {
        ui_empty_note(ui, area, "The last ten contracts to end are listed here.");
    } else {
        ui_table table = BEGIN_TABLE(ui, area, &self->results, columns, info->results.count);
        for (int i = table.first; i < table.end; i++) {
            draw_result(&table, i, ROW(info->results, i));
        }
    }
    self->shows_results = !ui_end_dialog(ui) && !closed;
}

static void draw_undercut(stage *on, const rival_info *rival) {
    ui_context *ui = on->ui;
    const raid_row *raid = &rival->raid;
    const rival_answers *costs = rival_ask_costs(on);
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "Undercut %s?", rival->name),
                                   ui_size(ui, 60, 560), ui_size(ui, 8, 220));
    dialog_answer given = confirm_buttons(ui, row_below(ui, &area), ENTER_BUTTON("Undercut", NULL));
    ui_pair(ui, &area, "Undercutting costs about", UI_STRONG, "%s",
            money_text(ui, costs->undercutting));
    ui_pair(ui, &area, "Waiting costs about", UI_STRONG, "%s", money_text(ui, costs->waiting));
    ui_paragraph(ui, &area, UI_BODY,
                 ui_format(ui,
                           "%s sells at %" PRId64 "%% off at %s until you have sold %s. Then she "
                           "goes, and stays away twice as long. You can't go back on it.",
                           raid->item.title, raid->undercut_percent, raid->location,
                           count_text(ui, raid->quota)));
    if (given.accepted) {
        SEND(on->client, action_rival_answer, .answer = "undercut");
    }
    on->offers_undercut = !ui_end_dialog(ui) && !given.accepted && !given.cancelled;
}

void contract_dialogs_draw(contracts_page *self, stage *on, const contracts_info *info) {
    const rival_info *rival = ASK(on->client, query_rival_info);
    on->offers_undercut &= rival->has_raid;
    self->shows_results |= !*info->locked && ui_key(on->ui, ACTION_MARKET_RESULTS, "results");
    if (on->offers_undercut) {
        draw_undercut(on, rival);
    } else if (self->shows_results) {
        draw_results(self, on->ui, info);
    }
}
