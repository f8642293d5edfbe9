// Tells a held key from one that is pressed again, which a terminal sends alike.
// Where a repeat would be refused, the key waits a moment: more follow at once only if it is held.
#pragma once

#include "widgets/backend.h"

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
