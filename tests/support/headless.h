// Runs an app with no terminal or window, in cells and on a clock of its own, for tests of screens.
#pragma once

#include "widgets/backend.h"

typedef struct headless headless;

headless *headless_open(ui_app app, int columns, int rows);
// The same in the compact layout, in pixels. Its letters are a little wider than the window's.
headless *headless_open_compact(ui_app app, int width, int height);
headless *headless_open_window(ui_app app, int width, int height); // likewise, as on a desk
void headless_close(headless *screen);
// With STARJAR_NO_THREADS, background work gets a slice after each event, unless it is put off.
void headless_put_off_work(headless *screen, bool put_off);

// Each runs frames until the screen has settled.
void headless_press(headless *screen, ui_keycode key);
void headless_hold(headless *screen, ui_keycode key, int repeats); // a press, then its repeats
void headless_type(headless *screen, const char *text);
void headless_paste(headless *screen, const char *text);
void headless_drop(headless *screen, const char *path);
void headless_click_at(headless *screen, ui_point point);
void headless_drag(headless *screen, ui_point from, ui_point to);
void headless_wheel(headless *screen, ui_point point, int steps_down);
// Clicks the topmost text that holds `label`, or a picture, such as "[jar]".
// False if there is none.
bool headless_click(headless *screen, const char *label);
void headless_touch(headless *screen, finger_phase phase, int id, ui_point at);
// Moves the clock on, running each frame that is asked for on the way. Gives their number.
int headless_wait(headless *screen, int64_t milliseconds);

// What was copied since this was last called, or NULL. The caller frees it.
char *headless_copied(headless *screen);

// Every text on screen, one to a line. It lasts until the next frame.
const char *headless_text(headless *screen);
bool headless_sees(headless *screen, const char *text);
// The topmost command whose text holds `wanted`, or NULL.
const draw_command *headless_find(const headless *screen, const char *wanted);
ui_context *headless_ui(const headless *screen);
bool headless_has_quit(const headless *screen);
