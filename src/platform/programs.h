// Running other programs.
#pragma once

#include "base/reason.h"

// Runs it to its end. Finds it by PATH, and lets it write to our standard error. NULL ends the
// arguments.
bool program_run(const char *const *arguments, reason *why);
// Runs it in place of this one. The first argument is its path. It returns only on failure.
void program_replace(char *const *arguments, reason *why);

// In the background.

typedef struct child child;

// `arguments` starts with the program's path and ends with NULL. What it prints is thrown away.
child *child_start(const char *const *arguments, const char *input, reason *why);

typedef enum { CHILD_RUNNING, CHILD_SUCCEEDED, CHILD_FAILED } child_state;
// Never waits. After a failure, `why` has the first line that it wrote to standard error.
child_state child_poll(child *self, reason *why);
// One that is still running is left to finish. It may be NULL.
void child_free(child *self);
