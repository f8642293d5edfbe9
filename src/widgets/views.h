// What the compact layout remembers of a page or dialog from one frame to the next. Each thing in
// it is known by the order in which the frame asks for it.
#pragma once

#include "widgets/ui.h"

enum { MOST_VIEWS = 6, MOST_PANES = 8, MOST_CONTROL_ROWS = 16, MOST_STRIPS = 8 };

typedef struct {
    ui_rect box;
    int lacks;     // the height that its widgets have gone without in this frame
    int worst;     // the most that any one of them has
    int grown;     // past what the screen asked for
    int lacked;    // when it last grew
    int useful;    // what it had grown when that last changed
    int tries;     // since then
    int incurable; // a lack that growing doesn't mend
} pane_fit;

typedef struct {
    ui_rect box; // its first line
    int lines, needed;
} control_row;

// A row of tabs or slots that scrolls sideways.
typedef struct {
    ui_rect box, clip;
    ui_point next; // where its next item goes
    int count, selected, offset;
} scrolling_strip;

typedef struct {
    bool drawn, clipped, fixed;
    bool cramped; // a pane did not fit, so what lies in it has nothing to tell
    ui_rect box, clip;
    uint64_t identity, next_identity; // when it changes, this is another page
    int offset;
    ui_rect sheet;      // all of a dialog, with its head
    int64_t settles_at; // until then, a tap beside a dialog was meant for what it covers
    struct {
        const void *owner; // the table that shows all its rows, if any
        int offset;        // of the view before that
        enum { FOLD_STILL, FOLD_SHRINKING, FOLD_REFITTING } stage;
    } unfolded;
    pane_fit panes[MOST_PANES]; // the first is all that scrolls
    control_row rows[MOST_CONTROL_ROWS];
    scrolling_strip strips[MOST_STRIPS];
    int pane_count, row_count, strip_count;
} scrolling_view;
