#include "terminal/output.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/console.h"
#include "terminal/sender.h"

#include <curses.h>
#include <sodium/utils.h>

enum { MAX_COLUMNS = 1000, MAX_ROWS = 500 };

struct terminal_output {
    SCREEN *screen;
    cell_sender sender;
};

static void send_modes(const char *modes) {
    fputs(modes, stdout);
    fflush(stdout);
}

// Such a terminal, as xterm is by default, may send Alt+I as é.
static bool has_eight_bit_alt(void) {
    return tigetstr("smm") != NULL;
}

// Mouse buttons, drags and motion; their SGR form; bracketed paste.
void output_return(void) {
    refresh();
    if (has_eight_bit_alt()) {
        send_modes("\x1b[?1036s\x1b[?1036h"); // remember how Alt is sent, and send it as Escape
    }
    curs_set(0);
    send_modes("\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?2004h");
}

void output_leave(void) {
    if (has_eight_bit_alt()) {
        send_modes("\x1b[?1036r");
    }
    send_modes("\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l");
    endwin();
    console_discard_input(); // or the shell would be typed the last mouse reports
}

// GNU screen prints what doesn't fit its buffer for a sequence, but passes short pieces through.
static void send_through_screen(const char *code) {
    enum { PIECE = 76 };
    for (size_t at = 0, length = strlen(code); at < length; at += PIECE) {
        printf("\x1bP%.*s\x1b\\", PIECE, code + at);
    }
}

static void send_plainly(const char *code) {
    fputs(code, stdout);
}

void output_copy(const char *text) {
    if (console_is_linux_vt()) { // it has no clipboard
        return;
    }
    size_t room = sodium_base64_encoded_len(strlen(text), sodium_base64_VARIANT_ORIGINAL);
    char *encoded = NEW_ARRAY(char, room);
    sodium_bin2base64(encoded, room, (const uint8_t *)text, strlen(text),
                      sodium_base64_VARIANT_ORIGINAL);
    void (*send)(const char *) = console_is_gnu_screen() ? send_through_screen : send_plainly;
    send("\x1b]52;c;");
    send(encoded);
    send("\a");
    fflush(stdout);
    free(encoded);
}

static SCREEN *open_screen(reason *why) {
    if (!console_is_interactive()) {
        reason_set(why, "The terminal game needs a terminal for its input and output.");
        return NULL;
    }
    use_env(false); // LINES and COLUMNS may be stale
    use_tioctl(true);
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (screen && tigetstr("cup")) {
        return screen;
    }
    if (screen) {
        endwin();
        delscreen(screen);
    }
    const char *name = getenv("TERM");
    reason_set(why, "A terminal of the type \"%s\" can't show the game. Try TERM=xterm-256color.",
               name ? name : "");
    return NULL;
}

terminal_output *output_open(cell_grid *grid, reason *why) {
    static char frame[1 << 16]; // written at once, so that it is never seen half drawn
    setvbuf(stdout, frame, _IOFBF, sizeof frame);
    SCREEN *screen = open_screen(why);
    if (!screen) {
        return NULL;
    }
    terminal_output *output = NEW(terminal_output);
    output->screen = screen;
    console_adopt_locale();
    const char *no_color = getenv("NO_COLOR");
    if (!(no_color && *no_color) && has_colors()) {
        output->sender.colors = tigetnum("colors");
    }
    grid->console = console_speaks_utf8() && console_is_linux_vt();
    grid->ascii = !console_speaks_utf8() || grid->console;
    grid->rich = output->sender.colors >= 256;

    cbreak();
    noecho();
    typeahead(-1);
    leaveok(stdscr, true);
    if (console_disable_flow_control()) { // Ctrl-S would otherwise freeze the screen
        def_prog_mode();
    }
    output_return();
    return output;
}

void output_close(terminal_output *output) {
    output_leave();
    delscreen(output->screen);
    sender_forget(&output->sender);
    console_drop_locale();
    free(output);
}

ui_point output_resize(terminal_output *output) {
    int columns, rows;
    if (console_size(&columns, &rows)) {
        resize_term(MIN(rows, MAX_ROWS), MIN(columns, MAX_COLUMNS));
    }
    clearok(curscr, true);
    refresh();
    sender_forget(&output->sender);
    return (ui_point){COLS, LINES};
}

size_t output_show(terminal_output *output, const cell_grid *grid) {
    return sender_show(&output->sender, grid);
}
