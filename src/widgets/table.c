#include "widgets/table.h"

#include "widgets/context.h"
#include "widgets/controls.h"
#include "widgets/figures.h"
#include "widgets/sorting.h"

enum { KEY_NEXT_SORT = ';', KEY_REVERSE_SORT = ':' };

static int column_gap(const ui_context *ui) {
    return ui_size_or(ui, 1, 14, 8);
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
        int learnt = table->figure_characters ? table->figure_characters[i] : 0;
        widths[i] = MAX(MAX(columns[i].characters, learnt) * character, widest_digit);
        room -= widths[i] + gap;
    }
    while (room < 0 && !ui_is_compact(table->ui)) {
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
    int widths[UI_MAX_COLUMNS];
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
        // With no column that stretches, a phone's figures still keep to the right.
        extra += i == count - 1 && ui_is_compact(table->ui) ? spare : 0;
        table->first_cells[i] = ui_cut_left(&row, widths[i] + extra);
        ui_cut_left(&row, column_gap(table->ui));
    }
}

// Cards, for a compact table whose columns don't fit across. A card is a grid of equal slots, and
// each value takes as many as it needs, with its label.

enum { LEAST_SLOT = 76, LEAST_NAME = 120, MARK_CHARACTERS = 4 };

static const char *label_of(const ui_table *table, int column) {
    const char *title = table->columns[column].title;
    return table->has_cards && column > table->name_column && title ? title : "";
}

static int label_width(const ui_table *table, int column) {
    int width = ui_text_width(table->ui, UI_SMALL, label_of(table, column));
    return width ? width + ui_size(table->ui, 0, 5) : 0;
}

// A value that needs more than this says so as it is drawn.
static int value_width(const ui_table *table, int column) {
    int asked = table->columns[column].characters;
    int learnt = table->figure_characters ? table->figure_characters[column] : 0;
    bool learns = table->figure_characters && column > table->name_column;
    return MAX(learns ? MIN(asked, 5) : asked * 5 / 6 + 1, learnt) *
           ui_text_width(table->ui, UI_BODY, "0");
}

// Sets the cells, from the top left of `line`, and gives the number of lines.
static int fill_slots(ui_table *table, int count, ui_rect line, int across) {
    int gap = column_gap(table->ui);
    int pitch = MAX((line.width + gap) / across, 1);
    int marks = 0;
    for (int i = 0; i < table->name_column; i++) {
        table->first_cells[i] =
            (ui_rect){line.x + marks, line.y, value_width(table, i), line.height};
        marks += value_width(table, i) + gap;
    }
    int lines = 1;
    for (int i = table->name_column, slot = 0; i < count; i++) {
        int indent = marks + label_width(table, i);
        int least = i == table->name_column ? ui_size(table->ui, 0, LEAST_NAME) : 0;
        int span =
            MIN((indent + MAX(value_width(table, i), least) + gap + pitch - 1) / pitch, across);
        if (slot + span > across) {
            ui_rect *last = &table->first_cells[i - 1];
            last->width = line.x + line.width - last->x;
            line.y += line.height;
            lines++;
            slot = 0;
        }
        span = i == count - 1 ? across - slot : span;
        table->first_cells[i] = (ui_rect){line.x + slot * pitch + indent, line.y,
                                          MAX(span * pitch - gap - indent, 1), line.height};
        slot += span;
        marks = 0;
    }
    return lines;
}

// On the grid that takes the fewest lines, which it gives.
static int place_card(ui_table *table, int count, ui_rect line) {
    int best = 1;
    int fewest = INT32_MAX;
    for (int across = 1; across <= MAX(line.width / ui_size(table->ui, 0, LEAST_SLOT), 1);
         across++) {
        int lines = fill_slots(table, count, line, across);
        best = lines < fewest ? across : best;
        fewest = MIN(fewest, lines);
    }
    return fill_slots(table, count, line, best);
}

static ui_style placement_of(const ui_table *table, int column) {
    return table->has_cards ? 0 : table->columns[column].placement;
}

// Headings and sorting.

static ui_rect heading_box(const ui_table *table, int column, ui_rect header) {
    ui_rect cell = table->first_cells[column];
    return (ui_rect){cell.x, header.y, cell.width, header.height};
}

static bool has_heading(const ui_table *table, int column) {
    const char *title = table->columns[column].title;
    return title && *title && table->first_cells[column].width > 0;
}

// The arrow takes the gap beside the heading, so that it never cuts one short.
static void draw_arrow(const ui_table *table, ui_rect heading) {
    ui_rect gap = {heading.x + heading.width, heading.y, column_gap(table->ui), heading.height};
    ui_draw_text(table->ui, gap, UI_SMALL_STRONG | UI_ACCENT | UI_RIGHT,
                 table->order->direction > 0 ? "↑" : "↓");
}

// Cards have their own labels, so it only tells of their order.
static void draw_card_header(const ui_table *table, ui_rect header, bool sortable) {
    ui_context *ui = table->ui;
    const table_order *order = table->order;
    header = ui_inset(header, ui_size(ui, 0, 8), 0);
    if (order) {
        ui_span(ui, &header, UI_CAPTION | UI_ACCENT | UI_RIGHT, "By %s %s",
                table->columns[order->column].title, order->direction > 0 ? "↑" : "↓");
    } else if (sortable) {
        ui_span(ui, &header, UI_CAPTION | UI_MUTED | UI_RIGHT, "Sort");
    }
    ui_span(ui, &header, UI_CAPTION | UI_MUTED, "%s",
            table->columns[table->name_column].title ?: "");
}

static void draw_header(const ui_table *table, int count, ui_rect header, bool sortable) {
    if (table->has_cards) {
        draw_card_header(table, header, sortable);
    }
    for (int i = 0; i < count && !table->has_cards; i++) {
        if (!has_heading(table, i)) {
            continue;
        }
        ui_rect box = heading_box(table, i, header);
        bool sorted = table->order && table->order->column == i;
        bool lit = sorted || (sortable && ui_is_hovering(table->ui, box));
        ui_style style = UI_CAPTION | (lit ? UI_ACCENT : UI_MUTED) | table->columns[i].placement;
        ui_rect text = ui_draw_text(table->ui, box, style, table->columns[i].title);
        if (sorted) {
            draw_arrow(table, (ui_rect){text.x, box.y, text.width, box.height});
        }
    }
    ui_draw_mark(table->ui, ui_cut_bottom(&header, ui_size(table->ui, 0, 1)), 0, MARK_RULE);
}

// Figures start from the largest, and names from A.
static int first_direction(const ui_table *table, int column) {
    return column != UNSORTED && table->columns[column].placement == UI_RIGHT ? -1 : 1;
}

static int next_heading(const ui_table *table, int count, int column) {
    while (++column < count) {
        if (has_heading(table, column)) {
            return column;
        }
    }
    return UNSORTED;
}

// True if the player chose another order. A third click on a heading gives the table's own back.
static bool choose_order(const ui_table *table, table_order *order, int count, ui_rect header,
                         bool focused) {
    ui_context *ui = table->ui;
    int column = order->column;
    bool reverse = false;
    bool compact = ui_is_compact(ui); // where the headings are too small to tap one by one
    int above = MAX(ui->sizes.control - header.height, 0); // where a panel has its title
    ui_rect all = {header.x, header.y - above, header.width, header.height + above};
    if ((focused && ui_take_hotkey(ui, KEY_NEXT_SORT, "sort", true)) ||
        (compact && ui_click_if(ui, ui_take_click(ui, all)))) {
        column = next_heading(table, count, column);
    }
    if ((focused || compact) && order->column != UNSORTED) {
        reverse = ui_take_hotkey(ui, KEY_REVERSE_SORT, "reverse", !compact);
    }
    for (int i = 0; i < count && !compact; i++) {
        ui_rect box = heading_box(table, i, header);
        box.width += column_gap(ui);
        if (has_heading(table, i) && ui_click_if(ui, ui_take_click(ui, box))) {
            reverse = i == column && order->direction == first_direction(table, i);
            column = i != column || reverse ? i : UNSORTED;
        }
    }
    if (column == order->column && !reverse) {
        return false;
    }
    order->direction = reverse ? -order->direction : first_direction(table, column);
    order->column = column;
    return true;
}

static int place_of(const ui_table *table, int row) {
    return table->order && row < LENGTH(table->order->places) ? table->order->places[row] : row;
}

static int row_at(const ui_table *table, int place) {
    return table->order && place < LENGTH(table->order->rows) ? table->order->rows[place] : place;
}

static bool is_in_view(const ui_table *table, int row) {
    int place = place_of(table, row);
    return place >= table->top && place < table->top + table->shown;
}

// Enter is the table's unless the player is busy in a field or on a button.
static void steer(ui_table *table, ui_table_state *state, bool focused, int row_count) {
    ui_context *ui = table->ui;
    int last = MAX(row_count - 1, 0);
    int step = ui_take_scroll_keys(ui, focused, "choose", table->shown, row_count);
    int place = CLAMP_TO(place_of(table, CLAMP_TO(state->selected, 0, last)) + step, 0, last);
    int selected = row_at(table, place);
    table->moved = step != 0 && selected != state->selected;
    table->activated = focused && row_count > 0 && ui_take_key(ui, UI_KEY_ENTER, true);
    state->selected = selected;
    bool carried_off = table->order && table->order->shifted && table->order->shows_selection;
    if (state->followed != selected + 1 || step != 0 || carried_off) {
        state->followed = selected + 1; // so that a new state has followed none
        state->first = CLAMP_TO(state->first, place - MAX(table->shown, 1) + 1, place);
    }
}

static void draw_rows(ui_table *table, ui_table_state *state, ui_rect box, int row_height,
                      bool focused) {
    ui_context *ui = table->ui;
    for (int place = table->first; place < table->end; place++) {
        int row = row_at(table, place);
        ui_rect strip = ui_cut_top(&box, row_height);
        if (ui_take_click(ui, strip)) {
            table->moved = row != state->selected;
            table->activated = ui->press.twice && !table->moved;
            state->selected = row;
            if (ui_is_unfolded(ui, state)) { // so that what acts on the row comes into view
                ui_unfold(ui, NULL);
                state->first = place - 1;
            }
        }
        surface_look look = {SURFACE_ROW, .hovered = ui_is_hovering(ui, strip), .focused = focused,
                             .selected = row == state->selected};
        if (look.hovered || look.selected) {
            ui_draw_surface(ui, strip, 0, look);
        } else if (ui_is_compact(ui)) {
            ui_draw_mark(ui, ui_cut_bottom(&strip, 1), 0, MARK_RULE);
        }
    }
}

static int header_height(const ui_context *ui, const ui_column *columns, int column_count) {
    bool titled = false;
    for (int i = 0; i < column_count; i++) {
        titled |= columns[i].title != NULL;
    }
    return titled ? ui_size(ui, 1, 30) : 0;
}

// Rows close up before they scroll, and then share out the height so that none is left over.
ui_table ui_begin_table(ui_context *ui, ui_rect box, ui_table_state *state,
                        const ui_column *columns, int column_count, int row_count) {
    if (ui_is_compact(ui)) {
        return ui_begin_tall_table(ui, box, state, columns, column_count, row_count, 0);
    }
    int room = box.height - header_height(ui, columns, column_count);
    int rows = MIN(row_count, room / ui_size(ui, 1, 23));
    int height = rows > 0 ? MIN(room / rows, ui->sizes.row) : ui->sizes.row;
    return ui_begin_tall_table(ui, box, state, columns, column_count, row_count, height);
}

// Chooses between rows and cards, and gives the height of one.
static int fit_for_fingers(ui_table *table, int count, ui_rect box, int line_height) {
    ui_context *ui = table->ui;
    int widths[UI_MAX_COLUMNS];
    box.width -= ui_size(ui, 0, 8);
    table->has_cards = choose_columns(table, count, box.width, widths) < 0;
    while (table->name_column < count - 1 &&
           table->columns[table->name_column].characters <= MARK_CHARACTERS) {
        table->name_column++;
    }
    int lines = table->has_cards ? place_card(table, count, box) : 1;
    return MAX(lines * line_height + ui_size(ui, 0, 6), ui->sizes.table_row);
}

// A list takes under half of the screen, so that what acts on a row stays in view with it. On an
// upright page a longer one unfolds, since two things that scroll would fight for the thumb.
// Gives whether it is folded, and then cuts its button off the box.
static bool fold(ui_context *ui, ui_rect *box, ui_table_state *state, int heading, int row_count,
                 int row_height) {
    enum { MOST_UNFOLDED = 3600 };
    int fewest = row_height > ui_size(ui, 0, 50) ? 2 : 3;
    int rows = MAX(ui_screen(ui).height * (ui->layer ? 6 : 9) / 20 / row_height, fewest);
    bool folds = ui_is_narrow(ui) && !ui->layer;
    if (ui_is_unfolded(ui, state)) {
        rows = ui_size(ui, 0, MOST_UNFOLDED) / row_height;
        folds = false;
    } else if (folds && row_count <= rows + 1) {
        rows = row_count;
    }
    int button = folds && row_count > rows ? ui->sizes.control : 0;
    ui_need_height(ui, *box, heading + MIN(row_count, rows) * row_height + button);
    if (!button || box->height >= heading + row_count * row_height) {
        return false;
    }
    ui_button_spec all = {ui_format(ui, "Show all %d", row_count)};
    if (ui_button(ui, ui_cut_bottom(box, button), all)) {
        ui_unfold(ui, state);
    }
    return true;
}

ui_table ui_begin_tall_table(ui_context *ui, ui_rect box, ui_table_state *state,
                             const ui_column *columns, int column_count, int row_count,
                             int row_height) {
    assert(column_count <= UI_MAX_COLUMNS);
    bool focused = ui_join_focus(ui, box, CLAIMS_SCROLLING);
    bool titled = header_height(ui, columns, column_count) > 0 && !ui_is_empty(box);
    table_order *kept = titled ? order_find(ui, columns, column_count) : NULL;
    table_order *order = state->keeps_order || row_count < 2 ? NULL : kept;
    ui_table table = {.ui = ui, .columns = columns};
    table.figure_characters = kept ? kept->figure_characters : NULL;
    int heading = header_height(ui, columns, column_count);
    int line_height = row_height ? row_height : ui_size(ui, 0, 20);
    bool folded = false;
    if (ui_is_compact(ui)) {
        heading -= heading ? ui_size(ui, 0, 4) : 0;
        row_height = fit_for_fingers(&table, column_count, box, line_height);
        folded = fold(ui, &box, state, heading, row_count, row_height);
    }
    // The rows reach into a panel's padding, so that their text lines up with its title.
    ui_point margin = {ui_size(ui, 1, 8), 0};
    box = ui_inset(box, -margin.x, 0);
    ui_rect header = ui_cut_top(&box, heading);
    ui_cut_bottom(&header, ui_size(ui, 0, 4));

    table.row_height = row_height;
    table.shown = box.height / MAX(row_height, 1);
    table.order = order && order->column != UNSORTED ? order : NULL;
    bool stale = table.order && order_resize(order, row_count);

    steer(&table, state, focused, row_count);
    bool under_pointer = ui->pointing && ui_is_hovering(ui, box);
    int narrowed = box.width - ui_size(ui, 0, 8); // as it was planned, with a scrollbar or without
    if (folded) {
        state->first = CLAMP_TO(state->first, 0, row_count - table.shown);
    } else {
        ui_scroll(ui, &box, table.shown, row_count, &state->first);
    }
    box.width = ui_is_compact(ui) ? narrowed : box.width;
    table.first = table.top = state->first;
    table.end = MIN(table.first + table.shown, row_count);
    ui_rect row = ui_inset((ui_rect){box.x, box.y, box.width, row_height}, margin.x, 0);
    if (table.has_cards) {
        place_card(&table, column_count,
                   (ui_rect){row.x, row.y + ui_size(ui, 0, 3), row.width, line_height});
    } else {
        place_columns(&table, column_count, row);
    }
    bool rechosen = order && choose_order(&table, order, column_count, header, focused);
    draw_header(&table, column_count, header, order != NULL);
    draw_rows(&table, state, box, row_height, focused);

    if (table.order) {
        table.first = 0;
        table.end = row_count;
        order->shifted = false;
        order->shows_selection = is_in_view(&table, state->selected) && !order->is_new;
        // Rows hold still under the pointer, however their figures change.
        if (!rechosen && (stale || order->is_new || !under_pointer)) {
            order_start_keys(ui, order);
        }
    }
    if (order) {
        order->is_new = rechosen;
        state->first = rechosen ? 0 : state->first;
    }
    return table;
}

ui_rect ui_cell_box(const ui_table *table, int row, int column) {
    assert(row >= table->first && row < table->end && column >= 0 && column < UI_MAX_COLUMNS);
    if (!is_in_view(table, row)) {
        return (ui_rect){0};
    }
    ui_rect box = table->first_cells[column];
    box.y += (place_of(table, row) - table->top) * table->row_height;
    int label = label_width(table, column);
    ui_draw_text(table->ui, (ui_rect){box.x - label, box.y + 1, label, box.height},
                 UI_SMALL | UI_MUTED, label_of(table, column));
    return box;
}

static bool sorts_by(const ui_table *table, int column) {
    return table->order && table->order->keys && table->order->column == column;
}

void ui_sort_by_text(const ui_table *table, int row, int column, const char *text) {
    if (sorts_by(table, column)) {
        table->order->keys[row] = sort_key_of(ui_format(table->ui, "%s", text));
    }
}

void ui_sort_by_value(const ui_table *table, int row, int column, double value) {
    if (sorts_by(table, column)) {
        table->order->keys[row] = (sort_key){KEY_NUMBER, value, ""};
    }
}

void ui_cell(const ui_table *table, int row, int column, ui_style style, const char *format, ...) {
    FORMATTED_TEXT(text, table->ui, format);
    ui_icon_cell(table, row, column, (ui_icon){0}, style, text);
}

void ui_wrapped_cell(const ui_table *table, int row, int column, ui_style style, const char *text) {
    ui_sort_by_text(table, row, column, text);
    ui_rect box = ui_cell_box(table, row, column);
    if (!ui_is_empty(box)) {
        int height = ui_paragraph_height(table->ui, box.width, style, text);
        box = ui_centered(box, box.width, MIN(height, box.height));
        ui_paragraph(table->ui, &box, style | placement_of(table, column), text);
    }
}

// A figure that is cut short says nothing, so its column grows, and then stays so as not to jitter.
// In a card, so does any other.
static void make_room_for(const ui_table *table, int column, int width, const char *text) {
    enum { MOST_CHARACTERS = 16 };
    ui_context *ui = table->ui;
    if (!table->figure_characters || width <= table->first_cells[column].width) {
        return;
    }
    int character = ui_text_width(ui, UI_BODY, "0");
    int needed = (width + character - 1) / character;
    bool is_figure = table->columns[column].placement == UI_RIGHT && needed <= MOST_CHARACTERS &&
                     sort_key_of(text).kind == KEY_NUMBER;
    if ((is_figure || table->has_cards) && needed > table->figure_characters[column]) {
        table->figure_characters[column] = needed;
        ui->again = true;
    }
}

void ui_icon_cell(const ui_table *table, int row, int column, ui_icon icon, ui_style style,
                  const char *text) {
    ui_sort_by_text(table, row, column, text);
    ui_rect box = *text || icon.shape ? ui_cell_box(table, row, column) : (ui_rect){0};
    if (ui_is_empty(box)) {
        return;
    }
    ui_item_icon(table->ui, &box, icon);
    int icon_width = table->has_cards ? table->first_cells[column].width - box.width : 0;
    make_room_for(table, column, icon_width + ui_text_width(table->ui, style, text), text);
    ui_draw_text(table->ui, box, style | placement_of(table, column), text);
}
