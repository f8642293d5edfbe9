// Asks a window to close, as a window manager does. Debian 12's xdotool can only destroy one.
#include "base/text.h"

#include <X11/Xlib.h>

int main(int count, char **arguments) {
    int64_t id = 0;
    Display *display = count == 2 && text_to_int(arguments[1], &id) ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        fputs("Usage, with DISPLAY set: close_window WINDOW_ID\n", stderr);
        return 2;
    }
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = (Window)id,
                                .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(display, (Window)id, False, NoEventMask, &event);
    XCloseDisplay(display);
    return 0;
}
