#include "terminal/output.h"

#include "base/memory.h"
#include "platform/console.h"
#include "widgets/style.h"

#include <curses.h>
#include <sodium/utils.h>
#include <wchar.h>

// The nearest that a terminal has to a colour given as 0xRRGGBB.

enum { PALETTE_DEFAULT = -1 };

enum { RED = 1, GREEN = 2, BLUE = 4 };

typedef struct {
    int red, green, blue;
} channels;

static channels split(uint32_t color) {
    return (channels){color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF};
}

// A shift of hue counts for more than one of brightness: peanut butter must not turn pink.
static int distance(channels a, channels b) {
    channels gap = {a.red - b.red, a.green - b.green, a.blue - b.blue};
    int brightness = (gap.red + gap.green + gap.blue) / 3;
    return (gap.red - gap.green) * (gap.red - gap.green) +
           (gap.green - gap.blue) * (gap.green - gap.blue) + brightness * brightness;
}

static int cube_step_below(int channel) {
    return CLAMP_TO((channel - 55) / 40, 0, 4);
}

static int cube_level(int step) {
    return step ? 55 + 40 * step : 0;
}

// Among xterm's grey ramp, and the eight corners of its colour cube that lie around the colour.
static int palette_nearest_of_256(uint32_t color) {
    channels wanted = split(color);
    int grey_step = CLAMP_TO(((wanted.red + wanted.green + wanted.blue) / 3 - 3) / 10, 0, 23);
    int grey = 8 + 10 * grey_step;
    int best = 232 + grey_step;
    int least = distance(wanted, (channels){grey, grey, grey});
    for (int corner = 0; corner < 8; corner++) {
        channels step = {cube_step_below(wanted.red) + (corner >> 2),
                         cube_step_below(wanted.green) + (corner >> 1 & 1),
                         cube_step_below(wanted.blue) + (corner & 1)};
        int gap = distance(wanted, (channels){cube_level(step.red), cube_level(step.green),
                                              cube_level(step.blue)});
        if (gap < least) {
            least = gap;
            best = 16 + 36 * step.red + 6 * step.green + step.blue;
        }
    }
    return best;
}

// By hue alone. Greys take the terminal's own ink, which suits its background.
static int palette_nearest_of_8(uint32_t color) {
    channels wanted = split(color);
    int high = MAX(MAX(wanted.red, wanted.green), wanted.blue);
    int low = MIN(MIN(wanted.red, wanted.green), wanted.blue);
    int middle = (high + low) / 2;
    return high - low < 60 ? PALETTE_DEFAULT
                           : (wanted.red > middle) * RED + (wanted.green > middle) * GREEN +
                                 (wanted.blue > middle + 8) * BLUE;
}

// Bringing the terminal from one grid to the next, in few bytes.
//
// ncurses's own refresh goes in reading order and changes colour at nearly every cell of a floor,
// which takes several times as many. This sends all the cells of one style together.

struct terminal_output {
    SCREEN *screen;
    int colors; // 0 for none
    cell_grid shown;
};

enum { CELL_DIM = 2 * CELL_UNDERLINE };

// In the terminal's own numbers.
typedef struct {
    unsigned attributes;
    int paper, ink;
} pen;

static const pen plain_pen = {0, PALETTE_DEFAULT, PALETTE_DEFAULT};

typedef struct {
    pen style;
    int index; // of its cell
} change;

// What the terminal is known to be doing.
typedef struct {
    pen style;
    ui_point cursor; // negative where it is not
    size_t bytes;
    const char *move_to, *move_right;
} line_state;

static pen pen_for(int colors, const grid_cell *cell) {
    uint32_t ink = cell->ink ? cell->ink : ui_tone_color(UI_PLAIN);
    pen style = {cell->attributes, PALETTE_DEFAULT, PALETTE_DEFAULT};
    if (colors > 256) { // direct colour, whose first eight numbers are the basic colours
        style = (pen){cell->attributes, (int)cell->paper | 8, (int)ink | 8};
    } else if (colors == 256) {
        style = (pen){cell->attributes, palette_nearest_of_256(cell->paper),
                      palette_nearest_of_256(ink)};
    } else if (colors > 0 && !(cell->attributes & CELL_REVERSE)) {
        style.ink = palette_nearest_of_8(ink);
    }
    if (colors < 256 && !style.attributes && (ink == CELL_FAINT || ink == CELL_LINE)) {
        style.attributes = CELL_DIM;
    }
    bool blank = strcmp(cell->text, " ") == 0 && !(cell->attributes & ~(unsigned)CELL_BOLD);
    return blank ? (pen){0, style.paper, PALETTE_DEFAULT} : style;
}

static int compare_changes(const void *first, const void *second) {
    const change *a = first;
    const change *b = second;
    return a->style.attributes != b->style.attributes
               ? (int)a->style.attributes - (int)b->style.attributes
           : a->style.paper != b->style.paper ? a->style.paper - b->style.paper
           : a->style.ink != b->style.ink     ? a->style.ink - b->style.ink
                                              : a->index - b->index;
}

// In the order to send them, for the caller to free.
static change *find_changes(terminal_output *output, const cell_grid *grid) {
    bool fresh = output->shown.width != grid->width || output->shown.height != grid->height;
    if (fresh) {
        grid_clear(&output->shown, grid->width, grid->height);
    }
    change *changes = NULL;
    for (int i = 0; i < grid->width * grid->height; i++) {
        const grid_cell *cell = &grid->cells[i];
        if (cell->text[0] && (fresh || memcmp(cell, &output->shown.cells[i], sizeof *cell) != 0)) {
            arrput(changes, ((change){pen_for(output->colors, cell), i}));
        }
        output->shown.cells[i] = *cell;
    }
    if (changes) {
        qsort(changes, (size_t)LENGTH(changes), sizeof *changes, compare_changes);
    }
    return changes;
}

// A terminal that lacks the capability goes without.
static void send_code(line_state *line, const char *code) {
    if (code) {
        putp(code);
        line->bytes += strlen(code);
    }
}

static void send_color(line_state *line, const char *capability, int color) {
    const char *code = tigetstr(capability);
    send_code(line, code ? tiparm(code, color) : NULL);
}

static void take_pen(line_state *line, pen style) {
    static const char *const attribute_codes[] = {"bold", "rev", "smul", "dim"};
    pen held = line->style;
    if (style.attributes != held.attributes ||
        (style.ink != held.ink && style.ink == PALETTE_DEFAULT) ||
        (style.paper != held.paper && style.paper == PALETTE_DEFAULT)) {
        send_code(line, tigetstr("sgr0"));
        held = plain_pen;
        for (int bit = 0; bit < COUNT_OF(attribute_codes); bit++) {
            send_code(line, style.attributes >> bit & 1 ? tigetstr(attribute_codes[bit]) : NULL);
        }
    }
    if (style.paper != held.paper) {
        send_color(line, "setab", style.paper);
    }
    if (style.ink != held.ink) {
        send_color(line, "setaf", style.ink);
    }
    line->style = style;
}

static void move_cursor(line_state *line, ui_point to) {
    if (to.y == line->cursor.y && to.x > line->cursor.x && line->move_right) {
        send_code(line, tiparm(line->move_right, to.x - line->cursor.x));
    } else if (!ui_same_point(to, line->cursor)) {
        send_code(line, tiparm(line->move_to, to.y, to.x));
    }
}

static void send_cell(line_state *line, const grid_cell *cell, ui_point at) {
    enum { FIRST_EMOJI = 0x2600 };
    wchar_t characters[sizeof cell->text] = {0};
    size_t count = mbstowcs(characters, cell->text, COUNT_OF(characters));
    bool known = count != (size_t)-1 && wcwidth(characters[0]) >= 1;
    const char *text = known ? cell->text : "?";
    move_cursor(line, at);
    fputs(text, stdout);
    line->bytes += strlen(text);
    // Terminals disagree on the width of the rest, which must not shift what follows.
    bool sure = count == 1 && wcwidth(characters[0]) == 1 && characters[0] < FIRST_EMOJI;
    line->cursor = sure ? (ui_point){at.x + 1, at.y} : (ui_point){-1, -1};
}

size_t output_show(terminal_output *output, const cell_grid *grid) {
    line_state line = {plain_pen, {-1, -1}, 0, tigetstr("cup"), tigetstr("cuf")};
    // Some terminals scroll when their last cell is written.
    int end = grid->width * grid->height - (tigetflag("am") > 0 && tigetflag("xenl") <= 0);
    change *changes = find_changes(output, grid);
    for (int i = 0; i < LENGTH(changes); i++) {
        int index = changes[i].index;
        if (index < end) {
            take_pen(&line, changes[i].style);
            send_cell(&line, &grid->cells[index],
                      (ui_point){index % grid->width, index / grid->width});
        }
    }
    arrfree(changes);
    take_pen(&line, plain_pen);
    fflush(stdout);
    return line.bytes;
}

// All of the next grid is sent.
static void forget_shown(terminal_output *output) {
    grid_free(&output->shown);
    output->shown = (cell_grid){0};
}

// Taking over the terminal.

enum { MAX_COLUMNS = 1000, MAX_ROWS = 500 };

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
        output->colors = tigetnum("colors");
    }
    grid->console = console_speaks_utf8() && console_is_linux_vt();
    grid->ascii = !console_speaks_utf8() || grid->console;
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
    forget_shown(output);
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
    forget_shown(output);
    return (ui_point){COLS, LINES};
}

// The first is long enough for a new page's answers to arrive. The second lets a quiet spell pay
// for a burst, since a floor's items tend to step together.
enum { EAGER_MS = 400, SLACK_MS = 400 };

void pace_note_input(link_pace *pace, int64_t now_ms) {
    *pace = (link_pace){.eager_until = now_ms + EAGER_MS};
}

void pace_note_sent(link_pace *pace, int64_t now_ms, size_t bytes) {
    if (now_ms >= pace->eager_until) {
        int64_t needed =
            ((int64_t)bytes * 1000 + PACE_BYTES_PER_SECOND - 1) / PACE_BYTES_PER_SECOND;
        pace->busy_until = MAX(pace->busy_until, now_ms) + needed;
    }
}

int64_t pace_next_frame_ms(const link_pace *pace) {
    return pace->busy_until - SLACK_MS;
}
