// The Workshop that opens from the title screen, and needs no career.
#pragma once

#include "base/reason.h"
#include "widgets/ui.h"

typedef struct workshop_screen workshop_screen;

workshop_screen *workshop_screen_open(const char *const *packs, int pack_count, reason *why);
// It may be NULL. False if the bench could not be saved.
bool workshop_screen_close(workshop_screen *self, reason *why);

// False once the player has left.
bool workshop_screen_draw(workshop_screen *self, ui_context *ui);
