#include "widgets/sorting.h"

#include "base/amount.h"
#include "base/hash.h"
#include "base/text.h"
#include "widgets/context.h"

#include <ctype.h>

table_order *order_find(ui_context *ui, const ui_column *columns, int column_count) {
    const char *titles = ui_format(ui, "%d", ui->layer);
    for (int i = 0; i < column_count; i++) {
        titles = ui_format(ui, "%s|%s", titles, columns[i].title ? columns[i].title : "");
    }
    uint64_t headings = hash_text(0, titles);
    for (int i = 0; i < LENGTH(ui->orders); i++) {
        if (ui->orders[i]->headings == headings) {
            return ui->orders[i];
        }
    }
    table_order *order = NEW(table_order);
    *order = (table_order){headings, UNSORTED};
    arrput(ui->orders, order);
    return order;
}

static void note_places(table_order *order) {
    arrsetlen(order->places, (size_t)LENGTH(order->rows));
    for (int place = 0; place < LENGTH(order->rows); place++) {
        order->places[order->rows[place]] = place;
    }
}

bool order_resize(table_order *order, int row_count) {
    int before = LENGTH(order->rows);
    if (before == row_count) {
        return false;
    }
    int kept = 0;
    for (int place = 0; place < before; place++) {
        order->rows[kept] = order->rows[place];
        kept += order->rows[place] < row_count;
    }
    arrsetlen(order->rows, (size_t)row_count);
    for (int row = before; row < row_count; row++) {
        order->rows[row] = row;
    }
    note_places(order);
    return true;
}

void order_start_keys(ui_context *ui, table_order *order) {
    order->keys = ARENA_ARRAY(&ui->memory, sort_key, LENGTH(order->rows) + 1);
    for (int row = 0; row < LENGTH(order->rows); row++) {
        order->keys[row] = sort_key_of("");
    }
}

// Reading a cell.

static double take_number(const char **text) {
    written_amount amount = amount_read(*text);
    *text += amount.length;
    double value = (double)amount.digits;
    for (int i = 0; i < abs(amount.power); i++) {
        value = amount.power > 0 ? value * 10 : value / 10;
    }
    return value;
}

// The seconds in the unit of time that comes next, or 0.
static int take_time_unit(const char **text) {
    static const struct {
        const char *name;
        int seconds;
    } units[] = {{" y", 365 * 86400}, {" d", 86400}, {" h", 3600}, {" min", 60}, {" s", 1}};
    for (int i = 0; i < COUNT_OF(units); i++) {
        size_t length = strlen(units[i].name);
        if (text_starts_with(*text, units[i].name) && !isalpha((unsigned char)(*text)[length])) {
            *text += length + ((*text)[length] == ' ');
            return units[i].seconds;
        }
    }
    return 0;
}

static bool starts_with_digit(const char *text) {
    return isdigit((unsigned char)*text);
}

static double figure_value(const char *text) {
    double value = take_number(&text);
    while (*text == ':' && starts_with_digit(++text)) {
        value = 60 * value + take_number(&text);
    }
    if (*text == '/' && starts_with_digit(++text)) {
        double divisor = take_number(&text);
        return divisor > 0 ? value / divisor : value;
    }
    int unit = take_time_unit(&text);
    double rest = unit ? take_number(&text) : 0;
    return unit ? value * unit + rest * take_time_unit(&text) : value;
}

sort_key sort_key_of(const char *text) {
    static const char *const marks[] = {"-", "−", "+", "$", " ", "!", "~",
                                        "×", "≈", "→", "▲", "▼", "✓", "★"};
    enum { MINUS_SIGNS = 2 };
    sort_key key = {*text ? KEY_TEXT : KEY_BLANK, .text = text};
    int sign = 1;
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (text_starts_with(key.text, marks[i])) {
            key.text += strlen(marks[i]);
            sign = i < MINUS_SIGNS ? -1 : sign;
            i = -1;
        }
    }
    if (starts_with_digit(key.text)) {
        key.kind = KEY_NUMBER;
        key.value = sign * figure_value(key.text);
    }
    return key;
}

// Sorting.

// Without regard to case, and with Fleet 2 before Fleet 10.
static int compare_texts(const char *a, const char *b) {
    while (*a || *b) {
        bool numbers = starts_with_digit(a) && starts_with_digit(b);
        double left = numbers ? take_number(&a) : tolower((unsigned char)*a++);
        double right = numbers ? take_number(&b) : tolower((unsigned char)*b++);
        if (left != right) {
            return left < right ? -1 : 1;
        }
    }
    return 0;
}

static int compare_keys(const void *left, const void *right) {
    const sort_key *a = left, *b = right;
    if (a->kind != b->kind) {
        return (int)a->kind - (int)b->kind;
    }
    int rising = (a->value > b->value) - (a->value < b->value);
    rising = rising ? rising : compare_texts(a->text, b->text);
    return rising ? rising * a->direction : a->row - b->row;
}

static void sort_rows(table_order *order) {
    int count = LENGTH(order->rows);
    for (int row = 0; row < count; row++) {
        order->keys[row].row = row;
        order->keys[row].direction = order->direction;
    }
    qsort(order->keys, (size_t)count, sizeof *order->keys, compare_keys);
    for (int place = 0; place < count; place++) {
        order->shifted |= order->rows[place] != order->keys[place].row;
        order->rows[place] = order->keys[place].row;
    }
    note_places(order);
}

void ui_finish_tables(ui_context *ui) {
    for (int i = 0; i < LENGTH(ui->orders); i++) {
        table_order *order = ui->orders[i];
        if (order->keys) {
            sort_rows(order);
            ui->again |= order->shifted;
            order->keys = NULL;
        }
    }
}

void ui_forget_tables(ui_context *ui) {
    for (int i = 0; i < LENGTH(ui->orders); i++) {
        arrfree(ui->orders[i]->rows);
        arrfree(ui->orders[i]->places);
        free(ui->orders[i]);
    }
    arrfree(ui->orders);
}
