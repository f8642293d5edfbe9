// A terminal's input in three steps: its bytes become events, keys get their aliases, and held keys
// are told from pressed ones. ncurses can't do the first: it has no bracketed paste, and under tmux
// its mouse stops at column 222.
#pragma once

#include "base/keys.h"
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

// A terminal sends characters and not keys, so a key's place is worked out from what it typed.

// What the key that types this is on a US keyboard, or 0. `locale`, such as "cs_CZ.UTF-8", decides
// between layouts, and only its own layout gives an ASCII character another meaning.
ui_keycode layout_alias(const char *locale, ui_keycode typed);

// Tells a held key from one that is pressed again, which a terminal sends alike.
// Where a repeat would be refused, the key waits a moment: more follow at once only if it is held.

typedef struct {
    // Steps the screen, and gives ui_refused_repeat.
    bool (*step)(void *context, ui_event event);
    void *context;

    ui_event key;  // the last one
    ui_event move; // of the pointer, kept behind keys that are waiting
    int waiting;   // presses of `key`, or repeats
    int64_t pressed_at, waiting_since, latest_at;
} repeat_filter;

// `now` is when the event's bytes were read.
void repeats_take(repeat_filter *filter, int64_t now, ui_event event);
// When to call repeats_settle if no input has come, or UI_NEVER.
int64_t repeats_deadline(const repeat_filter *filter);
void repeats_settle(repeat_filter *filter);
