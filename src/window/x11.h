// What SDL doesn't tell about an X11 desktop, asked over a connection of our own.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// NULL stands for any other window system.
typedef struct x11_desktop x11_desktop;

x11_desktop *x11_open(void); // once SDL's video has started
void x11_close(x11_desktop *desktop);

// How many pixels it wants for each of an ordinary screen's: from Xft.dpi or GDK_SCALE. Elsewhere
// 1, since the window system does the multiplying.
double x11_density(const x11_desktop *desktop);

// Another program can destroy a window with none of the usual asking. SDL takes no notice, and
// would wait for ever to close it.
void x11_watch(x11_desktop *desktop, SDL_Window *window);
bool x11_window_is_destroyed(x11_desktop *desktop);
