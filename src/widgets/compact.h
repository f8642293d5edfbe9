// The compact layout, for fingers and for small screens. See docs/contributing/widgets.md.
// A screen uses these calls everywhere: in the other layouts they are plain cuts and sizes.
#pragma once

#include "widgets/ui.h"

enum { UI_LEAST_TARGET = 44 }; // the least side of whatever is tapped, in pixels at scale 1

bool ui_is_compact(const ui_context *ui);
// Compact, and too narrow for panes side by side, as a phone is upright.
bool ui_is_narrow(const ui_context *ui);

// ui_size, with other pixels for the compact layout.
int ui_size_or(const ui_context *ui, int cells, int pixels, int compact);
// ui_size, but never too small for a finger there.
int ui_target_size(const ui_context *ui, int cells, int pixels);
// What a dialog that asks for this width gets, for measuring its text.
int ui_dialog_width(const ui_context *ui, int cells, int pixels);

// Pages and dialogs scroll, and grow until their text, tables and rows fit. ui_begin_page and
// ui_begin_dialog see to that; a screen with a frame of its own calls these around its body.
void ui_begin_scroll(ui_context *ui, ui_rect *body, const char *name);
void ui_end_scroll(ui_context *ui);
// Nothing shrinks until the page is another one, as it is when it has other names. A selected tab
// gives it one, and so can a screen whose layout changes.
void ui_name_view(ui_context *ui, const char *name);
// For anything else that must have this height, such as a picture.
void ui_need_height(ui_context *ui, ui_rect box, int height);
// This page fits itself to the screen, as a floor does, and never grows.
void ui_keep_in_view(ui_context *ui);

// A pane grows in the same way. A side pane is `width` wide; where it is narrow, the left one goes
// on top and the right one below, and `height`, in pixels, is the least that it has there.
ui_rect ui_left_pane(ui_context *ui, ui_rect *from, int width, int height);
ui_rect ui_right_pane(ui_context *ui, ui_rect *from, int width, int height);
ui_rect ui_top_pane(ui_context *ui, ui_rect *from, int height);
ui_rect ui_bottom_pane(ui_context *ui, ui_rect *from, int height);

// A row as high as a control, whose buttons go on to further lines if they must.
ui_rect ui_take_control_row(ui_context *ui, ui_rect *area, bool off_bottom);
// A button's place. In any other row, one that doesn't fit is empty, and goes in the actions menu.
ui_rect ui_cut_from_row(ui_context *ui, ui_rect *row, int width, bool off_right);

// The top bar of a compact page, off the screen, with the actions menu's button. Gives the rest.
ui_rect ui_compact_bar(ui_context *ui, ui_rect *screen);
// Buttons for those of the hotkeys that this frame has offered so far, which then leave the menu.
// It fills the box with as many as it holds, in rows.
void ui_action_bar(ui_context *ui, ui_rect box, const ui_keycode *hotkeys, int count);
