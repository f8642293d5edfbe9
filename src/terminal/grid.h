// The screen as character cells, which the painters fill in before any of it is sent.
#pragma once

#include "widgets/geometry.h"

// Greys that a 256-colour terminal has exactly.
enum {
    CELL_PAGE = 0x121212,
    CELL_RAISED = 0x262626,
    CELL_CONTROL = 0x3A3A3A,
    CELL_FAINT = 0x4E4E4E,
    CELL_LINE = 0x5F5F87,
};

enum { CELL_BOLD = 1, CELL_REVERSE = 2, CELL_UNDERLINE = 4 };

typedef struct {
    char text[20]; // a character with its marks; empty in the second cell of a wide one
    uint32_t ink, paper;
    unsigned attributes;
} grid_cell;

typedef struct {
    int width, height;
    grid_cell *cells;
    ui_rect clip;
    bool ascii;
    bool console; // with `ascii`: it also has what the Linux console's fonts have
    bool rich;    // has 256 colours. Without them no paper is shown, and shapes must do its work
} cell_grid;

void grid_clear(cell_grid *grid, int width, int height);
void grid_free(cell_grid *grid);
grid_cell *grid_at(const cell_grid *grid, int x, int y); // NULL outside the clip

// Blanks the box. One that must `stand_out` is reversed where its paper can't be shown.
void grid_fill(cell_grid *grid, ui_rect box, uint32_t paper, bool stand_out);
// These keep the cells' paper.
void grid_write(cell_grid *grid, int x, int y, const char *text, uint32_t ink, unsigned attributes);
void grid_write_centered(cell_grid *grid, ui_rect row, const char *text, uint32_t ink,
                         unsigned attributes);
void grid_repeat(cell_grid *grid, ui_rect box, const char *character, uint32_t ink);
void grid_underline(cell_grid *grid, ui_rect box);
// Each row without its trailing spaces. The caller frees it.
char *grid_text(const cell_grid *grid);
void grid_frame(cell_grid *grid, ui_rect box, uint32_t ink);

// Stand-ins for a terminal that can show only ASCII, or little more.

typedef struct {
    char text[5];
} ascii_spelling;

// For the first character of `text`: "..." for "…", "e" for "é", and "?" where nothing is close.
ascii_spelling ascii_for(const char *text);
// A ui_display's measure. `console` is NULL or points to a bool, true on the Linux console.
int ascii_measure(void *console, unsigned style, const char *text);
