#include "window/density.h"

#include "base/text.h"

#include <SDL.h>
#include <X11/Xlib.h>

enum { ORDINARY_DPI = 96, MOST_DENSITY = 4 };

double desktop_density(void) {
    Display *display = text_equal(SDL_GetCurrentVideoDriver(), "x11") ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        return 1;
    }
    const char *dpi = XGetDefault(display, "Xft", "dpi");
    const char *scale = getenv("GDK_SCALE");
    double density =
        MAX(dpi ? strtod(dpi, NULL) / ORDINARY_DPI : 1, scale ? strtod(scale, NULL) : 1);
    XCloseDisplay(display);
    return density > 1 ? MIN(density, MOST_DENSITY) : 1;
}
