// Panels that float over a scene. They are drawn first, so that they have the first pick of input.
// The scene then slips beneath them, and keeps the pointer and what matters out from under them.
#pragma once

#include "widgets/ui.h"

typedef enum {
    UI_TOP_LEFT,
    UI_TOP_RIGHT,
    UI_BOTTOM_LEFT,
    UI_BOTTOM_RIGHT,
    UI_BOTTOM_MIDDLE,
} ui_anchor;

// A box at that place in the area, moved up or down until it is clear of this frame's panels.
// It is empty if there is no such room.
ui_rect ui_free_place(const ui_context *ui, ui_rect area, ui_anchor anchor, int width, int height);
// Draws a panel there, or with no room at the anchor itself. Gives the space inside, which
// is what the size and the area are for.
ui_rect ui_float(ui_context *ui, ui_rect area, ui_anchor anchor, int width, int height);
int ui_float_padding(const ui_context *ui); // on each side of that space
// The same at the top left. In cells nothing floats, and it takes whole rows off the top.
ui_rect ui_floating_row(ui_context *ui, ui_rect *area, int width, int height);
// For anything else that lies over the scene. Call it before drawing the thing.
void ui_cover(ui_context *ui, ui_rect box);

bool ui_is_covered(const ui_context *ui, ui_rect box); // any of it
// The part of the box, clear of panels, in which something of this shape would show largest.
ui_rect ui_clear_room(const ui_context *ui, ui_rect box, ui_point shape);
// How far the thing must move to lie within the box, and out from under the panels.
ui_point ui_way_into_view(const ui_context *ui, ui_rect box, ui_rect thing);

// Moves what was drawn last beneath the panels.
void ui_slip_beneath(ui_context *ui);
