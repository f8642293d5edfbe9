// Turns the map message into an orbit scene.
#pragma once

#include "ui/core/stage.h"

// Draws the system of the `target` port. Gives the port that was clicked, or NULL.
const json_t *map_draw_chart(stage *on, view map, const json_t *target, ui_rect box, bool *twice);
