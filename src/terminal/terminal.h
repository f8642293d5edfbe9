// The terminal back end.
#pragma once

#include "base/reason.h"
#include "widgets/ui.h"

// Runs the app until it quits, or until Ctrl-C, SIGTERM, SIGHUP or the loss of the terminal, and
// restores the terminal. Those signals stay caught afterwards, so that a second one can't cut the
// caller's saving short. False if there is no terminal to run in.
bool terminal_run(ui_app app, reason *why);
