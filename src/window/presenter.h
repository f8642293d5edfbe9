// Gets painted pixels onto a window.
#pragma once

#include <SDL.h>
#include <cairo.h>
#include <stdbool.h>

// X11 takes them straight from memory. Other systems take them only through the GPU, and there
// SDL 2.26 sizes a window's own surface in units, not pixels, so a texture of ours is used.
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; // NULL on X11
    SDL_Texture *texture;
    SDL_Rect *changed; // an stb_ds array
} presenter;

bool presenter_open(presenter *self, SDL_Window *window, bool from_memory);
// Apart, since a display that was lost can't be spoken to again.
void presenter_hang_up(presenter *self);
void presenter_free(presenter *self);

void presenter_resize(presenter *self, int width, int height);
// In two steps, since a lost display breaks off the second, and nothing must be left to free.
void presenter_update(presenter *self, cairo_surface_t *picture, const cairo_region_t *region);
void presenter_show(presenter *self);

// The same pixels, for SDL.
SDL_Surface *lend_to_sdl(cairo_surface_t *picture, uint32_t format);
