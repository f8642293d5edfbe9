// Keys, the same in the terminal and the window.
#pragma once

#include "base/format.h"

// A character such as 's' or '?', or one of the keys below; 0 is no key. As a hotkey a letter is
// written in lower case and matches both cases. `UI_KEY_CTRL | 'z'` is Ctrl-Z.
typedef int32_t ui_keycode;
enum {
    UI_KEY_ENTER = 0x110000, // just past Unicode
    UI_KEY_ESCAPE,
    UI_KEY_TAB,
    UI_KEY_BACK_TAB,
    UI_KEY_BACKSPACE,
    UI_KEY_DELETE,
    UI_KEY_UP,
    UI_KEY_DOWN,
    UI_KEY_LEFT,
    UI_KEY_RIGHT,
    UI_KEY_HOME,
    UI_KEY_END,
    UI_KEY_PAGE_UP,
    UI_KEY_PAGE_DOWN,
    UI_KEY_F1, // F2 is UI_KEY_F1 + 1, and so on
    UI_KEY_F12 = UI_KEY_F1 + 11,
    UI_KEY_CTRL = 0x200000,
};

formatted ui_key_name(ui_keycode key); // S  Space  F1  Ctrl+Z
// From such a name, in any case. 0 if it is none.
ui_keycode ui_key_named(const char *name);
bool ui_key_is_character(ui_keycode key);
