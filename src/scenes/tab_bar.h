// A career's tabs in pixels, each with a picture.
#pragma once

#include "scenes/sprites.h"

// Off the left of the top bar: the picture over its key, beside the word. True when it is chosen.
bool ui_window_tab(ui_context *ui, ui_rect *row, sprite_id picture, ui_keycode key,
                   const char *label, bool selected);
int ui_window_tab_width(const ui_context *ui, ui_keycode key, const char *label);

// For the compact layout: the picture over the word. True when it is tapped.
bool ui_picture_tab(ui_context *ui, ui_rect box, sprite_id picture, const char *label,
                    bool selected);
void ui_tab_bar(ui_context *ui, ui_rect box); // what they stand on
