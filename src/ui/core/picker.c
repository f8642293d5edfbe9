#include "ui/core/picker.h"

enum { MOST_ROWS_SHOWN = 11 };

int picker_draw(ui_context *ui, ui_table_state *state, picker_spec list) {
    static const ui_column columns[] = {{NULL, 20, 1}, {NULL, 16, 0, UI_RIGHT}};
    const ui_metrics *sizes = ui_sizes(ui);
    int height = CLAMP_TO(list.count, 3, MOST_ROWS_SHOWN) * sizes->table_row + ui_size(ui, 1, 16);
    height += list.other.label ? sizes->control + ui_size(ui, 0, 8) : 0;
    ui_rect area = ui_begin_dialog(ui, list.title, ui_size(ui, 72, 680), height + sizes->control);
    dialog_answer given =
        confirm_buttons(ui, row_below(ui, &area),
                        ENTER_BUTTON(list.verb, NULL, list.count ? NULL : "Nothing to choose"));
    bool other = list.other.label && button_below(ui, &area, list.other);
    ui_table table = BEGIN_TABLE(ui, area, state, columns, list.count);
    for (int i = table.first; i < MIN(table.end, list.count); i++) {
        ui_cell(&table, i, 0, UI_STRONG, "%s", list.rows[i].label);
        ui_cell(&table, i, 1, UI_MUTED, "%s", list.rows[i].note);
    }
    if (list.count == 0) {
        ui_empty_note(ui, area, list.if_empty);
    }
    bool dismissed = ui_end_dialog(ui) || given.cancelled;
    bool chosen = (given.accepted || table.activated) && state->selected < list.count;
    return chosen      ? state->selected
           : other     ? DIALOG_OTHER
           : dismissed ? DIALOG_DISMISSED
                       : DIALOG_OPEN;
}

bool deal_draw(stage *on, int64_t *quantity, deal_spec deal) {
    ui_context *ui = on->ui;
    ui_rect area = ui_begin_dialog(ui, deal.title, ui_size(ui, 50, 480), ui_size(ui, 8, 220));
    const char *label = ui_format(ui, "%s %" PRId64, deal.selling ? "Sell" : "Buy", *quantity);
    dialog_answer given = confirm_buttons(
        ui, row_below(ui, &area), ENTER_BUTTON(label, NULL, *quantity ? NULL : "Enter a quantity"));
    ui_rect row = row_above(ui, &area);
    ui_button_spec max = {ui_format(ui, "MAX %" PRId64, deal.most), 'm', "max"};
    if (ui_button(ui, ui_take_right(ui, &row, ui_size_or(ui, 14, 140, 88)), max)) {
        *quantity = deal.most;
    }
    ui_text(ui, ui_cut_left(&row, ui_size_or(ui, 10, 90, 64)), UI_MUTED, "Quantity");
    ui_cut_right(&row, ui_size(ui, 1, 0));
    ui_number_field(ui, row, quantity, INT16_MAX);
    ui_cut_top(&area, ui_size(ui, 1, 0));
    money total = deal.price * *quantity;
    ui_pair(ui, &area, "Each", UI_STRONG, "%s", price_text(ui, deal.price));
    ui_pair(ui, &area, deal.selling ? "Total sale" : "Total cost", UI_HEADING | UI_ACCENT, "%s",
            deal.selling ? money_text(ui, total) : price_text(ui, total));
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED, deal.note ?: "");
    if (ui_end_dialog(ui) || given.cancelled) {
        *quantity = 0;
        return true;
    }
    return given.accepted;
}
