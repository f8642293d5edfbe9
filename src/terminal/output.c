#include "terminal/output.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/console.h"
#include "terminal/palette.h"
#include "widgets/style.h"

#include <curses.h>
#include <locale.h>
#include <sodium/utils.h>
#include <wchar.h>

enum { MAX_COLUMNS = 1000, MAX_ROWS = 500 };

struct terminal_output {
    SCREEN *screen;
    int colors;
    cell_grid shown;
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
    setlocale(LC_CTYPE, "");
    SCREEN *screen = open_screen(why);
    if (!screen) {
        return NULL;
    }
    terminal_output *output = NEW(terminal_output);
    output->screen = screen;
    const char *no_color = getenv("NO_COLOR");
    if (!(no_color && *no_color) && has_colors() && start_color() == OK) {
        use_default_colors();
        output->colors = COLORS;
    }
    grid->ascii = !console_speaks_utf8();
    grid->rich = output->colors >= 256;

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
    grid_free(&output->shown);
    free(output);
}

ui_point output_resize(terminal_output *output) {
    int columns, rows;
    if (console_size(&columns, &rows)) {
        resize_term(MIN(rows, MAX_ROWS), MIN(columns, MAX_COLUMNS));
    }
    clearok(curscr, true);
    output->shown.width = 0;
    return (ui_point){COLS, LINES};
}

static int pair_for(const terminal_output *output, const grid_cell *cell, uint32_t ink) {
    if (output->colors > 256) { // direct colour
        return alloc_pair((int)ink | 8, (int)cell->paper | 8);
    }
    if (output->colors == 256) {
        return alloc_pair(palette_nearest_of_256(ink), palette_nearest_of_256(cell->paper));
    }
    bool plain = output->colors == 0 || cell->attributes & CELL_REVERSE;
    return plain ? 0 : alloc_pair(palette_nearest_of_8(ink), PALETTE_DEFAULT);
}

static void show_cell(const terminal_output *output, const grid_cell *cell, int x, int y,
                      uint32_t ink) {
    wchar_t characters[CCHARW_MAX + 1] = {0};
    if (mbstowcs(characters, cell->text, CCHARW_MAX) == (size_t)-1 || wcwidth(characters[0]) < 1) {
        wcscpy(characters, L"?");
    }
    attr_t attributes = (cell->attributes & CELL_BOLD ? A_BOLD : 0) |
                        (cell->attributes & CELL_REVERSE ? A_REVERSE : 0) |
                        (cell->attributes & CELL_UNDERLINE ? A_UNDERLINE : 0);
    if (output->colors < 256 && !attributes && (ink == CELL_FAINT || ink == CELL_LINE)) {
        attributes = A_DIM;
    }
    int pair = MAX(pair_for(output, cell, ink), 0);
    cchar_t character;
    setcchar(&character, characters, attributes, 0, &pair);
    mvadd_wch(y, x, &character);
}

void output_show(terminal_output *output, const cell_grid *grid) {
    bool fresh = output->shown.width != grid->width || output->shown.height != grid->height;
    if (fresh) {
        grid_clear(&output->shown, grid->width, grid->height);
    }
    size_t row_bytes = sizeof(grid_cell) * (size_t)grid->width;
    for (int y = 0; y < grid->height; y++) {
        const grid_cell *row = &grid->cells[y * grid->width];
        grid_cell *before = &output->shown.cells[y * grid->width];
        if (!fresh && memcmp(row, before, row_bytes) == 0) {
            continue;
        }
        memcpy(before, row, row_bytes);
        for (int x = 0; x < grid->width; x++) {
            if (row[x].text[0]) {
                show_cell(output, &row[x], x, y, row[x].ink ? row[x].ink : ui_tone_color(0));
            }
        }
    }
    refresh();
}
