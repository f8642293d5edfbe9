// The texts in a window or a browser, so that a script can wait for a label and click it.
//
// Each line is "X Y WIDTH HEIGHT", a tab, and a text or the name of a canvas, from the bottom up.
// A floor is followed by "[tile]", the box of its tile 0, 0.
// "[cover]" is a dialog's shade or a notice, which hides the texts listed before it.
#pragma once

#include "widgets/drawing.h"

char *screen_text(draw_list drawing); // the caller frees it
// Leaves the file alone if `last_hash` shows that the texts are unchanged.
void screen_text_write(const char *path, draw_list drawing, uint64_t *last_hash);
// A line for each frame shown: its time, and the items in view. For STARJAR_FRAME_LOG.
void screen_text_log_frame(FILE *log, int64_t now_ms, draw_list drawing);
