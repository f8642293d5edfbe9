// A career being played: the top bar, the tabs, and the dialogs that can open over any of them.
#pragma once

#include "protocol/link.h"
#include "ui/core/menu.h"
#include "ui/core/stage.h"

extern const tab_def *const main_tabs[SCREEN_COUNT];

typedef struct career_ui career_ui;

career_ui *career_ui_open(game_link *link, int64_t now_ms);
// Gives where the player chose to go in the menu, if any.
nav_target career_ui_frame(career_ui *self, ui_context *ui);
// Only takes in what has happened, for a frame in which another screen covers the career.
void career_ui_listen(career_ui *self, ui_context *ui);
bool career_ui_is_unsaved(const career_ui *self); // saving fails
stage *career_ui_stage(career_ui *self);
bool career_ui_close(career_ui *self, reason *why);
