// Stand-ins for a terminal that can show only ASCII, or little more.
#pragma once

#include "base/base.h"

typedef struct {
    char text[5];
} ascii_spelling;

// For the first character of `text`: "..." for "…", "e" for "é", and "?" where nothing is close.
ascii_spelling ascii_for(const char *text);
// The same for the Linux console, which also has plain lines, blocks, arrows and alphabets.
ascii_spelling console_for(const char *text);
// A ui_display's measure. `console` is NULL or points to a bool, which chooses console_for.
int ascii_measure(void *console, unsigned style, const char *text);
