// The kitchen's room, which is furnished afresh for each tier.
#pragma once

#include "scenes/jar_scene.h"
#include "scenes/portraits.h"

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
enum { WINDOW_RIGHT = 1018, WINDOW_SILL = 406 }; // the corner that stays put as the window grows

// In the order of looks_of_jars, since a tier's look chooses its room too.
typedef enum {
    ROOM_CRUNCHY,
    ROOM_DIAMOND,
    ROOM_HONEY,
    ROOM_NIGHT,
    ROOM_PLAIN,
    ROOM_STAR,
    ROOM_SWIRL,
    ROOM_WHIPPED,
    ROOM_LOOKS
} room_look;

// Who and what has arrived. Not bool, so that there is no padding to hash.
typedef struct {
    int pell, grout, marge;
    int till, hands, buyers;
} room_company;

// How busy it is.
typedef struct {
    int batch_rate, batch_level; // the conveyor's pace, and the jars stacked on the counter
    int ships;                   // some fly past the window
    bool buying;                 // a buyer is switched on
    bool boosted, hurried;       // the second wakes the cat
} room_work;

typedef struct {
    room_company company;
    room_look look;
    int window_percent;
    int at_peace;  // the story has been told
    ui_point foot; // where the room's middle meets its foot, within the picture
    float unit;    // in pixels
    int close_up;  // it shows only from the jar to the till
} room_picture;

// Where a screen puts its own things in the room.
typedef struct {
    ui_rect jar, sky; // the jar's pops rise through the sky
    ui_rect till;     // its display
    ui_rect counter;  // beside the jar, free until there is a till
    ui_rect visitor;  // where Pell stands
    ui_rect plaque;   // under the jar
} room_places;

// Only the window has a room. It fills the box, with the furniture above `foot`.
room_places ui_room(ui_context *ui, ui_rect box, int foot, room_company company, room_work work,
                    jar_look jar);
