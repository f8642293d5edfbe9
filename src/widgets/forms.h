// A column of labelled controls, of which one is chosen: Up and Down choose, Left and Right change.
// Unlike the focus, the choice survives a change of layout, such as the one that a new scale makes.
#pragma once

#include "widgets/ui.h"

typedef struct {
    ui_context *ui;
    ui_rect *area; // rows are cut off its top
    int *chosen;   // kept by the caller
    int next;
} ui_form;

ui_form ui_begin_form(ui_context *ui, ui_rect *area, int *chosen, int row_count);

// Each is a row, and true when its value changed.
bool ui_form_slider(ui_form *form, const char *label, int *percent);
bool ui_form_stepper(ui_form *form, const char *label, int *percent, int least, int most);
bool ui_form_switch(ui_form *form, const char *label, bool *on);
// A value that is changed elsewhere. True when it is clicked, or on Enter.
bool ui_form_link(ui_form *form, const char *label, const char *value);

// From 0 to 100, by dragging and by the wheel. True when it changed.
bool ui_slider(ui_context *ui, ui_rect box, int *percent);

// In place of ui_end_dialog, for a dialog that may be drawn over any other.
bool ui_end_top_dialog(ui_context *ui);
