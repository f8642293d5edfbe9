// Loads the preferences, saves them when they change, and draws the settings when asked for.
#pragma once

#include "widgets/preferences.h"

typedef struct game_settings game_settings;

game_settings *game_settings_open(void);
// Saves what is still unsaved. A failure goes to standard error, since the screen has gone.
void game_settings_close(game_settings *self);

// Around everything else in a frame.
void game_settings_begin_frame(game_settings *self, ui_context *ui);
void game_settings_end_frame(game_settings *self, ui_context *ui);
