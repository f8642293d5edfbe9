// The end of the story: the career in figures.
#pragma once

#include "ui/core/stage.h"

// A dialog. True while it stays open.
bool ending_draw(stage *on);
