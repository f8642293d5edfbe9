#include "terminal/grid.h"

#include "base/memory.h"
#include "base/text.h"
#include "widgets/backend.h"

#include <utf8proc.h>

typedef struct {
    const char *characters, *spelling;
} stand_in;

// What code page 437 and console-setup's Latin, Cyrillic and Greek fonts all have.
static const char console_signs[] = "£§«¬°±¶·»÷•←↑→↓≈≤≥─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▶▼◀";

static const stand_in console_stand_ins[] = {
    {"╭┏", "┌"}, {"╮┓", "┐"}, {"╰┗", "└"}, {"╯┛", "┘"}, {"━╸┄╌", "─"}, {"┃╎", "│"},   {"‖❚", "║"},
    {"▸►", "▶"}, {"◂◄", "◀"}, {"▴", "▲"},  {"▾", "▼"},  {"▆▇▓", "█"},  {"▀▄▅▣", "■"},
};

static const stand_in stand_ins[] = {
    {"…", "..."},
    {"→", "->"},
    {"←", "<-"},
    {"↑▲▴", "^"},
    {"↓▼▾", "v"},
    {"›»▶▸►", ">"},
    {"‹«◀◂◄", "<"},
    {"─−–—┄╌╸", "-"},
    {"━═≡", "="},
    {"│┃║▌▐╎‖❚", "|"},
    {"╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬", "+"},
    {"█■▀▆▇▓▣", "#"},
    {"▄▅▪", "="},
    {"▁▂▃", "_"},
    {"·░∙", "."},
    {"▒∴", ":"},
    {"●◉", "O"},
    {"○•◎", "o"},
    {"×✗", "x"},
    {"✓◐◑", "+"},
    {"◓◒", "*"},
    {"✶✦★☼", "*"},
    {"◆◊", "%"},
    {"▬", "="},
    {"∆", "A"},
    {"♣", "&"},
    {"⚑", "P"},
    {"∞", "8"},
    {"▮", "U"},
    {"‘’", "'"},
    {"“”", "\""},
    {"≈♪", "~"},
    {"≥", ">="},
    {"≤", "<="},
    {"±", "+-"},
    {"\u00A0", " "},
};

static int32_t first_character(const char *text, ascii_spelling *bytes) {
    int32_t code = 0;
    code = utf8proc_iterate((const uint8_t *)text, -1, &code) > 0 ? code : 0xFFFD;
    *bytes = (ascii_spelling){""};
    utf8proc_encode_char(code, (uint8_t *)bytes->text);
    return code;
}

static bool respell(const stand_in *table, int count, ascii_spelling *character) {
    for (int i = 0; i < count; i++) {
        if (strstr(table[i].characters, character->text)) {
            text_copy(character->text, sizeof character->text, table[i].spelling);
            return true;
        }
    }
    return false;
}

ascii_spelling ascii_for(const char *text) {
    ascii_spelling spelling;
    int32_t code = first_character(text, &spelling);
    if (code < 0x80 || respell(stand_ins, COUNT_OF(stand_ins), &spelling)) {
        return spelling;
    }
    int32_t parts[8] = {0};
    utf8proc_decompose_char(code, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
    return (ascii_spelling){{(char)(parts[0] > ' ' && parts[0] < 0x7F ? parts[0] : '?')}};
}

// Letters are kept, since a console's font is chosen for its owner's language.
// As ascii_for, on the Linux console, which also has plain lines, blocks, arrows and alphabets.
static ascii_spelling console_for(const char *text) {
    enum { END_OF_CYRILLIC = 0x530 };
    ascii_spelling spelling;
    int32_t code = first_character(text, &spelling);
    bool letter = code < END_OF_CYRILLIC && (utf8proc_islower(code) || utf8proc_isupper(code));
    bool shown = code < 0x80 || letter || strstr(console_signs, spelling.text) ||
                 respell(console_stand_ins, COUNT_OF(console_stand_ins), &spelling);
    return shown ? spelling : ascii_for(text);
}

int ascii_measure(void *console, unsigned style, const char *text) {
    (void)style;
    int columns = 0;
    for (; *text; ui_next_character(&text)) {
        ascii_spelling spelling = console && *(bool *)console ? console_for(text) : ascii_for(text);
        columns += (unsigned char)*spelling.text < 0x80 ? (int)strlen(spelling.text) : 1;
    }
    return columns;
}

// The grid.

void grid_clear(cell_grid *grid, int width, int height) {
    grid->cells = memory_resize(grid->cells, sizeof(grid_cell) * (size_t)MAX(width * height, 1));
    grid->width = width;
    grid->height = height;
    grid->clip = (ui_rect){0, 0, width, height};
    for (int i = 0; i < width * height; i++) {
        grid->cells[i] = (grid_cell){" ", .paper = CELL_PAGE};
    }
}

void grid_free(cell_grid *grid) {
    free(grid->cells);
    grid->cells = NULL;
}

grid_cell *grid_at(const cell_grid *grid, int x, int y) {
    return ui_contains(grid->clip, (ui_point){x, y}) ? &grid->cells[y * grid->width + x] : NULL;
}

static void set_text(grid_cell *cell, const char *text, size_t length) {
    memset(cell->text, 0, sizeof cell->text);
    if (length < sizeof cell->text) {
        memcpy(cell->text, text, length);
    } else {
        text_copy(cell->text, sizeof cell->text, text); // more marks than a terminal can stack
    }
}

// Half of a wide character can't be shown, so writing over either half blanks the other.
static grid_cell *claim(cell_grid *grid, int x, int y) {
    grid_cell *cell = grid_at(grid, x, y);
    if (cell && !cell->text[0]) {
        set_text(cell - 1, " ", 1);
    }
    if (cell && x + 1 < grid->width && !cell[1].text[0]) {
        set_text(cell + 1, " ", 1);
    }
    return cell;
}

void grid_fill(cell_grid *grid, ui_rect box, uint32_t paper, bool stand_out) {
    box = ui_overlap(box, grid->clip);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            *claim(grid, x, y) = (grid_cell){
                " ", .paper = paper, .attributes = stand_out && !grid->rich ? CELL_REVERSE : 0};
        }
    }
}

static void put(cell_grid *grid, ui_point at, const char *text, size_t length, grid_cell style) {
    grid_cell *cell = claim(grid, at.x, at.y);
    if (cell) {
        set_text(cell, text, length);
        cell->ink = style.ink;
        cell->attributes = (cell->attributes & ~(unsigned)CELL_BOLD) | style.attributes;
    }
}

void grid_write(cell_grid *grid, int x, int y, const char *text, uint32_t ink,
                unsigned attributes) {
    grid_cell style = {.ink = ink, .attributes = attributes};
    while (*text) {
        const char *start = text;
        int columns = ui_next_character(&text);
        if (grid->ascii) {
            ascii_spelling spelling = grid->console ? console_for(start) : ascii_for(start);
            for (const char *rest = spelling.text; *rest;) {
                const char *letter = rest;
                ui_next_character(&rest);
                put(grid, (ui_point){x++, y}, letter, (size_t)(rest - letter), style);
            }
            continue;
        }
        if (columns == 1 || (grid_at(grid, x, y) && grid_at(grid, x + 1, y))) {
            put(grid, (ui_point){x, y}, start, (size_t)(text - start), style);
            if (columns == 2) {
                put(grid, (ui_point){x + 1, y}, "", 0, style);
            }
        }
        x += columns;
    }
}

void grid_write_centered(cell_grid *grid, ui_rect row, const char *text, uint32_t ink,
                         unsigned attributes) {
    int width =
        (grid->ascii ? ascii_measure : ui_cell_display(0, 0).measure)(&grid->console, 0, text);
    ui_rect clip = grid->clip;
    grid->clip = ui_overlap(clip, row);
    grid_write(grid, row.x + MAX(row.width - width, 0) / 2, row.y, text, ink, attributes);
    grid->clip = clip;
}

void grid_repeat(cell_grid *grid, ui_rect box, const char *character, uint32_t ink) {
    box = ui_overlap(box, grid->clip);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            grid_write(grid, x, y, character, ink, 0);
        }
    }
}

void grid_underline(cell_grid *grid, ui_rect box) {
    for (int x = box.x; x < box.x + box.width; x++) {
        grid_cell *cell = grid_at(grid, x, box.y + box.height - 1);
        if (cell) {
            cell->attributes |= CELL_UNDERLINE;
        }
    }
}

void grid_frame(cell_grid *grid, ui_rect box, uint32_t ink) {
    int right = box.x + box.width - 1;
    int bottom = box.y + box.height - 1;
    grid_repeat(grid, (ui_rect){box.x, box.y, box.width, 1}, "─", ink);
    grid_repeat(grid, (ui_rect){box.x, bottom, box.width, 1}, "─", ink);
    grid_repeat(grid, (ui_rect){box.x, box.y, 1, box.height}, "│", ink);
    grid_repeat(grid, (ui_rect){right, box.y, 1, box.height}, "│", ink);
    grid_write(grid, box.x, box.y, "╭", ink, 0);
    grid_write(grid, right, box.y, "╮", ink, 0);
    grid_write(grid, box.x, bottom, "╰", ink, 0);
    grid_write(grid, right, bottom, "╯", ink, 0);
}

char *grid_text(const cell_grid *grid) {
    char *text = memory_zeroed((size_t)(grid->width + 1) * (size_t)grid->height + 1,
                               sizeof grid->cells->text);
    char *end = text;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const char *character = grid->cells[y * grid->width + x].text;
            end = mempcpy(end, character, strlen(character));
        }
        while (end > text && end[-1] == ' ') {
            *--end = '\0';
        }
        *end++ = '\n';
    }
    return text;
}
