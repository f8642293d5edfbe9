// "Keep this shelf supplied": the choice of a world and of ships. Any screen may open it.
#pragma once

#include "ui/core/stage.h"

// With no commodity it first asks which shelf. `fleet` is offered first, and may be NULL.
void shelf_dialog_open(stage *on, const char *commodity, const char *fleet);
// Over whichever tab is showing. False if it is not open.
bool shelf_dialog_draw(stage *on);
