// The checklist that shows a new player the next step.
#pragma once

#include "ui/stage.h"

void guide_draw_panel(stage *on, ui_rect box);
// The next step alone, as one line off the bottom of a screen.
void guide_draw_line(stage *on, ui_rect *body);
