// The pieces that this folder's dialogs are made of.
#pragma once

#include "ui/core/stage.h"

void form_fill(ui_field *field, const char *text);
int form_row_height(const ui_context *ui);
// Takes a row off the top, and gives the box beside its label; with NULL, the whole row.
ui_rect form_row(ui_context *ui, ui_rect *area, const char *label);
// Puts Cancel at the end of the row of buttons, and ends the dialog. True if it was dismissed.
bool form_end(ui_context *ui, ui_rect buttons);

typedef struct {
    const char *name, *note;
} form_option;

enum { FORM_UNDECIDED = -1, FORM_DISMISSED = -2 };
// A whole dialog with a list. Gives the index of the option that the player chose, if they did.
int form_pick(ui_context *ui, const char *title, ui_table_state *state, const form_option *options,
              int count);
// A whole dialog that asks before what can't be undone. Gives 0 for yes.
int form_confirm(ui_context *ui, const char *question, const char *deed);
