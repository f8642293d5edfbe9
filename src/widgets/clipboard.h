// The system's clipboard: SDL's in the window, and OSC 52 and bracketed paste in the terminal.
#pragma once

#include "widgets/ui.h"

void ui_copy(ui_context *ui, const char *text);

// What was just pasted, unless a field took it first; else NULL. It lasts for the frame.
// Dropping a file pastes its path into a dialog, and its text onto a page.
const char *ui_take_paste(ui_context *ui);
// The path of a file that was just dropped or picked; else NULL.
const char *ui_take_file(ui_context *ui);
// For a Paste button: has the clipboard pasted after this frame. False in the terminal, where only
// the player can paste.
bool ui_request_paste(ui_context *ui);

// For the back ends, after a step. Each answers once. The caller frees the text, which may be NULL.
char *ui_collect_copied(ui_context *ui);
bool ui_collect_paste_request(ui_context *ui);
// For a copy that may not have reached the clipboard: writes it to a file, and tells the player.
// A step must follow.
void ui_keep_copy_in_file(ui_context *ui, const char *text);
