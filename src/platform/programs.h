// Running another program to its end, or in place of this one.
#pragma once

#include "base/reason.h"

// Finds it by PATH, and lets it write to our standard error. NULL ends the arguments.
bool program_run(const char *const *arguments, reason *why);
// The first argument is its path. It returns only on failure.
void program_replace(char *const *arguments, reason *why);
