// Rectangles in the back end's units, cells or pixels. A screen is laid out by cutting them up.
#pragma once

#include "base/base.h"
#include "base/grid.h"

typedef grid_point ui_point;
typedef grid_rect ui_rect;

// Each takes a strip off `from`, or all that is left. Nothing is drawn in an empty rectangle.
ui_rect ui_cut_top(ui_rect *from, int height);
ui_rect ui_cut_bottom(ui_rect *from, int height);
ui_rect ui_cut_left(ui_rect *from, int width);
ui_rect ui_cut_right(ui_rect *from, int width);

ui_rect ui_inset(ui_rect box, int x, int y);
ui_rect ui_centered(ui_rect box, int width, int height); // never larger than the box
ui_rect ui_overlap(ui_rect a, ui_rect b);
ui_point ui_middle(ui_rect box);
bool ui_is_empty(ui_rect box);
bool ui_contains(ui_rect box, ui_point point);
bool ui_encloses(ui_rect box, ui_rect inner);
bool ui_intersect(ui_rect a, ui_rect b);
bool ui_same_point(ui_point a, ui_point b);
