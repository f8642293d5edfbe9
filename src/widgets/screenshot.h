// What both back ends do when the player presses the screenshot key.
#pragma once

#include "widgets/ui.h"

enum { KEY_FULL_SCREEN = UI_KEY_F12 - 1, KEY_SCREENSHOT = UI_KEY_F12 };

// Writes the bytes to a new file among the player's pictures, and says where, or why not.
void ui_save_screenshot(ui_context *ui, const char *extension, const void *bytes, size_t size);
