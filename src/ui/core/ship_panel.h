// The ship and the money, at a glance.
#pragma once

#include "ui/core/stage.h"

int ship_panel_height(const stage *on);
void ship_panel_draw(stage *on, ui_rect box);

// Where the ship is docked, or "" in flight.
const char *ship_docked_at(const stage *on);
// Where it is docked, or else bound.
const char *ship_next_port(const stage *on);
