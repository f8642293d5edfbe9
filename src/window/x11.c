#include "window/x11.h"

#include "base/text.h"

#include <SDL_syswm.h>
#include <X11/Xlib.h>

enum { ORDINARY_DPI = 96, MOST_DENSITY = 4 };

static Display *connection(const x11_desktop *desktop) {
    return (Display *)desktop;
}

x11_desktop *x11_open(void) {
    return text_equal(SDL_GetCurrentVideoDriver(), "x11") ? (x11_desktop *)XOpenDisplay(NULL)
                                                          : NULL;
}

void x11_close(x11_desktop *desktop) {
    if (desktop) {
        XCloseDisplay(connection(desktop));
    }
}

double x11_density(const x11_desktop *desktop) {
    if (!desktop) {
        return 1;
    }
    const char *dpi = XGetDefault(connection(desktop), "Xft", "dpi");
    const char *scale = getenv("GDK_SCALE");
    double density =
        MAX(dpi ? strtod(dpi, NULL) / ORDINARY_DPI : 1, scale ? strtod(scale, NULL) : 1);
    return density > 1 ? MIN(density, MOST_DENSITY) : 1;
}

void x11_watch(x11_desktop *desktop, SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (desktop && SDL_GetWindowWMInfo(window, &info)) {
        XSelectInput(connection(desktop), info.info.x11.window, StructureNotifyMask);
        XSync(connection(desktop), False);
    }
}

bool x11_window_is_destroyed(x11_desktop *desktop) {
    while (desktop && XPending(connection(desktop))) {
        XEvent event;
        XNextEvent(connection(desktop), &event);
        if (event.type == DestroyNotify) {
            return true;
        }
    }
    return false;
}
