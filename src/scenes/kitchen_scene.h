// The shelves on the kitchen's wall.
#pragma once

#include "scenes/room_scene.h"

// The shelves' case: wood in the window, and a panel in the terminal. Gives the space inside,
// below a heading with the note on its right.
ui_rect ui_cabinet(ui_context *ui, ui_rect box, const char *title, const char *note);
int ui_cabinet_height(const ui_context *ui, int inside);

typedef struct {
    const char *name, *multiplier;
    const char *supply, *wanted, *unit; // "168", "240" and " a minute"; the last two may be ""
    ui_icon icon;
    int level, most;
    double progress; // toward what is wanted
    bool weakest;
    const char *need; // "make +72", or NULL
} shelf_look;

// A cubbyhole in the window, and a row in the terminal. True when it is clicked.
bool ui_shelf(ui_context *ui, ui_rect box, shelf_look look);
// The shelves that are still to be found.
void ui_empty_shelves(ui_context *ui, ui_rect box, int count);

// For the painter. The label is the bottom of the shelf's box, and a shelf not yet found has none.
enum { SHELF_LABEL_HEIGHT = 44, SHELF_PIPS = 6, SHELF_PIP_PITCH = 8 };
typedef struct {
    ui_shape shape;
    uint32_t color;
    int level, most, percent;
    int found, weakest, hovered;
    int tag_width; // which the goods keep clear of
} shelf_picture;
