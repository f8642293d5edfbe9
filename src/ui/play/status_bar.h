// The top bar, beside the tabs: who and where you are, energy and cash.
#pragma once

#include "ui/core/stage.h"

void status_bar_draw(stage *on, ui_rect after_tabs, ui_rect area);
