// The browser's front end: all that the page calls. Places and sizes are in the canvas's pixels.
// A page holds one game, so there is no handle to pass.
#pragma once

#include "base/base.h"

#include <emscripten.h>

#define FOR_PAGE EMSCRIPTEN_KEEPALIVE

// `site` is the page's own address. Each of the rest may be empty: the server that the page names,
// and the flags --server and --world. Gives NULL, or why the game can't start.
FOR_PAGE const char *browser_open(const char *site, const char *home_server, const char *server,
                                  const char *shared_world);
FOR_PAGE void browser_open_link(const char *fragment);
FOR_PAGE bool browser_shows_link(void);
FOR_PAGE bool browser_asks_whether_to_quit(void);
// Must come before the first frame.
FOR_PAGE void browser_resize(int width, int height, double density, bool touch);
// Steps the screens and paints, if they are due. True if anything was painted.
FOR_PAGE bool browser_frame(void);
// A slice of background work, such as saving. Gives the milliseconds until more is due.
FOR_PAGE int browser_work(void);
// Whether the player has just quit. Another frame carries on from there.
FOR_PAGE bool browser_take_quit(void);
FOR_PAGE void browser_close(void); // and saves

// A key as KeyboardEvent names it, and the character that it is as a hotkey, or 0.
// False if the game has no such key.
FOR_PAGE bool browser_key(const char *name, bool ctrl, bool shift, bool repeat, int alias);
FOR_PAGE void browser_set_keyboard(const char *layout_keys);
FOR_PAGE void browser_compose(const char *text); // what an input method has so far
FOR_PAGE void browser_paste(const char *text, bool is_dropped_file);
FOR_PAGE void browser_move(int x, int y);
FOR_PAGE void browser_button(int x, int y, int button, bool pressed);
FOR_PAGE void browser_wheel(int x, int y, int steps_down);
FOR_PAGE void browser_finger(int phase, int id, int x, int y); // a finger_phase
FOR_PAGE void browser_note_full_screen(bool full_screen);
FOR_PAGE void browser_warn(const char *text);

// For tests, as scenes/screen_text.h lists it. The caller frees it.
FOR_PAGE char *browser_screen_text(void);
