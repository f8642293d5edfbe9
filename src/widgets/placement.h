// Where to put something that floats over a finished frame, so that it hides the least.
#pragma once

#include "widgets/ui.h"

// What it costs to hide any of one. Not by area, or a notice would shift as figures changed.
enum { PICTURE_COST = 1, TEXT_COST = 2, DIALOG_TEXT_COST = 100, CONTROL_COST = 1000 };

// `avoided` may be empty. To touch it is worse than to hide a row of controls.
int ui_cost_of_place(const ui_context *ui, ui_rect box, ui_rect avoided);

// Whether a notice may stay where it first went: it is on screen, and hides no control or dialog.
bool ui_place_is_clear(const ui_context *ui, ui_rect box, ui_rect avoided);

// The best place in the window for a box of this size, between the top bar and the next step. Of
// equals, it gives the highest in the box's own column, and then at the right, middle or left.
ui_rect ui_clearest_place(const ui_context *ui, ui_rect box, ui_rect avoided);
