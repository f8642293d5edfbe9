#include "base/text.h"
#include "gallery/gallery.h"
#include "terminal/terminal.h"
#ifdef GALLERY_WINDOW
#include "window/window.h"
#endif

int main(int count, char **arguments) {
    static gallery state;
    bool (*run)(ui_app, reason *) = NULL;
    if (count == 2 && text_equal(arguments[1], "terminal")) {
        run = terminal_run;
    }
#ifdef GALLERY_WINDOW
    if (count == 2 && text_equal(arguments[1], "window")) {
        run = window_run;
    }
#endif
    if (!run) {
        fputs("Usage: gallery terminal|window\n", stderr);
        return 2;
    }
    reason why;
    if (!run((ui_app){gallery_frame, &state}, &why)) {
        fprintf(stderr, "%s\n", why.text);
        return 1;
    }
    // Where the game would save. The terminal may be gone by now.
    fprintf(stderr, "Ended with %d jars.\n", state.jars);
    return 0;
}
