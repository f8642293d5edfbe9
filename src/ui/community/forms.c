#include "ui/community/forms.h"

void form_fill(ui_field *field, const char *text) {
    *field = (ui_field){0};
    text_printable(field->text, sizeof field->text, text);
}

int form_row_height(const ui_context *ui) {
    return ui_sizes(ui)->control + ui_size(ui, 1, 10);
}

ui_rect form_row(ui_context *ui, ui_rect *area, const char *label) {
    ui_rect row = ui_cut_top(area, form_row_height(ui));
    row = ui_cut_top(&row, ui_sizes(ui)->control);
    if (label) {
        ui_text(ui, ui_cut_left(&row, ui_size(ui, 13, 112)), UI_MUTED, "%s", label);
    }
    return row;
}

bool form_end(ui_context *ui, ui_rect buttons) {
    ui_button_spec cancel = {"Cancel"};
    bool cancelled = ui_button(ui, ui_cut_right(&buttons, ui_button_width(ui, cancel)), cancel);
    return ui_end_dialog(ui) || cancelled;
}

int form_pick(ui_context *ui, const char *title, ui_table_state *state, const form_option *options,
              int count) {
    enum { MOST_ROWS = 13 };
    static const ui_column columns[] = {{NULL, 20, 1}, {NULL, 14, 0, UI_RIGHT}};
    ui_rect area = ui_begin_dialog(ui, title, ui_size(ui, 54, 480),
                                   CLAMP_TO(count, 3, MOST_ROWS) * ui_sizes(ui)->row +
                                       form_row_height(ui) + ui_sizes(ui)->gap);
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_table table = ui_begin_table(ui, area, state, columns, COUNT_OF(columns), count);
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_STRONG, "%s", options[row].name);
        ui_cell(&table, row, 1, UI_MUTED, "%s", options[row].note);
    }
    bool chosen = button_in_row(
        ui, &buttons, (ui_button_spec){"Choose", UI_KEY_ENTER, "choose", .primary = true});
    bool dismissed = form_end(ui, buttons);
    return count && (chosen || table.activated) ? state->selected
           : dismissed                          ? FORM_DISMISSED
                                                : FORM_UNDECIDED;
}

int form_confirm(ui_context *ui, const char *question, const char *deed) {
    int width = ui_size(ui, 56, 500);
    ui_rect area = ui_begin_dialog(ui, deed, width,
                                   ui_paragraph_height(ui, width, UI_BODY, question) +
                                       form_row_height(ui) + ui_sizes(ui)->gap);
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_paragraph(ui, &area, UI_BODY, question);
    bool sure = button_in_row(ui, &buttons, (ui_button_spec){deed, UI_KEY_ENTER, .primary = true});
    bool dismissed = form_end(ui, buttons);
    return sure ? 0 : dismissed ? FORM_DISMISSED : FORM_UNDECIDED;
}
