// The window back end.
#pragma once

#include "base/reason.h"
#include "widgets/ui.h"

typedef struct window window;

// NULL if no window can be opened. It catches SIGINT, SIGTERM and SIGHUP, and they stay caught
// after it is closed, so that a second one can't cut the caller's saving short.
window *window_open(ui_app app, reason *why);
// Waits at most that long for something to do, handles events, and paints if anything changed.
// False once the app has quit, one of those signals has stopped it, or the display is lost.
bool window_frame(window *self, int most_wait_ms);
void window_close(window *self);

// All three, where the program owns its main loop.
bool window_run(ui_app app, reason *why);
