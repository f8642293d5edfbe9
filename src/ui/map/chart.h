// The map's picture: the system's bodies, and the fleets and goods that move among them.
#pragma once

#include "scenes/orbit_scene.h"
#include "ui/core/stage.h"

// The port's name, starred if the story waits there, and flagged if a pirate base stands there.
const char *chart_label(const stage *on, const port_row *port);

typedef struct {
    const port_row *port; // or NULL
    bool twice;
} chart_click;

// Draws the system of the `target` port. `scene` has the camera, the sky and what covers it.
chart_click chart_draw(stage *on, const port_row *target, orbit_scene scene, ui_rect box);
