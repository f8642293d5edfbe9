// The widget layer's core: an app, time, hotkeys, layout and text. See
// docs/contributing/widgets.md. A frame function draws the whole screen and learns of input from
// the widgets that it calls.
#pragma once

#include "base/actions.h"
#include "widgets/geometry.h"
#include "widgets/style.h"

typedef struct ui_context ui_context;

// What a back end runs, such as terminal_run or window_run.
typedef struct {
    void (*frame)(ui_context *ui, void *context);
    void *context;
} ui_app;

void ui_quit(ui_context *ui);
// Call it in each frame while quitting would lose work. Ctrl-C and the close button then ask first.
void ui_note_failed_save(ui_context *ui);
// Then a save that was being put off must be tried in this frame.
bool ui_is_asked_to_quit(const ui_context *ui);

// Time. A frame runs after input, and otherwise only when the last one asked for it.

int64_t ui_now(const ui_context *ui); // steady milliseconds
void ui_wake_in(ui_context *ui, int64_t milliseconds);
// Asks for frames at the back end's smooth pace, which is none while the window is minimised.
void ui_animate(ui_context *ui);
// The same at a slower pace, for something that never stops moving.
void ui_animate_every(ui_context *ui, int milliseconds);

// Whether the hotkey, an action or a plain key, was just pressed. The key bar lists it, unless
// `label` is NULL; keys offered one after another with the same label are listed together.
bool ui_key(ui_context *ui, ui_keycode key, const char *label);

// Text that lasts until the next frame.
PRINTF_LIKE(2) const char *ui_format(ui_context *ui, const char *format, ...);
// "$412.8 quadrillion", if the text has a sum past the trillions. Otherwise NULL.
const char *ui_sum_in_words(ui_context *ui, const char *text);

// Sizes.

typedef struct {
    int gap;     // between panels or widgets; 0 in cells, where borders part them
    int space;   // between things on a line
    int control; // the height of a button, field or choice
    int row;     // of a pair or a checklist's step
    int table_row;
    int gauge;
    int slot;
} ui_metrics;

const ui_metrics *ui_sizes(const ui_context *ui);
ui_rect ui_screen(const ui_context *ui);
// So many cells in the terminal; in the window, so many pixels at 1280×720, scaled to its size.
int ui_size(const ui_context *ui, int cells, int pixels);
int ui_line_height(const ui_context *ui, ui_style style);
int ui_text_width(const ui_context *ui, ui_style style, const char *text);

// Layout. These cut a strip off `from`, and a gap after it.

ui_rect ui_take_top(const ui_context *ui, ui_rect *from, int height);
ui_rect ui_take_bottom(const ui_context *ui, ui_rect *from, int height);
ui_rect ui_take_left(const ui_context *ui, ui_rect *from, int width);
ui_rect ui_take_right(const ui_context *ui, ui_rect *from, int width);
// One of `count` equal parts, with gaps between them.
ui_rect ui_grid_row(const ui_context *ui, ui_rect area, int index, int count);
ui_rect ui_grid_column(const ui_context *ui, ui_rect area, int index, int count);

// Text. It may be anyone's, and ends in an ellipsis where it would not fit.
// A widget that takes a rectangle fills it; one that takes a pointer cuts off what it needs.

PRINTF_LIKE(4) void ui_text(ui_context *ui, ui_rect box, ui_style style, const char *format, ...);
// A line off the top.
PRINTF_LIKE(4) void ui_line(ui_context *ui, ui_rect *area, ui_style style, const char *format, ...);
// A piece off the left of a row, or off its right with UI_RIGHT. Pieces share a baseline.
PRINTF_LIKE(4) void ui_span(ui_context *ui, ui_rect *row, ui_style style, const char *format, ...);
// A row off the top, with a label on the left and a value on the right.
PRINTF_LIKE(5)
void ui_pair(ui_context *ui, ui_rect *area, const char *label, ui_style style, const char *format,
             ...);

// Wrapped lines off the top. '\n' ends a paragraph. One that starts with "• " has no gap above.
void ui_paragraph(ui_context *ui, ui_rect *area, ui_style style, const char *text);
int ui_paragraph_height(ui_context *ui, int width, ui_style style, const char *text);
// The same in a box that scrolls by keys and wheel. The caller keeps `first_line`.
void ui_scrolling_text(ui_context *ui, ui_rect box, ui_style style, const char *text,
                       int *first_line);
// The same for a text that has grown. Its first `old_lines` are muted.
void ui_growing_text(ui_context *ui, ui_rect box, ui_style style, const char *text, int *first_line,
                     int old_lines);

// One thing of the app's own that every screen can reach, however deep it lies.
void ui_attach(ui_context *ui, void *thing);
void *ui_attachment(const ui_context *ui); // NULL until then

// Fitting text to a box, for screens that lay out the result themselves.

// The lines that it wraps to. They last until the next frame, and NULL follows the last.
const char **ui_wrap(ui_context *ui, int width, ui_style style, const char *text);
// As many whole sentences as fit the box, which may be none. The pointer then shows all of it.
const char *ui_sentences_to_fit(ui_context *ui, ui_rect box, ui_style style, const char *text);
// A list with commas, as "Luna, Mars +3 more" if it would overflow the box; the pointer then shows
// all of it there.
const char *ui_list_to_fit(ui_context *ui, ui_rect box, ui_style style, const char *list);
