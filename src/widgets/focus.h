// Moving the focus by a key of the screen's own, such as / for a search field.
// A widget is named by its box, and must have been drawn already in this frame.
#pragma once

#include "widgets/ui.h"

void ui_focus(ui_context *ui, ui_rect box);
bool ui_has_focus(const ui_context *ui, ui_rect box);
