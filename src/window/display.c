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
    if (self->x11) {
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

// What SDL doesn't tell about an X11 desktop, asked over a connection of our own.

enum { ORDINARY_DPI = 96, MOST_DENSITY = 4 };

// How many pixels it wants for each of an ordinary screen's: from Xft.dpi or GDK_SCALE. Elsewhere
// 1, since the window system does the multiplying.
static double x11_density(Display *desktop) {
    if (!desktop) {
        return 1;
    }
    const char *dpi = XGetDefault(desktop, "Xft", "dpi");
    const char *scale = getenv("GDK_SCALE");
    double density =
        MAX(dpi ? strtod(dpi, NULL) / ORDINARY_DPI : 1, scale ? strtod(scale, NULL) : 1);
    return density > 1 ? MIN(density, MOST_DENSITY) : 1;
}

static void x11_watch(Display *desktop, SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (desktop && SDL_GetWindowWMInfo(window, &info)) {
        XSelectInput(desktop, info.info.x11.window, StructureNotifyMask);
        XSync(desktop, False);
    }
}

bool display_is_destroyed(const window_display *display) {
    while (display->x11 && XPending(display->x11)) {
        XEvent event;
        XNextEvent(display->x11, &event);
        if (event.type == DestroyNotify) {
            return true;
        }
    }
    return false;
}

// The window.

enum { FIRST_WIDTH = 1280, FIRST_HEIGHT = 720, LEAST_WIDTH = 1024, LEAST_HEIGHT = 640 };
enum { LEAST_TOUCH_SIDE = 360 };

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
static ui_point fitting_size(int desktop_index, double factor) {
    SDL_Rect desktop = {0, 0, FIRST_WIDTH, FIRST_HEIGHT};
    SDL_GetDisplayUsableBounds(desktop_index, &desktop);
    return (ui_point){CLAMP_TO(desktop.w, LEAST_WIDTH, (int)(FIRST_WIDTH * factor)),
                      CLAMP_TO(desktop.h, LEAST_HEIGHT, (int)(FIRST_HEIGHT * factor))};
}

bool display_open(window_display *display, reason *why) {
    if (!start_video(why)) {
        SDL_Quit();
        return false;
    }
    display->x11 = text_equal(SDL_GetCurrentVideoDriver(), "x11") ? XOpenDisplay(NULL) : NULL;
    display->density = x11_density(display->x11);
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
    x11_watch(display->x11, display->window);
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
    if (display->x11) {
        XCloseDisplay(display->x11);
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
    int desktop = MAX(SDL_GetWindowDisplayIndex(display->window), 0);
    ui_point size = fitting_size(desktop, display->density * scale_percent / 100);
    int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)desktop);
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
    ui_point size = {display->painter.display.width, display->painter.display.height};
    if (display->painter.behind) {
        damage_forget(&display->damage);
    }
    cairo_region_t *region = damage_since_last(&display->damage, size, drawing);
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
