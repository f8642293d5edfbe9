// Sorting tables, and reading and typing large amounts.
#include "playing.h"

#include "base/text.h"
#include "widgets/widgets.h"

enum { MOST_ROWS = 40 };

typedef struct {
    const char *cells[MOST_ROWS];
    int count;
    ui_table_state table;
    int opened;
    const ui_column *columns; // two, or NULL for the usual
} list;

static void list_frame(ui_context *ui, void *context) {
    static const ui_column columns[] = {{"Name", 12}, {"Figure", 16, 0, UI_RIGHT}};
    list *self = context;
    ui_table table = ui_begin_table(ui, ui_inset(ui_screen(ui), 2, 0), &self->table,
                                    self->columns ?: columns, COUNT_OF(columns), self->count);
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_BODY, "row %d.", row);
        ui_cell(&table, row, 1, UI_BODY, "%s", self->cells[row] ? self->cells[row] : "");
    }
    self->opened = table.activated ? self->table.selected : self->opened;
    ui_wake_in(ui, 1000);
}

static headless *open_list(list *self) {
    return headless_open((ui_app){list_frame, self}, 80, 24);
}

// The numbers of the rows in view, from the top.
static void assert_order(const headless *screen, const char *expected) {
    char order[256] = "";
    for (int y = 0; y < 24; y++) {
        for (int row = 0; row < MOST_ROWS; row++) {
            char name[16];
            text_format(name, sizeof name, "row %d.", row);
            const draw_command *found = headless_find(screen, name);
            if (found && found->box.y == y) {
                text_append(order, sizeof order, "%s%d", *order ? " " : "", row);
            }
        }
    }
    assert_string_equal(order, expected);
}

TEST(a_column_sorts_by_value_with_words_and_blanks_last) {
    list columns[] = {
        {{"$9,500", "-$3M", "", "+$1.2Qa", "first lap", "$999.9T"}, 6},
        {{"3 min 20 s", "45 s", "", "1 d", "never", "2 h 5 min"}, 6},
        {{"10:00", "09:59", "", "10:00:00", "here", "1:02:41"}, 6},
        {{"2", "3/4", "", "1.5e9", "none", "10"}, 6},
    };
    for (int i = 0; i < COUNT_OF(columns); i++) {
        headless *screen = open_list(&columns[i]);
        assert_true(headless_click(screen, "Figure"));
        assert_sees(screen, "↓");
        assert_order(screen, "3 5 0 1 4 2");
        assert_true(headless_click(screen, "Figure"));
        assert_sees(screen, "↑");
        assert_order(screen, "1 0 5 3 4 2");
        assert_true(headless_click(screen, "Figure"));
        assert_order(screen, "0 1 2 3 4 5");
        headless_close(screen);
    }
}

TEST(keys_sort_and_the_selection_follows_its_row) {
    list self = {{"20", "30", "10"}, 3};
    headless *screen = open_list(&self);
    headless_type(screen, ";;");
    assert_order(screen, "1 0 2");
    assert_int_equal(self.table.selected, 0);
    headless_press(screen, UI_KEY_DOWN);
    headless_type(screen, ":");
    assert_order(screen, "2 0 1");
    headless_press(screen, UI_KEY_ENTER);
    assert_int_equal(self.opened, 2);
    assert_true(headless_click(screen, "row 1."));
    assert_int_equal(self.table.selected, 1);
    headless_close(screen);
}

TEST(rows_out_of_view_are_sorted_and_the_choice_outlasts_the_screen) {
    list self = {.count = MOST_ROWS};
    headless *screen = open_list(&self);
    headless_type(screen, ";:");
    assert_int_equal(headless_find(screen, "row 39.")->box.y, 1);
    assert_hides(screen, "row 9.");
    self = (list){.count = 3};
    headless_wait(screen, 1000);
    assert_order(screen, "2 1 0");
    self.count = 5;
    headless_wait(screen, 1000);
    assert_order(screen, "4 3 2 1 0");
    headless_close(screen);
}

TEST(rows_hold_still_under_the_pointer) {
    list self = {{"20", "30", "10"}, 3};
    headless *screen = open_list(&self);
    assert_true(headless_click(screen, "Figure"));
    assert_true(headless_click(screen, "row 0."));
    self.cells[2] = "99";
    headless_wait(screen, 3000);
    assert_sees(screen, "99");
    assert_order(screen, "1 0 2");
    headless_click_at(screen, (ui_point){70, 0});
    assert_order(screen, "2 1 0");
    headless_close(screen);
}

TEST(a_table_can_keep_its_order) {
    list self = {{"20", "30", "10"}, 3, {.keeps_order = true}};
    headless *screen = open_list(&self);
    assert_true(headless_click(screen, "Figure"));
    assert_order(screen, "0 1 2");
    headless_close(screen);
}

TEST(a_column_grows_to_hold_its_figures) {
    static const ui_column columns[] = {{"Name", 12}, {"Sum", 4, 0, UI_RIGHT}};
    list self = {{"$20", "$412.8Qa"}, 2, .columns = columns};
    headless *screen = open_list(&self);
    assert_sees(screen, "$412.8Qa");
    headless_close(screen);
}

static void amounts_frame(ui_context *ui, void *amount) {
    ui_rect area = ui_screen(ui);
    ui_preferences(ui)->scientific ^= ui_key(ui, 's', NULL);
    ui_line(ui, &area, UI_RIGHT, "It costs $600M; you have $412.0Qa, $950 and a 5K Run.");
    ui_number_field(ui, ui_cut_top(&area, 1), amount, INT64_MAX);
}

TEST(any_text_follows_the_notation) {
    int64_t amount = 0;
    headless *screen = headless_open((ui_app){amounts_frame, &amount}, 80, 24);
    assert_sees(screen, "$412.0Qa");
    headless_type(screen, "5s"); // the field can't hold 5Sx, so S is still a hotkey
    const char *changed = "It costs $6e8; you have $4.120e17, $950 and a 5K Run.";
    assert_sees(screen, changed);
    assert_int_equal(headless_find(screen, changed)->box.width, strlen(changed));
    headless_close(screen);
}

TEST(a_number_field_takes_sizes) {
    int64_t amount = 0;
    headless *screen = headless_open((ui_app){amounts_frame, &amount}, 80, 24);
    headless_type(screen, "1.5M");
    assert_int_equal(amount, 1500000);
    headless_press(screen, UI_KEY_BACKSPACE);
    headless_type(screen, "qa");
    assert_int_equal(amount, 1500000000000000);
    headless_press(screen, UI_KEY_DELETE);
    headless_type(screen, "2e10");
    assert_int_equal(amount, 20000000000);
    headless_paste(screen, "$412.8B");
    assert_int_equal(amount, 412800000000);
    headless_close(screen);
}

TEST(a_long_number_in_a_field_is_grouped_and_has_its_short_form) {
    int64_t amount = 270323460615396;
    headless *screen = headless_open((ui_app){amounts_frame, &amount}, 80, 24);
    assert_sees(screen, "270,323,460,615,396");
    assert_sees(screen, "270.3T");
    headless_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_sorts_by_value_with_words_and_blanks_last),
        cmocka_unit_test(keys_sort_and_the_selection_follows_its_row),
        cmocka_unit_test(rows_out_of_view_are_sorted_and_the_choice_outlasts_the_screen),
        cmocka_unit_test(rows_hold_still_under_the_pointer),
        cmocka_unit_test(a_table_can_keep_its_order),
        cmocka_unit_test(a_column_grows_to_hold_its_figures),
        cmocka_unit_test(any_text_follows_the_notation),
        cmocka_unit_test(a_number_field_takes_sizes),
        cmocka_unit_test(a_long_number_in_a_field_is_grouped_and_has_its_short_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
