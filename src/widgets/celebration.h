// A banner and fireworks over whatever is on screen. They keep off the pointer. A banner in
// a window looks as if Enter would close it, so unless a dialog is open, that is all Enter does.
#pragma once

#include "widgets/ui.h"

typedef enum {
    CELEBRATE_RECORD,    // a few bursts
    CELEBRATE_MILESTONE, // more
    CELEBRATE_TRIUMPH,   // a sky full: a new tier, or the story's end
} celebration_size;

// Call it once, when the thing happens. Each waits its turn; past CELEBRATION_QUEUE they are
// dropped.
void ui_celebrate(ui_context *ui, celebration_size size, const char *title, const char *detail);

// Call it on every frame that shows something to be read in peace. Celebrations and toasts
// start afresh afterwards.
void ui_hold_notices(ui_context *ui);

// Notices keep off this box if they can.
void ui_keep_clear(ui_context *ui, ui_rect box);

// On leaving what they are about: drops every celebration, and any news still to be read.
void ui_drop_notices(ui_context *ui);

// The rest is for the widget layer.

enum { CELEBRATION_QUEUE = 4 };

typedef struct {
    celebration_size size;
    char title[128], detail[192];
} celebration;

typedef struct {
    celebration waiting[CELEBRATION_QUEUE];
    int count;
    int64_t began_at; // of the first
    ui_rect place;    // of its banner, in the window
    bool held;        // in this frame
    bool takes_enter; // as the last frame left it
} celebration_queue;
