// The editor as a window on someone else's floor: it can be looked over, but not changed.
#pragma once

#include "ui/editor/editor.h"

// In place of editor_draw. It takes the arrows, + and -, and G.
void editor_watch(floor_editor *editor, ui_context *ui, ui_rect box);
