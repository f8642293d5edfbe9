// Turns the map message into an orbit scene.
#pragma once

#include "ui/core/stage.h"

// Draws the system of the `target` port. Gives the port that was clicked, or NULL.
const port_row *map_draw_chart(stage *on, const map_info *map, const port_row *target, ui_rect box,
                               bool *twice);
