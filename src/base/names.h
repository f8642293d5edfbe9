// Showing players' names so that none passes for another's, or disorders the words around it.
#pragma once

#include <stdbool.h>

// Whether "@username" must stand beside the display name, which anyone may take. It must when they
// differ, and when the name could itself be read as such a pair.
bool player_needs_handle(const char *username, const char *display_name);

// What to put after a name within an English line: a left-to-right mark if any of it is written
// from right to left, and otherwise "".
const char *direction_mark(const char *name);

// Whether two names differ only in case, in any script.
bool names_match(const char *a, const char *b);
