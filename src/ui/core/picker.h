// Small dialogs that several screens share.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    const char *label, *note;
} picker_row;

enum { DIALOG_OPEN = -1, DIALOG_DISMISSED = -2, DIALOG_OTHER = -3 };

// A list to choose from. Gives the row chosen, or one of the above. `verb` is its button's label,
// and `if_empty` stands in for a list with no rows.
typedef struct {
    const char *title, *verb, *if_empty;
    const picker_row *rows;
    int count;
    ui_button_spec other; // a third button, if it has a label
} picker_spec;
int picker_draw(ui_context *ui, ui_table_state *state, picker_spec list);

// How many to buy or sell. True when the dialog closes, with a quantity of 0 if it was dismissed.
typedef struct {
    const char *title;
    bool selling;
    money price;
    int64_t most;
    const char *note; // may be NULL
} deal_spec;
bool deal_draw(stage *on, int64_t *quantity, deal_spec deal);
