// The jar, the stars behind it, and the game's name in block letters.
#include "base/hash.h"
#include "base/text.h"
#include "terminal/painters.h"

#include <ctype.h>

void cells_paint_stars(cell_grid *grid, ui_rect box) {
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            uint64_t luck = random_at(0, 0, (uint64_t)x, y) % 230;
            if (luck < 5) {
                grid_write(grid, box.x + x, box.y + y, luck ? "·" : "✦",
                           luck % 2 ? CELL_FAINT : CELL_LINE, 0);
            }
        }
    }
}

// Whole rows, so that the label's text sits on its paper.
typedef struct {
    ui_rect lid, body, label;
} jar_parts;

static jar_parts divide_jar(ui_rect box, bool long_print) {
    jar_parts parts;
    parts.lid = ui_inset(ui_cut_top(&box, box.height >= 8 ? 2 : 1), 2, 0);
    parts.body = box;
    int rows = box.height >= 9 && long_print ? 5 : box.height >= 7 ? 4 : 3;
    parts.label = ui_centered(box, box.width, rows);
    parts.label.y += box.height % 2 != rows % 2;
    return parts;
}

// What each recipe has in it. x and y are in half cells from the top left of the glass.
static uint32_t filling(jar_look look, int x, int y) {
    const char *style = look.style ? look.style : "";
    bool fleck = random_at(0, 0, (uint64_t)x, y) % 6 == 0;
    uint32_t pale = ui_mix_colors(look.butter_color, 0xFFFFFF, 0.5);
    const struct {
        const char *style;
        bool here;
        uint32_t color;
    } patterns[] = {
        {"honey", y < 2 + 2 * (x % 5 == 1), 0xFFC93A},
        {"whipped", (y + x / 3 % 2) % 3 == 0, pale},
        {"crunchy", fleck, ui_mix_colors(look.butter_color, 0, 0.4)},
        {"swirl", (x + 2 * y) % 9 < 3, 0xE3B778},
        {"diamond", (x + y) % 6 == 0 || (x + 5 * y) % 6 == 0, 0xFFFFFF},
        {"night", y < 5, fleck ? 0xFFF3DC : 0x3A3380},
        {"star", (y + x / 4 % 2) % 4 == 2, 0xC2306B},
    };
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        if (patterns[i].here && text_equal(patterns[i].style, style)) {
            return patterns[i].color;
        }
    }
    return look.butter_color;
}

// The colour of half a cell, with y counted in halves.
static uint32_t jar_pixel(const jar_parts *parts, jar_look look, int x, int y) {
    ui_rect body = parts->body;
    if (y < 2 * body.y) {
        bool inside = ui_contains(parts->lid, (ui_point){x, y / 2});
        bool top = y == 2 * parts->lid.y;
        bool edge = x == parts->lid.x || x == parts->lid.x + parts->lid.width - 1;
        bool groove = (x - parts->lid.x) % 2 && !top && y != 2 * body.y - 1;
        return !inside || (top && edge) ? CELL_PAGE
                                        : ui_mix_colors(look.lid_color, 0, groove ? 0.25 : 0);
    }
    int from_side = MIN(x - body.x, body.x + body.width - 1 - x);
    int from_top = y - 2 * body.y;
    int from_bottom = 2 * (body.y + body.height) - 1 - y;
    if (from_side + from_top < 3 || from_side + 2 * from_bottom < 2) {
        return CELL_PAGE;
    }
    int into_label =
        MIN(y - 2 * parts->label.y, 2 * (parts->label.y + parts->label.height) - 1 - y);
    if (into_label >= 0) {
        jar_label_colors label = jar_label(look);
        return into_label == 0 ? label.ink : label.paper;
    }
    if (x == body.x + 3 && from_top > 1 && from_bottom > 0) {
        return ui_mix_colors(look.butter_color, 0xFFFFFF, 0.35);
    }
    return ui_mix_colors(filling(look, x - body.x, from_top), 0,
                         x >= body.x + body.width * 5 / 6 ? 0.2 : 0);
}

static void paint_solid_jar(cell_grid *grid, ui_rect box, const jar_parts *parts, jar_look look) {
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            uint32_t upper = jar_pixel(parts, look, x, 2 * y);
            uint32_t lower = jar_pixel(parts, look, x, 2 * y + 1);
            // The blocks alone, with their colours gone, still make the shape of a jar.
            uint32_t blank = jar_label(look).paper;
            bool has_upper = upper != CELL_PAGE && upper != blank;
            bool has_lower = lower != CELL_PAGE && lower != blank;
            const char *block = has_upper ? (upper == lower ? "█" : "▀") : has_lower ? "▄" : " ";
            grid_fill(grid, (ui_rect){x, y, 1, 1}, has_upper ? lower : upper, false);
            grid_write(grid, x, y, block, has_upper ? upper : lower, 0);
        }
    }
}

static void paint_outlined_jar(cell_grid *grid, ui_rect box, const jar_parts *parts,
                               jar_look look) {
    grid_fill(grid, box, CELL_PAGE, false);
    grid_repeat(grid, parts->lid, "█", look.lid_color);
    grid_repeat(grid, parts->body, "▒", look.butter_color);
    grid_frame(grid, parts->body, look.butter_color);
    ui_rect label = ui_inset(parts->label, 1, 0);
    grid_fill(grid, label, CELL_PAGE, false);
    grid_repeat(grid, ui_cut_top(&label, 1), "═", 0);
    grid_repeat(grid, ui_cut_bottom(&label, 1), "═", 0);
}

// On one row or two, or not at all.
static void write_small_print(cell_grid *grid, ui_rect rows, const char *text, uint32_t ink) {
    int length = (int)strlen(text);
    if (length <= rows.width) {
        grid_write_centered(grid, rows, text, ink, 0);
        return;
    }
    const char *space = memrchr(text, ' ', (size_t)rows.width + 1);
    if (space && rows.height > 1 && (int)strlen(space + 1) <= rows.width) {
        char first[64];
        text_format(first, sizeof first, "%.*s", (int)(space - text), text);
        grid_write_centered(grid, ui_cut_top(&rows, 1), first, ink, 0);
        grid_write_centered(grid, rows, space + 1, ink, 0);
    }
}

void cells_paint_jar(cell_grid *grid, ui_rect box, jar_look look, double squash) {
    int room = MAX(box.width - 4, 0); // for the small print, which a squash must not rearrange
    if (squash > 0.3) {
        ui_cut_top(&box, 1);
    } else {
        box = ui_inset(box, 1, 0);
    }
    jar_parts parts = divide_jar(box, (int)strlen(look.small_print) > room);
    bool solid = grid->rich && !grid->ascii;
    (solid ? paint_solid_jar : paint_outlined_jar)(grid, box, &parts, look);

    ui_rect rows = ui_inset(parts.label, 1, 1);
    uint32_t ink = solid ? jar_label(look).ink : 0;
    grid_write_centered(grid, ui_cut_top(&rows, 1), look.name, ink, CELL_BOLD);
    write_small_print(grid, ui_centered(rows, room, rows.height), look.small_print, ink);
}

void cells_paint_logo(cell_grid *grid, ui_rect box, const char *name, uint32_t ink) {
    enum { LETTER_WIDTH = 6, LETTER_HEIGHT = 5 };
    static const char letters[] = "STARJ";
    // '^' and '_' are the upper and lower half of a block.
    static const char *const shapes[LETTER_HEIGHT] = {
        "_###########_####_#####_    ##", "##      ##  ##  ####  ##    ##",
        "^####_  ##  ###########^    ##", "    ##  ##  ##  #### ##_##  ##",
        "#####^  ##  ##  ####  ##^####^",
    };
    for (int x = box.x; *name; name++, x += LETTER_WIDTH + 1) {
        const char *letter = strchr(letters, toupper((unsigned char)*name));
        grid_fill(grid, (ui_rect){x, box.y, LETTER_WIDTH + 1, LETTER_HEIGHT}, CELL_PAGE, false);
        for (int i = 0; letter && i < LETTER_WIDTH * LETTER_HEIGHT; i++) {
            char block =
                shapes[i / LETTER_WIDTH][(letter - letters) * LETTER_WIDTH + i % LETTER_WIDTH];
            const char *glyph = block == ' '                  ? " "
                                : block == '#' || grid->ascii ? "█"
                                : block == '^'                ? "▀"
                                                              : "▄";
            grid_write(grid, x + i % LETTER_WIDTH, box.y + i / LETTER_WIDTH, glyph, ink, 0);
        }
    }
}
