// The kitchen's room, and the shelves on its wall.
#pragma once

#include "scenes/jar_scene.h"

// The room is drawn in the units of assets/art/kitchen.svg. Its wall and cupboards go on as far as
// the window does; the furniture needs this much, about the middle and above the foot.
enum { ROOM_MIDDLE = 640, ROOM_FOOT = 592, ROOM_WIDTH = 1376, ROOM_HEIGHT = 530 };
// A close-up, as the compact layout has, needs less.
enum {
    CLOSE_UP_MIDDLE = 790,
    CLOSE_UP_WIDTH = 730,
    CLOSE_UP_HEIGHT = 390,
    CLOSE_UP_VISITOR = -130
};

// Who and what has arrived. Not bool, so that there is no padding to hash.
typedef struct {
    int visitor, till, hands;
} room_company;

typedef struct {
    room_company company;
    ui_point foot; // where the room's middle meets its foot, within the picture
    float unit;    // in pixels
    int close_up;  // it shows only from the jar to the till
} room_picture;

// Where a screen puts its own things in the room.
typedef struct {
    ui_rect jar, sky; // the jar's pops rise through the sky
    ui_rect till;     // its display
    ui_rect counter;  // beside the jar, free until there is a till
    ui_rect plaque;   // under the jar
} room_places;

// Only the window has a room. It fills the box, with the furniture above `foot`.
room_places ui_room(ui_context *ui, ui_rect box, int foot, room_company company, jar_look jar);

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
} shelf_picture;
