// Turns the bytes that a terminal sends into events. ncurses can't: it has no bracketed paste, and
// under tmux its mouse stops at column 222.
#pragma once

#include "widgets/backend.h"

enum { DECODER_MAX_PASTE = 1 << 20 }; // a longer one is cut a byte after this

// Zeroed, it is ready.
typedef struct {
    char bytes[1024];
    int length;
    bool alt; // was held for the key that the bytes begin with
    bool pasting;
    char *paste;
} decoder;

// False when the bytes hold no whole event. With `overdue`, no more are awaited: an Escape is
// then the key, and not the start of a sequence. A paste's text lasts until the next call.
bool decoder_next(decoder *input, bool overdue, ui_event *event);
// How long to wait for the rest of what has begun, or -1 if nothing has.
int decoder_patience_ms(const decoder *input);
void decoder_free(decoder *input);
