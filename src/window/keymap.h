// SDL's keys as the widget layer's, on any keyboard layout.
#pragma once

#include "widgets/bindings.h"

#include <SDL.h>

// 0 for a character, which comes as text, and for a key with Alt, which is the desktop's.
ui_keycode keymap_key(SDL_Keysym key);
// Whether what the key typed was part of a shortcut with Alt or Super.
bool keymap_is_shortcut(SDL_Keysym key, ui_keycode typed);
// A ui_event's alias: the number row is digits, and other alphabets' keys are as on a US keyboard.
ui_keycode keymap_alias(SDL_Keysym key, ui_keycode typed);
keyboard_layout keymap_layout(void);
