// X11, over a connection of our own. Xlib is loaded when it is wanted, as SDL may load it, so that
// the game starts on a system that has none.
#include "platform/desktop.h"

#include "base/text.h"

#include <X11/Xlib.h>
#include <dlfcn.h>

enum { ORDINARY_DPI = 96 };

// NULL where there is no Xlib. It stays loaded, since it keeps our handlers.
static void *find(const char *name) {
    void *library = dlopen("libX11.so.6", RTLD_LAZY);
    return library ? dlsym(library, name) : NULL;
}

#define XLIB(function) ((__typeof__(&(function)))find(#function))

static Display *connection(desktop *self) {
    return (Display *)self;
}

desktop *desktop_open(const char *driver) {
    return text_equal(driver, "x11") ? (desktop *)XLIB(XOpenDisplay)(NULL) : NULL;
}

void desktop_close(desktop *self) {
    XLIB(XCloseDisplay)(connection(self));
}

double desktop_density(desktop *self) {
    const char *dpi = XLIB(XGetDefault)(connection(self), "Xft", "dpi");
    const char *scale = getenv("GDK_SCALE");
    double density =
        MAX(dpi ? strtod(dpi, NULL) / ORDINARY_DPI : 1, scale ? strtod(scale, NULL) : 1);
    return density > 1 ? density : 1;
}

void desktop_watch(desktop *self, unsigned long window) {
    XLIB(XSelectInput)(connection(self), window, StructureNotifyMask);
    XLIB(XSync)(connection(self), False);
}

bool desktop_lost_window(desktop *self) {
    while (XLIB(XPending)(connection(self))) {
        XEvent event;
        XLIB(XNextEvent)(connection(self), &event);
        if (event.type == DestroyNotify) {
            return true;
        }
    }
    return false;
}

static int overlook(Display *display, XErrorEvent *error) {
    (void)display, (void)error;
    return 0;
}

void desktop_overlook_errors(void) {
    if (XLIB(XSetErrorHandler)) {
        XLIB(XSetErrorHandler)(overlook);
    }
}

static void (*on_loss)(void); // Xlib gives a handler no context

static int report_loss(Display *display) {
    (void)display;
    on_loss();
    return 0;
}

void desktop_on_loss(void (*handler)(void)) {
    on_loss = handler;
    if (XLIB(XSetIOErrorHandler)) {
        XLIB(XSetIOErrorHandler)(handler ? report_loss : NULL);
    }
}

// A desktop keeps a log of what its programs print.
void desktop_alert(const char *text) {
    (void)text;
}
