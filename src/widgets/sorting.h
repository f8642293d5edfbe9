// The order of a table's rows, and the widths of its figures. It is kept by the table's headings,
// so it outlasts the screen. A table notes its rows' keys as a screen fills the cells in, and they
// are sorted at the end of the frame, which then runs again if any row has moved.
#pragma once

#include "widgets/table.h"

enum { UNSORTED = -1 };

typedef struct {
    enum { KEY_NUMBER, KEY_TEXT, KEY_BLANK } kind; // in this order, whichever the direction
    double value;
    const char *text;
    int row;
    int direction; // qsort passes no context
} sort_key;

struct table_order {
    uint64_t headings; // their hash
    int column;        // or UNSORTED
    int direction;     // 1 for rising, -1 for falling
    int *rows;         // the row at each place
    int *places;       // and the place of each row
    bool is_new;       // just chosen, and not yet applied
    bool shifted;      // by the last sort
    bool shows_selection;
    int figure_characters[UI_MAX_COLUMNS]; // what each column has been found to need
    sort_key *keys;                        // of this frame, by row; NULL if it is not to be sorted
};

table_order *order_find(ui_context *ui, const ui_column *columns, int column_count);
// Keeps the order of the rows that remain, and puts new ones last. True if their number changed.
bool order_resize(table_order *order, int row_count);
void order_start_keys(ui_context *ui, table_order *order);
// A figure's value, whether it reads $1.2M, 3 min 20 s, 02:41 or 3/4.
sort_key sort_key_of(const char *text);
