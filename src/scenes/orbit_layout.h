// What orbit_scene.c, which places a map's bodies and names, shares with orbit_traffic.c, which
// paints the window's worlds, ribbons and ships.
#pragma once

#include "scenes/orbit_scene.h"
#include "scenes/picture.h"
#include "widgets/context.h"

typedef struct {
    ui_context *ui;
    ui_rect box;
    const orbit_scene *scene;
    placed_body *bodies;
    ui_rect *taken; // by bodies, labels and ships
    int taken_count;
    bool cramped, busy;
    double size; // of worlds and ships: 1 for Sol at 1280×720, and 0 in cells
} orbit_layout;

ui_rect orbit_body_box(const orbit_layout *layout, int index); // with its rings and its works
// Whatever lies at `owner` is no obstacle.
bool orbit_is_free(const orbit_layout *layout, ui_rect place, ui_point owner);
// These take the nearest free place beside `anchor`, which is empty if there is none.
ui_rect orbit_place_beside(orbit_layout *layout, ui_rect anchor, ui_point size, int most_reach);
ui_rect orbit_label(orbit_layout *layout, ui_rect anchor, ui_style tone, const char *text);
void orbit_label_fleet(orbit_layout *layout, const orbit_fleet *fleet, ui_rect ship);

// The ports are named between these two, so that ships give way to names.
typedef struct orbit_traffic orbit_traffic;
orbit_traffic *orbit_draw_worlds(orbit_layout *layout, const orbit_picture *picture);
void orbit_draw_ships(orbit_traffic *self);
