// The map: moving orbits, what each flight takes, and the flight itself.
#pragma once

#include "ui/stage.h"

typedef struct {
    char selected[128]; // a port; the map shows its system
    ui_table_state table;
} map_screen;

void map_draw(map_screen *self, stage *on, ui_rect body);

// Draws the system of the `target` port. Gives the port that was clicked, or NULL.
const json_t *map_draw_chart(stage *on, view map, const json_t *target, ui_rect box, bool *twice);
