#include "window/presenter.h"

#include "base/memory.h"

SDL_Surface *lend_to_sdl(cairo_surface_t *picture, uint32_t format) {
    cairo_surface_flush(picture);
    return SDL_CreateRGBSurfaceWithFormatFrom(cairo_image_surface_get_data(picture),
                                              cairo_image_surface_get_width(picture),
                                              cairo_image_surface_get_height(picture), 32,
                                              cairo_image_surface_get_stride(picture), format);
}

bool presenter_open(presenter *self, SDL_Window *window, bool from_memory) {
    self->window = window;
    if (from_memory) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        return SDL_GetWindowSurface(window) != NULL;
    }
    self->renderer = SDL_CreateRenderer(window, -1, 0);
    return self->renderer != NULL;
}

void presenter_hang_up(presenter *self) {
    if (self->renderer) {
        SDL_DestroyRenderer(self->renderer); // and its texture
    }
}

void presenter_free(presenter *self) {
    arrfree(self->changed);
}

void presenter_resize(presenter *self, int width, int height) {
    if (self->texture) {
        SDL_DestroyTexture(self->texture);
    }
    if (self->renderer) {
        self->texture = SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STREAMING, width, height);
    }
}

void presenter_update(presenter *self, cairo_surface_t *picture, const cairo_region_t *region) {
    SDL_Surface *source = lend_to_sdl(picture, SDL_PIXELFORMAT_RGB888);
    arrfree(self->changed);
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(region, i, &part);
        SDL_Rect area = {part.x, part.y, part.width, part.height};
        arrput(self->changed, area);
        if (self->renderer) {
            const char *row = (const char *)source->pixels + (ptrdiff_t)area.y * source->pitch;
            SDL_UpdateTexture(self->texture, &area, (const uint32_t *)row + area.x, source->pitch);
        } else {
            SDL_BlitSurface(source, &arrlast(self->changed), SDL_GetWindowSurface(self->window),
                            &area);
        }
    }
    SDL_FreeSurface(source);
}

void presenter_show(presenter *self) {
    if (self->renderer) {
        SDL_RenderCopy(self->renderer, self->texture, NULL, NULL);
        SDL_RenderPresent(self->renderer);
    } else {
        SDL_UpdateWindowSurfaceRects(self->window, self->changed, LENGTH(self->changed));
    }
}
