#include "platform/console.h"

#include "base/text.h"
#include "platform/signals.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

bool console_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool console_is_interactive(void) {
    return console_is_terminal(stdin) && console_is_terminal(stdout);
}

// If the user's locale isn't installed, the thread stays in the C locale.
void console_adopt_locale(void) {
    uselocale(newlocale(LC_CTYPE_MASK, "", NULL));
}

void console_drop_locale(void) {
    locale_t adopted = uselocale(LC_GLOBAL_LOCALE);
    if (adopted != LC_GLOBAL_LOCALE) {
        freelocale(adopted);
    }
}

bool console_speaks_utf8(void) {
    return text_equal(nl_langinfo(CODESET), "UTF-8");
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

bool console_has_desktop(void) {
    return *variable("DISPLAY") || *variable("WAYLAND_DISPLAY");
}

const char *console_locale_name(void) {
    return *variable("LC_ALL")     ? variable("LC_ALL")
           : *variable("LC_CTYPE") ? variable("LC_CTYPE")
                                   : variable("LANG");
}

bool console_is_linux_vt(void) {
    return text_starts_with(variable("TERM"), "linux");
}

// Only TERM crosses ssh, and tmux may give the same one.
bool console_is_gnu_screen(void) {
    return *variable("STY") || (text_starts_with(variable("TERM"), "screen") && !*variable("TMUX"));
}

bool console_size(int *columns, int *rows) {
    struct winsize size = {0};
    bool told = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
    *columns = size.ws_col;
    *rows = size.ws_row;
    return told && *columns > 0 && *rows > 0;
}

bool console_disable_flow_control(void) {
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0) {
        return false;
    }
    modes.c_iflag &= ~(tcflag_t)IXON;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
}

void console_discard_input(void) {
    tcflush(STDIN_FILENO, TCIFLUSH);
}

console_state console_wait(int most_ms) {
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN}, {signals_descriptor(), POLLIN}};
    poll(sources, COUNT_OF(sources), most_ms);
    if (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) {
        return CONSOLE_GONE;
    }
    return sources[0].revents & POLLIN ? CONSOLE_READABLE : CONSOLE_QUIET;
}

int console_read(void *bytes, size_t room) {
    ssize_t count = read(STDIN_FILENO, bytes, room);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    return count > 0 ? (int)count : -1;
}

void console_catch_signals(void) {
    signals_catch(SIGQUIT); // Ctrl-\ would otherwise leave the terminal as the game had set it
    signals_catch(SIGWINCH);
    signals_catch(SIGTSTP);
}

void console_release_signals(void) {
    signal(SIGQUIT, SIG_DFL);
    signal(SIGWINCH, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
}

bool console_asks_to_suspend(int signal_number) {
    return signal_number == SIGTSTP;
}

void console_suspend(void) {
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    signals_catch(SIGTSTP);
}
