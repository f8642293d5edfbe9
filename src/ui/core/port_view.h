// The port where the captain's ship is, or is bound, as a picture. The terminal has none.
#pragma once

#include "ui/core/stage.h"

bool port_view_is_shown(const stage *on);
void port_view_notice(stage *on, const json_t *event);

// With its name and its line from the guidebook. Panels may cover the lowest `covered` of the box.
void port_view_draw(stage *on, ui_rect box, int covered);
// Any port, with no words, and with the ship only if it is that one.
void port_view_draw_any(stage *on, const char *name, ui_rect box, int covered);
// A small one, which leads to the Contracts page when it is clicked.
void port_postcard_draw(stage *on, ui_rect box);
// The same, only for a few seconds after a landing. It takes no keys.
void port_postcard_on_landing(stage *on, ui_rect box);
