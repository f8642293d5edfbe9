// The widget layer as a back end sees it: describe the display, feed it events, paint the result.
#pragma once

#include "widgets/drawing.h"
#include "widgets/gestures.h"
#include "widgets/ui.h"

#define UI_NEVER INT64_MAX

typedef struct {
    int width, height;
    bool cells;
    double scale; // of pixels
    int frame_ms; // the pace of animation; 0 for none
    int line_heights[UI_FONT_COUNT];
    int (*measure)(void *measurer, ui_style style, const char *text);
    void *measurer;
    bool compact; // it is worked by fingers, or is small: see compact.h
} ui_display;

ui_display ui_cell_display(int columns, int rows);
// The columns that the first character takes, marks and all, and where the next one starts.
int ui_next_character(const char **text);

typedef enum {
    UI_EVENT_NONE,
    UI_EVENT_KEY,
    UI_EVENT_PASTE,
    UI_EVENT_CHOICE, // these three are the widget layer's own: from the actions menu,
    UI_EVENT_SCROLL, // from a drag
    UI_EVENT_PINCH,  // and from two fingers
    UI_EVENT_MOVE,
    UI_EVENT_PRESS,
    UI_EVENT_RELEASE,
    UI_EVENT_WHEEL,
} ui_event_kind;

typedef enum { UI_MOUSE_LEFT, UI_MOUSE_MIDDLE, UI_MOUSE_RIGHT } ui_mouse_button;

typedef struct {
    ui_event_kind kind;
    ui_keycode key;
    const char *text;
    ui_point at;
    ui_mouse_button button;
    int steps_down;
    bool repeat;      // the key is being held down
    ui_keycode alias; // what the key is as a hotkey, if not what it types: S for Russian's Ы
    bool dropped;     // the paste is the path of a file that was dropped on the window
    bool held;        // the move is a finger's, which has rested already
    ui_point by;      // how far fingers moved
    double growth;    // of the span between two fingers, as a factor
} ui_event;

// The back end keeps `display` up to date.
ui_context *ui_open(ui_app app, const ui_display *display);
void ui_close(ui_context *ui);

// Runs a frame with the event, then more without until the screen has settled.
void ui_step(ui_context *ui, int64_t now, ui_event event);
// For a touch screen. It takes as many steps as the gesture amounts to, which may be none.
void ui_touch(ui_context *ui, int64_t now, finger_event event);
// What a device with no keys should put on its screen: nothing, until a field is tapped.
typedef enum { KEYBOARD_NONE, KEYBOARD_TEXT, KEYBOARD_DIGITS } ui_keyboard;
ui_keyboard ui_wanted_keyboard(const ui_context *ui);
draw_list ui_drawing(const ui_context *ui); // lasts until the next step
int64_t ui_wake_time(const ui_context *ui);
// Whether the last step's event was a repeat, and would have done something as a fresh press.
bool ui_refused_repeat(const ui_context *ui);
// What an input method has so far, or ""; a step must follow. The focused field shows it.
void ui_set_composition(ui_context *ui, const char *text);
ui_rect ui_caret(const ui_context *ui); // of the focused text field; empty if there is none
// For Ctrl-C or the close button; a step must follow. It quits, unless saving has failed: then it
// asks the player, and a second call is the answer.
void ui_ask_to_quit(ui_context *ui);
bool ui_has_quit(const ui_context *ui);
void ui_take_back_quit(ui_context *ui); // for a browser, whose tab outlasts it; a step must follow

enum { KEY_FULL_SCREEN = UI_KEY_F12 - 1, KEY_SCREENSHOT = UI_KEY_F12 };

// Writes the bytes to a new file among the player's pictures, and says where, or why not.
void ui_save_screenshot(ui_context *ui, const char *extension, const void *bytes, size_t size);
