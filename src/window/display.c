#include "window/display.h"

#include "art/art.h"
#include "base/memory.h"
#include "base/text.h"

enum { FIRST_WIDTH = 1280, FIRST_HEIGHT = 720, LEAST_WIDTH = 1024, LEAST_HEIGHT = 640 };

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
    art_jar(display->painter.studio, cairo, (ui_rect){0, 0, SIZE, SIZE},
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
    display->x11 = x11_open();
    display->density = x11_density(display->x11);
    ui_point size = fitting_size(0, display->density);
    display->window =
        SDL_CreateWindow("Starjar", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!display->window ||
        !presenter_open(&display->presenter, display->window, display->x11 != NULL)) {
        reason_set(why, "No window can be opened: %s. Try --ui terminal.", SDL_GetError());
        x11_close(display->x11);
        SDL_Quit();
        return false;
    }
    x11_watch(display->x11, display->window);
    SDL_SetWindowMinimumSize(display->window, LEAST_WIDTH, LEAST_HEIGHT);
    painter_open(&display->painter, size.x, size.y);
    set_icon(display);
    display_fit(display);
    return true;
}

void display_hang_up(window_display *display) {
    x11_close(display->x11);
    presenter_hang_up(&display->presenter);
    SDL_DestroyWindow(display->window);
    SDL_Quit();
}

void display_free(window_display *display) {
    presenter_free(&display->presenter);
    damage_forget(&display->damage);
    cairo_surface_destroy(display->picture);
    painter_close(&display->painter);
}

void display_fit(window_display *display) {
    ui_point size = {0};
    SDL_GetWindowSizeInPixels(display->window, &size.x, &size.y);
    painter_resize(&display->painter, size.x, size.y);
    presenter_resize(&display->presenter, size.x, size.y);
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

static cairo_status_t collect(void *file, const unsigned char *bytes, unsigned size) {
    memcpy(arraddnptr(*(uint8_t **)file, size), bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

uint8_t *display_photograph(const window_display *display) {
    uint8_t *file = NULL;
    cairo_surface_write_to_png_stream(display->picture, collect, (void *)&file);
    return file;
}

bool display_show(window_display *display, draw_list drawing) {
    ui_point size = {display->painter.display.width, display->painter.display.height};
    cairo_region_t *region = damage_since_last(&display->damage, size, drawing);
    bool changed = !cairo_region_is_empty(region);
    if (changed) {
        cairo_t *cairo = cairo_create(display->picture);
        painter_paint(&display->painter, cairo, drawing, region);
        cairo_destroy(cairo);
        presenter_update(&display->presenter, display->picture, region);
    }
    cairo_region_destroy(region);
    if (changed) {
        presenter_show(&display->presenter);
    }
    return changed;
}
