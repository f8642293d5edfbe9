// A grid of pictured things with one selected, in place of a table and with its state and keys.
// They fill each column from the top, so that Down goes down, and turn a page at a time.
#pragma once

#include "widgets/table.h"

typedef struct {
    int first, end; // those on this page
    bool moved;     // the player selected another
    bool activated; // by Enter or a double click

    ui_rect box;
    int columns, rows, count;
} ui_tiles;

// Each is at least `size`, unless the box itself is smaller.
ui_tiles ui_begin_tiles(ui_context *ui, ui_rect box, ui_table_state *state, ui_point size,
                        int count);
// Left and Right move a column, for a page that has no other use for them. Call it after drawing.
void ui_tiles_take_sideways(ui_context *ui, const ui_tiles *tiles, ui_table_state *state);
ui_rect ui_tile_box(const ui_tiles *tiles, int index);
// A tile's own panel, outlined when it is selected. Gives the space inside.
ui_rect ui_choice_card(ui_context *ui, ui_rect box, bool selected);
// A thing's name, on a plate that lights up when it is selected.
void ui_name_plate(ui_context *ui, ui_rect box, ui_style tone, const char *name, bool selected);
