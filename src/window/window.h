// The window back end.
#pragma once

#include "base/reason.h"
#include "widgets/ui.h"

// Runs the app until it quits, or until the window is closed, SIGINT, SIGTERM, SIGHUP or the loss
// of the display. Those signals stay caught afterwards, so that a second one can't cut the caller's
// saving short. False if no window can be opened.
bool window_run(ui_app app, reason *why);
