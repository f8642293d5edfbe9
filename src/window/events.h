// SDL's keyboard and mouse events as the widget layer's.
#pragma once

#include "widgets/backend.h"

#include <SDL.h>

// Steps the screen once for each event that it amounts to, and says whether there were any.
bool events_deliver(ui_context *ui, const SDL_Event *event);
ui_keycode events_key(SDL_Keysym key); // 0 for a character, which comes as text
