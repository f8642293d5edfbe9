// Which key does what. A widget's hotkey is an action, whose key the player can change, or a plain
// key, which moves only if an action takes it. A screen says which groups of actions it offers.
#pragma once

#include "base/reason.h"
#include "widgets/preferences.h"

// Holds for the whole of the page or dialog being drawn, wherever in it this is called.
void ui_use_keys(ui_context *ui, key_group group);
// The key to press here for a hotkey. An action that is not on offer counts as its usual key.
ui_keycode ui_bound_key(const ui_context *ui, ui_keycode hotkey);
// Text with the player's own keys for its placeholders (base/actions.h). Any plain hotkeys in it
// are those of the page that is showing, or of the career's screen that offers `group`.
const char *ui_with_page_keys(ui_context *ui, const char *text);
const char *ui_with_screen_keys(ui_context *ui, key_group group, const char *text);
// Whichever key was just pressed, as a hotkey; or 0.
ui_keycode ui_take_any_key(ui_context *ui);

ui_keycode bindings_key(const preferences *chosen, action_id action);
bool bindings_is_moved(const preferences *chosen, action_id action); // off its usual key
bool bindings_allow(ui_keycode key, reason *why);
// Ctrl with the letter, or with the other where a browser keeps that one.
ui_keycode ctrl_key_or(char letter, char other);
// Another action that has this one's key and can be on screen with it, or ACTION_NONE.
action_id bindings_clash(const preferences *chosen, action_id action);
// Checks nothing.
void bindings_set(preferences *chosen, action_id action, ui_keycode key);

// The keys that are chosen for their place on the keyboard, and so differ between layouts: those
// that pan up, left, down and right, and zoom in and out. They are "wasd+-" on a QWERTY keyboard.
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
