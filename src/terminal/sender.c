#include "terminal/sender.h"

#include "base/memory.h"
#include "terminal/palette.h"
#include "widgets/style.h"

#include <curses.h>
#include <wchar.h>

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
static change *find_changes(cell_sender *sender, const cell_grid *grid) {
    bool fresh = sender->shown.width != grid->width || sender->shown.height != grid->height;
    if (fresh) {
        grid_clear(&sender->shown, grid->width, grid->height);
    }
    change *changes = NULL;
    for (int i = 0; i < grid->width * grid->height; i++) {
        const grid_cell *cell = &grid->cells[i];
        if (cell->text[0] && (fresh || memcmp(cell, &sender->shown.cells[i], sizeof *cell) != 0)) {
            arrput(changes, ((change){pen_for(sender->colors, cell), i}));
        }
        sender->shown.cells[i] = *cell;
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

size_t sender_show(cell_sender *sender, const cell_grid *grid) {
    line_state line = {plain_pen, {-1, -1}, 0, tigetstr("cup"), tigetstr("cuf")};
    // Some terminals scroll when their last cell is written.
    int end = grid->width * grid->height - (tigetflag("am") > 0 && tigetflag("xenl") <= 0);
    change *changes = find_changes(sender, grid);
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

void sender_forget(cell_sender *sender) {
    grid_free(&sender->shown);
    sender->shown = (cell_grid){0};
}
