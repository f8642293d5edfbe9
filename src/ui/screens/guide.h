// The checklist that shows a new player the next step.
#pragma once

#include "ui/stage.h"

void guide_draw_panel(stage *on, ui_rect box);
// One line off the bottom of a screen: who and where you are, and the next step.
void guide_draw_line(stage *on, ui_rect *body);
