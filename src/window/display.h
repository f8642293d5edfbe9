// The SDL window itself: its size, and what is on show.
#pragma once

#include "art/paint.h"
#include "base/reason.h"
#include "platform/desktop.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    art_painter painter;
    cairo_surface_t *picture;
    damage_map damage;
    // A `desktop` takes pixels straight from memory. Wayland takes them only through the GPU, and
    // there SDL 2.26 sizes a window's own surface in units, not pixels, so a texture is used.
    desktop *desktop;
    SDL_Renderer *renderer; // where that is NULL
    SDL_Texture *texture;
    SDL_Rect *changed; // an stb_ds array
    double density;
    bool full_screen; // as last asked for
} window_display;

bool display_open(window_display *display, reason *why);
// Apart, since a display that was lost can't be spoken to again, even to hang up.
void display_hang_up(window_display *display);
void display_free(window_display *display);

void display_fit(window_display *display); // to the window's size; all of it is painted next
// Takes up the player's scale, palette and choice of full screen. True if the screen needs a frame.
// A choice of full screen that the desktop refuses is taken back.
bool display_follow(window_display *display, preferences *chosen);
// False if the drawing was already on show.
bool display_show(window_display *display, draw_list drawing);
