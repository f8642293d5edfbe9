// Fitting text to a box, for screens that lay out the result themselves.
#pragma once

#include "widgets/ui.h"

// The lines that it wraps to. They last until the next frame, and NULL follows the last.
const char **ui_wrap(ui_context *ui, int width, ui_style style, const char *text);
// As many whole sentences as fit the box, which may be none. The pointer then shows all of it.
const char *ui_sentences_to_fit(ui_context *ui, ui_rect box, ui_style style, const char *text);
// A list with commas, as "Luna, Mars +3 more" if it would overflow the box; the pointer then shows
// all of it there.
const char *ui_list_to_fit(ui_context *ui, ui_rect box, ui_style style, const char *list);
