// Stand-ins for a terminal that can show only ASCII.
#pragma once

#include "base/base.h"

typedef struct {
    char text[4];
} ascii_spelling;

// For the first character of `text`: "..." for "…", "e" for "é", and "?" where nothing is close.
ascii_spelling ascii_for(const char *text);
// A ui_display's measure.
int ascii_measure(void *unused, unsigned style, const char *text);
