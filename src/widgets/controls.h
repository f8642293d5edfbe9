// Widgets that take input. Tab moves the focus among them; it starts on the first field or table.
#pragma once

#include "widgets/ui.h"

typedef struct {
    const char *label;
    ui_keycode key;
    const char *hint;    // in the key bar; the label by default
    const char *refusal; // disables it, stands in for the label, and is toasted if it is pressed
    bool primary, selected;
    bool dimmed;      // it looks disabled, but a press still counts
    double progress;  // toward the end of its refusal, from 0 to 1
    bool counts_down; // its refusal is a countdown, so a toast of it would soon be wrong
} ui_button_spec;

// True when pressed. It fills the box, so a taller box makes a grander button.
bool ui_button(ui_context *ui, ui_rect box, ui_button_spec button);
int ui_button_width(const ui_context *ui, ui_button_spec button);

// A label and a switch, off the right of `row`. True when it is flipped.
bool ui_switch(ui_context *ui, ui_rect *row, const char *label, ui_keycode key, const char *hint,
               bool on);

// A tab off the left of `row`. True when chosen.
bool ui_tab(ui_context *ui, ui_rect *row, ui_keycode key, const char *label, bool selected);
int ui_tab_width(const ui_context *ui, ui_keycode key, const char *label); // with the gap after it

// One of a few options, side by side. The key, which may be 0, steps through them.
// True when the choice changed.
bool ui_choice(ui_context *ui, ui_rect box, const char *const *options, int count, int *chosen,
               ui_keycode key, const char *hint);

// Kept by the caller; zeroed, it is empty.
typedef struct {
    char text[256];
    int bytes_after_cursor; // so that filling in `text` leaves the cursor at its end
} ui_field;

// Both are true when the value changed. They leave Enter to a button whose hotkey it is.
bool ui_text_field(ui_context *ui, ui_rect box, ui_field *field, const char *placeholder);
// The same, but only a star for each character is drawn.
bool ui_password_field(ui_context *ui, ui_rect box, ui_field *field, const char *placeholder);
// From 0 to `most`, by digits, arrows, wheel, − and +. Letters stay hotkeys.
bool ui_number_field(ui_context *ui, ui_rect box, int64_t *value, int64_t most);
// The same, but −, + and the wheel step its second figure.
bool ui_money_field(ui_context *ui, ui_rect box, money *value, money most);

// Moving the focus by a key of the screen's own, such as / for a search field.
// A widget is named by its box, and must have been drawn already in this frame.
void ui_focus(ui_context *ui, ui_rect box);
bool ui_has_focus(const ui_context *ui, ui_rect box);
