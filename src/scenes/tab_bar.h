// The compact layout's tabs: a picture over a word.
#pragma once

#include "scenes/sprites.h"

// True when it is tapped.
bool ui_picture_tab(ui_context *ui, ui_rect box, sprite_id picture, const char *label,
                    bool selected);
void ui_tab_bar(ui_context *ui, ui_rect box); // what they stand on
