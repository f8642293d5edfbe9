// Showing players' names so that none passes for another's, or disorders the words around it.
#pragma once

#include "base/text.h"

// A display name as it is shown and searched: with "(at)" for each at sign, since only an account's
// own name may follow one.
typedef struct {
    char text[4 * NAME_SIZE];
} shown_name;
shown_name player_shown_name(const char *display_name);

// Whether "@username" must stand beside the display name, which anyone may take. It must when they
// differ as shown.
bool player_needs_handle(const char *username, const char *display_name);

// What to put after a name within an English line: a left-to-right mark if any of it is written
// from right to left, and otherwise "".
const char *direction_mark(const char *name);
