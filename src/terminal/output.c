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

// Mouse buttons, drags and motion; their SGR form; bracketed paste.
void output_return(void) {
    refresh();
    curs_set(0);
    send_modes("\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?2004h");
}

void output_leave(void) {
    send_modes("\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l");
    endwin();
    console_discard_input(); // or the shell would be typed the last mouse reports
}

void output_copy(const char *text) {
    size_t room = sodium_base64_encoded_len(strlen(text), sodium_base64_VARIANT_ORIGINAL);
    char *encoded = NEW_ARRAY(char, room);
    sodium_bin2base64(encoded, room, (const uint8_t *)text, strlen(text),
                      sodium_base64_VARIANT_ORIGINAL);
    printf("\x1b]52;c;%s\a", encoded);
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
    grid->ascii = !console_speaks_utf8();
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
