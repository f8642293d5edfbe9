#include "ui/core/controls.h"

ui_rect row_above(ui_context *ui, ui_rect *area) {
    return ui_take_control_row(ui, area, false);
}

ui_rect row_below(ui_context *ui, ui_rect *area) {
    return ui_take_control_row(ui, area, true);
}

bool button_above(ui_context *ui, ui_rect *area, ui_button_spec button) {
    return ui_button(ui, row_above(ui, area), button);
}

bool button_below(ui_context *ui, ui_rect *area, ui_button_spec button) {
    return ui_button(ui, row_below(ui, area), button);
}

bool button_in_column(ui_context *ui, ui_rect row, int index, int count, ui_button_spec button) {
    return ui_button(ui, ui_grid_column(ui, row, index, count), button);
}

bool button_in_row(ui_context *ui, ui_rect *row, ui_button_spec button) {
    ui_rect box = ui_cut_from_row(ui, row, ui_button_width(ui, button), false);
    ui_cut_left(row, ui_sizes(ui)->space);
    return ui_button(ui, box, button);
}

bool button_at_end(ui_context *ui, ui_rect *row, ui_button_spec button) {
    ui_rect box = ui_cut_from_row(ui, row, ui_button_width(ui, button), true);
    ui_cut_right(row, ui_sizes(ui)->space);
    return ui_button(ui, box, button);
}

bool button_on_right(ui_context *ui, ui_rect *row, ui_button_spec button) {
    if (ui_is_compact(ui)) {
        return button_at_end(ui, row, button);
    }
    return ui_button(ui, ui_take_right(ui, row, ui_button_width(ui, button)), button);
}

dialog_answer confirm_buttons(ui_context *ui, ui_rect row, ui_button_spec confirm) {
    bool accepted = button_in_column(ui, row, 0, 2, confirm);
    return (dialog_answer){accepted, button_in_column(ui, row, 1, 2, BUTTON("Cancel"))};
}

bool end_with_cancel(ui_context *ui, ui_rect buttons) {
    bool cancelled = button_at_end(ui, &buttons, BUTTON("Cancel"));
    return ui_end_dialog(ui) || cancelled;
}

ui_rect labelled_row(ui_context *ui, ui_rect *area, int label_width, const char *label) {
    ui_rect row = row_above(ui, area);
    ui_cut_top(area, ui_size(ui, 1, 0));
    ui_text(ui, ui_cut_left(&row, label_width), UI_MUTED, "%s", label);
    return row;
}

int step_by_arrows(ui_context *ui, const char *hint) {
    int back = ui_key(ui, UI_KEY_LEFT, hint);
    return ui_key(ui, UI_KEY_RIGHT, hint) - back;
}

int step_by_button(ui_context *ui, ui_rect *row, const char *label, const char *hint) {
    int back = ui_key(ui, UI_KEY_LEFT, hint);
    return button_on_right(ui, row, BUTTON(label, UI_KEY_RIGHT, hint)) - back;
}
