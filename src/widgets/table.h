// A table that scrolls, with one row selected:
//
//     ui_table table = ui_begin_table(ui, box, &state, columns, COUNT_OF(columns), good_count);
//     for (int row = table.first; row < table.end; row++) {
//         ui_cell(&table, row, 0, UI_STRONG, "%s", goods[row].name);
//     }
//     if (table.activated) { ... state.selected ... }
//
// The player can sort any table that has headings. `row` and `selected` are always the caller's own
// numbers, wherever the row stands. A column sorts by the value that its cells show.
#pragma once

#include "widgets/ui.h"

enum { UI_MAX_COLUMNS = 12 };

typedef struct {
    const char *title;  // if no column has one, there is no header
    int characters;     // its least width
    int weight;         // its share of the width that is left over
    ui_style placement; // 0, UI_CENTER or UI_RIGHT
    int expendable;     // where not all fit, the highest goes first; 0, and all on a phone, stay
} ui_column;

// Raises its least width to hold the text, but never past what the game's own names need.
void ui_widen_column(const ui_context *ui, ui_column *column, bool with_icon, const char *text);

// Kept by the caller. The view follows `selected`, whoever changes it.
typedef struct {
    int selected;
    int first, followed;
    bool keeps_order; // set it where the order is the meaning, or the rows are one page of many
} ui_table_state;

typedef struct table_order table_order;

typedef struct {
    int first, end; // the rows to fill in: those in view, or all if it is sorted
    bool moved;     // the player selected another row
    bool activated; // by Enter or a double click

    ui_context *ui;
    const ui_column *columns;
    ui_rect first_cells[UI_MAX_COLUMNS];
    table_order *order;     // NULL unless it is sorted
    int *figure_characters; // by column; NULL without headings
    int top, shown;         // the places in view
    int row_height;
    bool has_cards;  // each value stands beside its own label
    int name_column; // of a card; it has no label, nor have those before it
} ui_table;

ui_table ui_begin_table(ui_context *ui, ui_rect box, ui_table_state *state,
                        const ui_column *columns, int column_count, int row_count);
// The same with rows of this height, for cells that wrap.
ui_table ui_begin_tall_table(ui_context *ui, ui_rect box, ui_table_state *state,
                             const ui_column *columns, int column_count, int row_count,
                             int row_height);

void ui_wrapped_cell(const ui_table *table, int row, int column, ui_style style, const char *text);
PRINTF_LIKE(5)
void ui_cell(const ui_table *table, int row, int column, ui_style style, const char *format, ...);
void ui_icon_cell(const ui_table *table, int row, int column, ui_icon icon, ui_style style,
                  const char *text);
// For any other widget, such as a gauge or a sparkline. Empty if the cell is out of view.
ui_rect ui_cell_box(const ui_table *table, int row, int column);
// What such a cell sorts by. After ui_cell, these override what it shows.
void ui_sort_by_text(const ui_table *table, int row, int column, const char *text);
void ui_sort_by_value(const ui_table *table, int row, int column, double value);
