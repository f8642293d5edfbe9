// Keys that are chosen for their place on the keyboard, and so differ between layouts.
#pragma once

#include "widgets/preferences.h"

// The keys that pan up, left, down and right, and zoom in and out: "wasd+-" on a QWERTY keyboard.
typedef struct {
    char keys[sizeof(preferences){0}.layout_keys];
} keyboard_layout;

// For a back end that can tell; a step must follow.
void ui_set_keyboard(ui_context *ui, keyboard_layout layout);
bool ui_knows_keyboard(const ui_context *ui);
// Has the bindings follow that layout, once each time that it changes.
void ui_follow_keyboard(ui_context *ui);

// Displaced actions get the keys that are left free. False if the player has chosen any of the
// keys involved, and then none is changed.
bool bindings_follow_layout(preferences *chosen, const char *layout_keys);
// The keys that the actions have in the layout followed last, before the player changes any.
preferences bindings_usual(const preferences *chosen);
