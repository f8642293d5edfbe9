// A line of text in any script, shaped and drawn: by Pango, or in a browser by the browser.
// It runs left to right, even if it starts with a name that is written the other way.
#pragma once

#include "art/context.h"

typedef struct lettering lettering;

lettering *lettering_open(void);
void lettering_close(lettering *self);

// Lays a line out, and gives its width. In the first `tabular_bytes`, all digits are as wide.
int lettering_set(lettering *self, art_font font, const char *text, int tabular_bytes);
// Whether that line has emoji in colour.
bool lettering_is_colored(const lettering *self);
// Draws it in the current source, with its baseline starting at the current point.
void lettering_fill(lettering *self, cairo_t *cairo);
