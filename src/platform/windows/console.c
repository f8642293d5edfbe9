// The terminal game needs ncurses, so only the tools use a console here.
#include "platform/console.h"

#include "platform/windows/win32.h"

#include <io.h>

// Not isatty, which takes NUL for a terminal.
bool console_is_terminal(FILE *stream) {
    DWORD mode;
    int descriptor = fileno(stream);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as numbers
    return descriptor >= 0 && GetConsoleMode((HANDLE)_get_osfhandle(descriptor), &mode);
}

bool console_is_interactive(void) {
    return console_is_terminal(stdin) && console_is_terminal(stdout);
}

bool console_has_desktop(void) {
    return true;
}
