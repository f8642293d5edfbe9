// The ways in which screens place buttons, fields and tables.
#pragma once

#include "widgets/widgets.h"

// A button from its fields, and the main one that Enter presses, from its label and hint on.
#define BUTTON(...) ((ui_button_spec){__VA_ARGS__})
#define ENTER_BUTTON(label, ...) BUTTON(label, UI_KEY_ENTER, __VA_ARGS__, .primary = true)

// A row as high as a control, off the top or the bottom.
ui_rect row_above(ui_context *ui, ui_rect *area);
ui_rect row_below(ui_context *ui, ui_rect *area);

// A button that fills such a row, or one of a row's `count` equal columns.
bool button_above(ui_context *ui, ui_rect *area, ui_button_spec button);
bool button_below(ui_context *ui, ui_rect *area, ui_button_spec button);
bool button_in_column(ui_context *ui, ui_rect row, int index, int count, ui_button_spec button);
// A button at its own width, off the left of a row or off its right. The last leaves a wider gap.
bool button_in_row(ui_context *ui, ui_rect *row, ui_button_spec button);
bool button_at_end(ui_context *ui, ui_rect *row, ui_button_spec button);
bool button_on_right(ui_context *ui, ui_rect *row, ui_button_spec button);

// A dialog's last row: its main button, and Cancel. Gives whether each was pressed.
typedef struct {
    bool accepted, cancelled;
} dialog_answer;
dialog_answer confirm_buttons(ui_context *ui, ui_rect row, ui_button_spec confirm);

// Puts Cancel at the end of the row of buttons, and ends the dialog. True if it was dismissed.
bool end_with_cancel(ui_context *ui, ui_rect buttons);

// A row off the top with a label of that width. Gives the box beside it, for a field.
ui_rect labelled_row(ui_context *ui, ui_rect *area, int label_width, const char *label);

// Left and Right as a step: -1, 0 or 1. The second offers Right as a button on the right of a row.
int step_by_arrows(ui_context *ui, const char *hint);
int step_by_button(ui_context *ui, ui_rect *row, const char *label, const char *hint);

// ui_begin_table, with an array of columns.
#define BEGIN_TABLE(ui, box, state, columns, row_count) \
    ui_begin_table(ui, box, state, columns, COUNT_OF(columns), row_count)
