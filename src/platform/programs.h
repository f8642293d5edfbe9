// Running another program to its end.
#pragma once

#include "base/reason.h"

// Finds it by PATH, and lets it write to our standard error. NULL ends the arguments.
bool program_run(const char *const *arguments, reason *why);
