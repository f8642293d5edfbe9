// The port where the captain's ship is, or is bound, as a picture. The terminal has none.
#pragma once

#include "scenes/portraits.h"
#include "ui/core/stage.h"

bool port_view_is_shown(const stage *on);
void port_view_notice(stage *on, const json_t *event);

// With its name and its line from the guidebook. Panels may cover the lowest `covered` of the box.
// The picture fills `scene`, which holds the box.
void port_view_draw(stage *on, ui_rect scene, ui_rect box, int covered);
// Any port, with no words, and with the ship only if it is that one.
void port_view_draw_any(stage *on, const char *name, ui_rect box, int covered);
// A small one, which leads to the Contracts page when it is clicked.
void port_postcard_draw(stage *on, ui_rect box);
// The same of any port, which has the ship and the link only if it is the captain's.
void port_postcard_of(stage *on, const port_row *port, ui_rect box);
bool port_view_has_rival(const stage *on, const char *port); // her yacht is there
// True for a few seconds after a landing.
bool port_view_is_arriving(const stage *on);

world_picture world_of_port(const stage *on, const char *name);
