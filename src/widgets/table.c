#include "widgets/table.h"

#include "widgets/context.h"
#include "widgets/figures.h"

static int column_gap(const ui_context *ui) {
    return ui_size(ui, 1, 14);
}

void ui_widen_column(const ui_context *ui, ui_column *column, bool with_icon, const char *text) {
    enum { MOST_CHARACTERS = 22 };
    int character = ui_text_width(ui, UI_BODY, "0");
    int width = ui_text_width(ui, UI_STRONG, text) + (with_icon ? ui_size(ui, 2, 30) : 0);
    int needed = MIN((width + character - 1) / character, MOST_CHARACTERS);
    column->characters = MAX(column->characters, needed);
}

// Sets each column's least width, or 0 where it drops out. Gives the width left over.
static int choose_columns(const ui_table *table, int count, int room, int widths[]) {
    const ui_column *columns = table->columns;
    int character = ui_text_width(table->ui, UI_BODY, "0");
    int widest_digit = ui_text_width(table->ui, UI_STRONG, "4");
    int gap = column_gap(table->ui);
    room += gap;
    for (int i = 0; i < count; i++) {
        widths[i] = MAX(columns[i].characters * character, widest_digit);
        room -= widths[i] + gap;
    }
    while (room < 0) {
        int worst = -1;
        for (int i = 0; i < count; i++) {
            int to_beat = worst < 0 ? 1 : columns[worst].expendable;
            worst = widths[i] > 0 && columns[i].expendable >= to_beat ? i : worst;
        }
        if (worst < 0) {
            break;
        }
        room += widths[worst] + gap;
        widths[worst] = 0;
    }
    return room;
}

static void place_columns(ui_table *table, int count, ui_rect row) {
    int widths[UI_MAX_COLUMNS] = {0};
    int spare = choose_columns(table, count, row.width, widths);
    int weights = 0;
    for (int i = 0; i < count; i++) {
        weights += widths[i] > 0 ? table->columns[i].weight : 0;
    }
    for (int i = 0; i < count; i++) {
        if (widths[i] == 0) {
            continue;
        }
        int extra = weights > 0 ? spare * table->columns[i].weight / weights : 0;
        spare -= extra;
        weights -= table->columns[i].weight;
        table->first_cells[i] = ui_cut_left(&row, widths[i] + extra);
        ui_cut_left(&row, column_gap(table->ui));
    }
}

static void draw_header(const ui_table *table, int count, ui_rect header) {
    for (int i = 0; i < count; i++) {
        const ui_column *column = &table->columns[i];
        ui_rect cell = {table->first_cells[i].x, header.y, table->first_cells[i].width,
                        header.height};
        ui_draw_text(table->ui, cell, UI_CAPTION | UI_MUTED | column->placement,
                     column->title ? column->title : "");
    }
    ui_draw_mark(table->ui, ui_cut_bottom(&header, ui_size(table->ui, 0, 1)), 0, MARK_RULE);
}

// Enter is the table's unless the player is busy in a field or on a button.
static void steer(ui_table *table, ui_table_state *state, bool focused, int shown, int row_count) {
    ui_context *ui = table->ui;
    int step = ui_take_scroll_keys(ui, focused, "choose", shown, row_count);
    int selected = CLAMP_TO(state->selected + step, 0, MAX(row_count - 1, 0));
    table->moved = step != 0 && selected != state->selected;
    table->activated = focused && row_count > 0 && ui_take_key(ui, UI_KEY_ENTER, true);
    state->selected = selected;
    if (state->followed != selected || step != 0) {
        state->followed = selected;
        state->first = CLAMP_TO(state->first, selected - MAX(shown, 1) + 1, selected);
    }
}

ui_table ui_begin_table(ui_context *ui, ui_rect box, ui_table_state *state,
                        const ui_column *columns, int column_count, int row_count) {
    return ui_begin_tall_table(ui, box, state, columns, column_count, row_count, ui->sizes.row);
}

ui_table ui_begin_tall_table(ui_context *ui, ui_rect box, ui_table_state *state,
                             const ui_column *columns, int column_count, int row_count,
                             int row_height) {
    assert(column_count <= UI_MAX_COLUMNS);
    ui_table table = {.ui = ui, .columns = columns};
    bool titled = false;
    for (int i = 0; i < column_count; i++) {
        titled |= columns[i].title != NULL;
    }
    bool focused = ui_join_focus(ui, box, CLAIMS_SCROLLING);
    // The rows reach into a panel's padding, so that their text lines up with its title.
    ui_point margin = {ui_size(ui, 1, 8), 0};
    box = ui_inset(box, -margin.x, 0);
    ui_rect header = ui_cut_top(&box, titled ? ui_size(ui, 1, 26) : 0);
    ui_cut_top(&box, titled ? ui_size(ui, 0, 4) : 0);

    int shown = box.height / row_height;
    steer(&table, state, focused, shown, row_count);
    ui_scroll(ui, &box, shown, row_count, &state->first);
    table.first = state->first;
    table.end = MIN(table.first + shown, row_count);
    place_columns(&table, column_count,
                  ui_inset((ui_rect){box.x, box.y, box.width, row_height}, margin.x, 0));
    draw_header(&table, column_count, header);

    for (int row = table.first; row < table.end; row++) {
        ui_rect strip = ui_cut_top(&box, row_height);
        if (ui_take_click(ui, strip)) {
            table.moved = row != state->selected;
            table.activated = ui->press.twice && !table.moved;
            state->selected = row;
        }
        surface_look look = {SURFACE_ROW, .hovered = ui_is_hovering(ui, strip), .focused = focused,
                             .selected = row == state->selected};
        if (look.hovered || look.selected) {
            ui_draw_surface(ui, strip, 0, look);
        }
    }
    return table;
}

ui_rect ui_cell_box(const ui_table *table, int row, int column) {
    assert(row >= table->first && row < table->end && column >= 0 && column < UI_MAX_COLUMNS);
    ui_rect box = table->first_cells[column];
    box.y += (row - table->first) * box.height;
    return box;
}

void ui_cell(const ui_table *table, int row, int column, ui_style style, const char *format, ...) {
    FORMATTED_TEXT(text, table->ui, format);
    ui_icon_cell(table, row, column, (ui_icon){0}, style, text);
}

void ui_wrapped_cell(const ui_table *table, int row, int column, ui_style style, const char *text) {
    ui_rect box = ui_cell_box(table, row, column);
    if (!ui_is_empty(box)) {
        int height = ui_paragraph_height(table->ui, box.width, style, text);
        box = ui_centered(box, box.width, MIN(height, box.height));
        ui_paragraph(table->ui, &box, style | table->columns[column].placement, text);
    }
}

void ui_icon_cell(const ui_table *table, int row, int column, ui_icon icon, ui_style style,
                  const char *text) {
    ui_rect box = ui_cell_box(table, row, column);
    ui_item_icon(table->ui, &box, icon);
    ui_draw_text(table->ui, box, style | table->columns[column].placement, text);
}
