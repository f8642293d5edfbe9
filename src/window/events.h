// SDL's keyboard, mouse, finger and drop events as the widget layer's.
#pragma once

#include "widgets/backend.h"
#include "widgets/bindings.h"

#include <SDL.h>

typedef struct {
    SDL_KeyboardEvent press; // whose text is yet to come
    ui_point caret;          // as SDL was last told
} event_state;

void events_start(ui_context *ui, bool mouse_is_finger);
// Steps the screen once for each event that it amounts to, and says whether there were any.
bool events_deliver(event_state *state, ui_context *ui, const SDL_Event *event);
// Has an input method put its list of candidates beside the focused field's caret.
void events_place_candidates(event_state *state, const ui_context *ui, SDL_Window *window);

// SDL's keys as the widget layer's, on any keyboard layout.

// 0 for a character, which comes as text, and for a key with Alt, which is the desktop's.
ui_keycode keymap_key(SDL_Keysym key);
