// In place of the terminal's back end, which needs ncurses.
#include "terminal/terminal.h"

bool terminal_run(ui_app app, reason *why) {
    (void)app;
    return REFUSE(why, "On Windows, Starjar plays only in a window. Leave out --ui terminal.");
}
