// What the widgets share among themselves. Screens and back ends have no need of it.
#pragma once

#include "base/arena.h"
#include "base/money.h"
#include "widgets/backend.h"
#include "widgets/bindings.h"
#include "widgets/celebration.h"
#include "widgets/compact.h"
#include "widgets/preferences.h"
#include "widgets/sounds.h"
#include "widgets/table.h"
#include "widgets/views.h"

#include <stdarg.h>

// The keys that a widget keeps to itself while it has the focus.
typedef enum {
    CLAIMS_NOTHING,
    CLAIMS_ENTER,
    CLAIMS_SIDEWAYS,
    CLAIMS_SCROLLING,
    CLAIMS_DIGITS,
    CLAIMS_TYPING,
} key_claims;

// A widget is known from frame to frame by its place and its kind.
typedef struct {
    ui_point at;
    int layer;
    key_claims claims;
} widget_id;

// In the order in which they give way in a full key bar. The last never does.
typedef enum { OFFER_OBVIOUS, OFFER_ON_WIDGET, OFFER_ESSENTIAL } offer_worth;

typedef struct {
    ui_keycode key;
    const char *label;
    int layer;
    offer_worth worth;
    ui_keycode hotkey; // as the screen named it
} key_offer;

// Something to tap, in the layer that takes input.
typedef struct {
    ui_rect box, visible;
} tap_target;

struct ui_context {
    ui_app app;
    const ui_display *display;
    ui_metrics sizes;
    int64_t now, wake_at;
    bool quit, asking_to_quit;
    void *attachment;
    preferences *preferences;
    bool settings_requested;
    unsigned cues; // until the back end collects them
    ui_tunes tunes;

    // Of this frame.
    arena memory;
    ui_event event;
    bool again;
    int layer, top_layer;   // the page is 0, and each dialog one more
    uint64_t open_layers;   // a bit for each dialog that has begun and not ended
    draw_command *commands; // of the page
    draw_command *overlay;  // of dialogs
    widget_id *focusable;
    key_offer *offers;
    tap_target *targets; // of the compact layout
    ui_rect *drag_takers;
    ui_rect *covers;    // panels that float over a scene
    int first_covering; // of the commands
    ui_rect key_bar;    // in the compact layout, the actions menu's button
    ui_rect top_bar;
    ui_rect lent_row; // to notices
    ui_rect back_button;
    ui_rect caret;
    bool dismissed;
    bool keeps_key_bar_tall;
    bool save_has_failed;
    ui_ambience ambience;

    int input_layer;
    bool tall_key_bar;
    unsigned key_groups[2], next_key_groups[2]; // a bit for each; of the page, and of dialogs
    ui_keycode clicked_key;                     // from the key bar, for the next frame
    widget_id focus, page_focus;
    struct {
        char text[32]; // empty unless the player is typing in the focused number field
        money value, most;
    } typed_number;
    ui_keycode typed_key; // the last press, if a text field took it
    bool refused_repeat;
    char composition[128];
    keyboard_layout layout;

    char *copied; // until the back end collects it
    bool copy_announced, copy_file_named;
    bool paste_requested;

    table_order **orders;

    // Of the compact layout.
    scrolling_view views[MOST_VIEWS]; // by layer
    ui_rect menu_buttons[MOST_VIEWS]; // of dialogs
    bool strip_was_clipped;
    bool menu_is_open;
    struct {
        ui_keycode key;
        int layer;
    } choice;                               // from that menu, for the next frame
    formatted letter_labels['z' - 'a' + 1]; // of the last button that had each as its hotkey

    gesture_reader fingers;
    struct {
        bool as_button, across;
        bool moves_view; // so no table that comes under the finger takes it over
        int unused;      // pixels that come to less than a line
        bool scrolled;   // something has moved with it
        int pulled;      // how far down, on a dialog that had nothing to scroll
        bool spent;      // it closed that dialog, and does no more
        bool coasting;   // the finger has lifted
        double speed;    // in pixels a millisecond
        int64_t moved_at;
        ui_point from;
    } drag;
    bool ignores_tap;     // the finger that is down came to stop a scroll
    int64_t taps_from;    // things have just moved, so a tap before then would miss
    bool field_has_sizes; // the focused one takes letters, as in 600B
    bool field_was_tapped;
    int focus_order; // its place in the Tab order

    ui_point pointer;
    bool pointing; // the last input was the pointer's
    struct {
        bool down, twice;
        ui_mouse_button button;
        ui_point at;
        int layer;
        int64_t time;
    } press;

    struct {
        char text[512];
        ui_style tone;
        int64_t until;
        ui_rect wanted; // the button whose refusal it is, if any
        ui_rect place;  // where it last was
        char waiting[256];
    } toast;
    int borrowed_width; // of the lent row
    celebration_queue celebrations;
    struct {
        bool resting; // the last input was a move of the pointer
        int64_t since;
        const char *text; // of this frame
        ui_rect beside;
    } tooltip;
};

// Drawing.

void ui_draw(ui_context *ui, draw_command command);
void ui_draw_surface(ui_context *ui, ui_rect box, ui_style tone, surface_look look);
void ui_draw_mark(ui_context *ui, ui_rect box, ui_style tone, mark_kind mark);
// Fits the text to the box, and gives the part that it took.
ui_rect ui_draw_text(ui_context *ui, ui_rect box, ui_style style, const char *text);
const char *ui_format_list(ui_context *ui, const char *format, va_list arguments);
// A tooltip, should the pointer rest on the box. The text must last the frame.
void ui_offer_tip(ui_context *ui, ui_rect box, const char *text);
char *ui_printable(ui_context *ui, const char *text);
// The most bytes, in whole characters, that fit the width with `suffix` after them.
int ui_bytes_that_fit(ui_context *ui, ui_style style, const char *text, const char *suffix,
                      int width);

// The text itself, or if the player's notation changes it and it fits, a copy in the buffer.
enum { NOTATION_BUFFER_SIZE = 4096 };
const char *ui_in_notation(const ui_context *ui, const char *text, char *buffer, size_t size);

// The tune player in small, off the right of the key bar. Only the window has it.
void ui_tune_strip(ui_context *ui, ui_rect *bar);

// Input. Whatever takes the event leaves none for later widgets.

bool ui_is_active(const ui_context *ui);
bool ui_is_over(const ui_context *ui, ui_rect box, ui_point point); // and it is in view there
bool ui_is_hovering(const ui_context *ui, ui_rect box);
bool ui_is_holding(const ui_context *ui, ui_rect box); // a button went down in it, and still is
surface_look ui_pointed_look(const ui_context *ui, ui_rect box, surface_kind kind, bool selected);
void ui_use_event(ui_context *ui);
bool ui_take_click(ui_context *ui, ui_rect box);
bool ui_click_if(ui_context *ui, bool pressed); // sounds a click, and gives `pressed` back
int ui_take_wheel(ui_context *ui, ui_rect box);
// Takes the key of the event. False if it is being held down, unless it is one that `repeats`.
bool ui_take_press(ui_context *ui, bool repeats);
// The key of the event as hotkeys are written: in lower case, and by its alias unless it is bound.
ui_keycode ui_pressed_hotkey(const ui_context *ui);
// Unless it is `focused`, a widget gets only the keys that the focused one doesn't claim.
bool ui_take_key(ui_context *ui, ui_keycode key, bool focused);
bool ui_take_hotkey(ui_context *ui, ui_keycode hotkey, const char *label, bool shown);
// For a control that has no hotkey, and found no room: the actions menu lists it.
bool ui_take_unplaced(ui_context *ui, const char *label);
// Joins the Tab order, and says whether it has the focus. A click gives it to a field or table.
bool ui_join_focus(ui_context *ui, ui_rect box, key_claims claims);
// Whether the key would add a point or a size to the number being typed, as the M of 1.5M does.
bool ui_continues_number(const ui_context *ui, ui_keycode key);
// How far the keys for scrolling ask to move, where a page is so many lines.
int ui_take_scroll_keys(ui_context *ui, bool focused, const char *label, int page, int total);
// Draws a scrollbar off the right if one is needed, and moves `first` by it and by the wheel.
void ui_scroll(ui_context *ui, ui_rect *box, int shown, int total, int *first);

// Fingers.

// A drag that begins in the box comes as the left button's, and scrolls nothing.
void ui_take_drags(ui_context *ui, ui_rect box);
bool ui_take_pinch(ui_context *ui, ui_rect box, ui_event *pinch);
// What comes of time alone: a hold, and a scroll that coasts.
void ui_follow_fingers(ui_context *ui);
int64_t ui_fingers_due(const ui_context *ui);
enum { SETTLING_MS = 400 }; // for a hand to notice that the screen has changed under it

// The compact layout.

void ui_start_views(ui_context *ui);
int ui_grown_height(ui_context *ui, int height); // of the view that is about to begin
// Shows `content`, which it moves, through the box.
void ui_begin_view(ui_context *ui, ui_rect box, ui_rect *content, const char *name);
void ui_finish_view(ui_context *ui);
// One table of a page may show all its rows. NULL folds it, and puts the page back as it was.
void ui_unfold(ui_context *ui, const void *owner);
bool ui_is_unfolded(ui_context *ui, const void *owner);
ui_rect ui_visible_part(const ui_context *ui, ui_rect box);
// An item's place, off the left of a row that scrolls sideways. The first item begins the strip,
// unless it has been begun.
void ui_begin_strip(ui_context *ui, ui_rect box);
ui_rect ui_begin_strip_item(ui_context *ui, ui_rect *row, int width, bool selected);
void ui_end_strip_item(ui_context *ui);

bool ui_sign_button(ui_context *ui, ui_rect box, const char *sign); // with no face
void ui_draw_menu_button(ui_context *ui, ui_rect box);              // once all is offered
bool ui_take_choice(ui_context *ui, ui_keycode key);
// Text with placeholders, naming buttons in place of keys.
const char *ui_for_fingers(ui_context *ui, const char *text);
void ui_note_label(ui_context *ui, ui_keycode hotkey, const char *label);

// The end of a frame.

// Before a frame. True if the event closed a banner, and is used up.
bool ui_dismiss_banner(ui_context *ui, ui_event event);

// What a notice there would hide: 0 for nothing, and most for controls.
int ui_cost_of_covering(const ui_context *ui, ui_rect box);

void ui_finish_actions_menu(ui_context *ui);
void ui_finish_drop(ui_context *ui);
void ui_finish_focus(ui_context *ui);
void ui_finish_key_bar(ui_context *ui);
void ui_finish_key_groups(ui_context *ui);
void ui_finish_tables(ui_context *ui);
void ui_finish_tunes(ui_context *ui);
void ui_draw_rockets(ui_context *ui); // over the page, and under any dialog
void ui_finish_toast(ui_context *ui);
void ui_finish_tooltip(ui_context *ui);

void ui_forget_tables(ui_context *ui);

// Declares `name` as the formatted text, in a function whose last named argument is `format`.
#define FORMATTED_TEXT(name, ui, format)                        \
    va_list arguments;                                          \
    va_start(arguments, format);                                \
    const char *(name) = ui_format_list(ui, format, arguments); \
    va_end(arguments)
