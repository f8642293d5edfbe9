// Plays what the screens ask for. The card and all files are opened in the background, so no
// frame waits for them. With no card it does nothing.
#pragma once

#include "widgets/ui.h"

typedef struct sound_system sound_system;

// Before the first frame.
sound_system *sound_open(ui_context *ui);
// Before SDL is shut down. `self` may be NULL.
void sound_close(sound_system *self);

// After each step, and a few times a second. A hidden window keeps only its music.
// True if the tune player has something new to show.
bool sound_update(sound_system *self, ui_context *ui, bool hidden);
