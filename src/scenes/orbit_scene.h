// The map of one star system. Orbits keep their order but are spaced evenly, so all can be read.
#pragma once

#include "widgets/ui.h"

enum { ORBIT_NONE = -1 };

typedef struct {
    const char *label; // NULL for a body with no port, which can't be clicked
    const char *type;  // as content names it; one with "giant" in it is drawn larger
    int parent;        // the index of the body that a moon orbits, or ORBIT_NONE
    int64_t radius;    // of its orbit, in any unit; 0, with no parent, is the star itself
    double turns;      // anticlockwise from the east: 0.25 is straight up
    uint32_t color;
    const char *look; // as content names it; otherwise it goes by its type
    const char *name;
    int plots;         // the player's
    const char *limit; // what to do about it, if the one limit is here
} orbit_body;

typedef struct {
    const char *label;
    int from, to;                      // bodies; the same in port
    double progress;                   // from 0 to 1
    const char *ship_type, *ship_look; // of its first ship; each may be NULL
    bool is_rival;
} orbit_fleet;

// A good that fleets carry. Only the window shows these.
typedef struct {
    int from, to; // two bodies
    ui_icon good;
    int64_t rate;
    const char *title, *tip; // of the good, and for the pointer
    const char *limit;       // as a body's
} orbit_flow;

// Two fingers move it. Zeroed, it shows the whole system.
typedef struct {
    int steps_in;
    ui_point pan; // of the star, from the middle
} orbit_camera;

typedef struct {
    const orbit_body *bodies;
    int body_count;
    uint32_t star_color;
    // Each is the index of a body, or ORBIT_NONE.
    int here;        // where the ship is docked, or set out from
    int destination; // marked, with the route to it
    bool flying;
    double progress;         // of the flight, from 0 to 1
    const char *route_label; // such as "24 s"; may be NULL
    const orbit_fleet *fleets;
    int fleet_count;
    const char *ship_type, *ship_look; // the captain's
    orbit_camera *camera;              // kept by the caller; may be NULL
    const orbit_flow *flows;
    int flow_count;
    ui_rect sky; // in the window, all that the sky fills, if that is more than the map's box
    const ui_rect *covered; // by the caller's own widgets, which labels keep off
    int covered_count;
} orbit_scene;

typedef struct {
    int clicked; // a body, or ORBIT_NONE
    bool twice;
} orbit_input;

// It asks for frames only for its goods: the caller knows how fast the rest moves.
orbit_input ui_orbit_map(ui_context *ui, ui_rect box, const orbit_scene *scene);
