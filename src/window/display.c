#include "window/display.h"

#include "art/art.h"
#include "base/memory.h"
#include "base/text.h"

#include <SDL_syswm.h>

// Getting painted pixels onto the window.

// The same pixels, for SDL.
static SDL_Surface *lend_to_sdl(cairo_surface_t *picture, uint32_t format) {
    cairo_surface_flush(picture);
    return SDL_CreateRGBSurfaceWithFormatFrom(cairo_image_surface_get_data(picture),
                                              cairo_image_surface_get_width(picture),
                                              cairo_image_surface_get_height(picture), 32,
                                              cairo_image_surface_get_stride(picture), format);
}

static bool open_surface(window_display *self) {
    if (self->desktop) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        return SDL_GetWindowSurface(self->window) != NULL;
    }
    self->renderer = SDL_CreateRenderer(self->window, -1, 0);
    return self->renderer != NULL;
}

static void resize_texture(window_display *self, int width, int height) {
    if (self->texture) {
        SDL_DestroyTexture(self->texture);
    }
    if (self->renderer) {
        self->texture = SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STREAMING, width, height);
    }
}

// Apart from showing them, which a lost display breaks off with nothing left to free.
static void copy_pixels(window_display *self, const cairo_region_t *region) {
    SDL_Surface *source = lend_to_sdl(self->picture, SDL_PIXELFORMAT_RGB888);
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

static void present(window_display *self) {
    if (self->renderer) {
        SDL_RenderCopy(self->renderer, self->texture, NULL, NULL);
        SDL_RenderPresent(self->renderer);
    } else {
        SDL_UpdateWindowSurfaceRects(self->window, self->changed, LENGTH(self->changed));
    }
}

// The window.

enum { FIRST_WIDTH = 1280, FIRST_HEIGHT = 720, LEAST_WIDTH = 1024, LEAST_HEIGHT = 640 };
enum { LEAST_TOUCH_SIDE = 360, MOST_DENSITY = 4 };

static bool start_video(reason *why) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Starjar");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Or sdl2-compat measures a Wayland window in pixels, which halves it on a dense screen.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return REFUSE(why, "No window can be opened: %s. Try --ui terminal.", SDL_GetError());
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    if (text_equal(driver, "offscreen") || text_equal(driver, "dummy") ||
        text_equal(driver, "evdev")) {
        return REFUSE(why, "There is no display to open a window on. Check DISPLAY, or play with "
                           "--ui terminal.");
    }
    return true;
}

static void set_icon(window_display *display) {
    enum { SIZE = 128 };
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    cairo_t *cairo = cairo_create(picture);
    art_jar(display->painter.art, cairo, (ui_rect){0, 0, SIZE, SIZE},
            (jar_look){0xD08A32, 0xD8443E, 0xFFF3DC, "STARJAR", ""}, 0);
    cairo_destroy(cairo);
    SDL_Surface *icon = lend_to_sdl(picture, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(display->window, icon);
    SDL_FreeSurface(icon);
    cairo_surface_destroy(picture);
}

// As large as the screens are designed, times `factor`, as far as the desktop allows.
static ui_point fitting_size(int screen, double factor) {
    SDL_Rect room = {0, 0, FIRST_WIDTH, FIRST_HEIGHT};
    SDL_GetDisplayUsableBounds(screen, &room);
    return (ui_point){CLAMP_TO(room.w, LEAST_WIDTH, (int)(FIRST_WIDTH * factor)),
                      CLAMP_TO(room.h, LEAST_HEIGHT, (int)(FIRST_HEIGHT * factor))};
}

static void watch(const window_display *display) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (display->desktop && SDL_GetWindowWMInfo(display->window, &info)) {
        desktop_watch(display->desktop, info.info.x11.window);
    }
#else
    (void)display;
#endif
}

bool display_open(window_display *display, reason *why) {
    if (!start_video(why)) {
        SDL_Quit();
        return false;
    }
    display->desktop = desktop_open(SDL_GetCurrentVideoDriver());
    display->density =
        display->desktop ? CLAMP_TO(desktop_density(display->desktop), 1, MOST_DENSITY) : 1;
    bool touch = text_equal(getenv("STARJAR_TOUCH") ?: "", "1");
    ui_point size = fitting_size(0, display->density);
    display->window =
        SDL_CreateWindow("Starjar", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!display->window || !open_surface(display)) {
        reason_set(why, "No window can be opened: %s. Try --ui terminal.", SDL_GetError());
        display_hang_up(display);
        return false;
    }
    watch(display);
    SDL_SetWindowMinimumSize(display->window, touch ? LEAST_TOUCH_SIDE : LEAST_WIDTH,
                             touch ? LEAST_TOUCH_SIDE : LEAST_HEIGHT);
    painter_open(&display->painter, size.x, size.y);
    art_hurry(display->painter.art, PAINTER_BAKING_US);
    display->painter.touch = touch;
    display->painter.density = touch ? display->density : 1;
    set_icon(display);
    display_fit(display);
    return true;
}

void display_hang_up(window_display *display) {
    if (display->desktop) {
        desktop_close(display->desktop);
    }
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer); // and its texture
    }
    SDL_DestroyWindow(display->window);
    SDL_Quit();
}

void display_free(window_display *display) {
    arrfree(display->changed);
    damage_forget(&display->damage);
    cairo_surface_destroy(display->picture);
    painter_close(&display->painter);
}

void display_fit(window_display *display) {
    ui_point size = {0};
    SDL_GetWindowSizeInPixels(display->window, &size.x, &size.y);
    painter_resize(&display->painter, size.x, size.y);
    resize_texture(display, size.x, size.y);
    cairo_surface_destroy(display->picture);
    display->picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y);
    damage_forget(&display->damage);
}

// The screens fill the window, so a larger scale asks for a larger window.
static void resize_for(window_display *display, int scale_percent) {
    if (SDL_GetWindowFlags(display->window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) {
        return;
    }
    int screen = MAX(SDL_GetWindowDisplayIndex(display->window), 0);
    ui_point size = fitting_size(screen, display->density * scale_percent / 100);
    int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)screen);
    SDL_SetWindowSize(display->window, size.x, size.y);
    SDL_SetWindowPosition(display->window, middle, middle);
}

bool display_follow(window_display *display, preferences *chosen) {
    bool changed = chosen->full_screen != display->full_screen;
    if (MAX(chosen->scale, 100) != MAX(display->painter.scale_percent, 100)) {
        resize_for(display, MAX(chosen->scale, 100));
    }
    if (changed) {
        uint32_t mode = chosen->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
        chosen->full_screen ^= SDL_SetWindowFullscreen(display->window, mode) != 0;
        display->full_screen = chosen->full_screen;
    }
    changed |= painter_follow(&display->painter, chosen);
    if (changed) {
        display_fit(display);
    }
    return changed;
}

bool display_show(window_display *display, draw_list drawing) {
    cairo_region_t *region = painter_damage(&display->painter, &display->damage, drawing);
    bool changed = !cairo_region_is_empty(region);
    if (changed) {
        cairo_t *cairo = cairo_create(display->picture);
        painter_paint(&display->painter, cairo, drawing, region);
        cairo_destroy(cairo);
        copy_pixels(display, region);
    }
    cairo_region_destroy(region);
    if (changed) {
        present(display);
    }
    return changed;
}
