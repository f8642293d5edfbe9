// The right of the top bar: cash and energy.
#pragma once

#include "ui/stage.h"

void status_bar_draw(stage *on, ui_rect area);
