// The compact layout's pages and panes grow until what they hold fits.
#include "support/headless.h"
#include "support/support.h"
#include "widgets/widgets.h"

enum { PAIRS = 30 };

static ui_rect button_row, last_pair;

static void frame(ui_context *ui, void *context) {
    (void)context;
    ui_page page = ui_begin_page(ui, "Starjar");
    ui_rect list = ui_bottom_pane(ui, &page.body, 60);
    ui_cut_top(&page.body, 80);
    button_row = ui_take_control_row(ui, &page.body, true);
    for (int i = 0; i < PAIRS; i++) {
        last_pair = list;
        ui_pair(ui, &list, "Store", UI_BODY, "%d", i);
    }
}

TEST(a_long_list_takes_nothing_from_the_rest_of_its_page) {
    headless *screen = headless_open_compact((ui_app){frame}, 390, 400);
    assert_int_equal(button_row.height, UI_LEAST_TARGET);
    assert_int_equal(last_pair.height, 30);
    assert_false(headless_sees(screen, "29"));

    headless_touch(screen, FINGER_DOWN, 1, (ui_point){100, 390});
    headless_touch(screen, FINGER_MOVE, 1, (ui_point){100, -2000});
    assert_true(headless_sees(screen, "29"));
    headless_close(screen);
}

static bool sheet_is_open;
static money limit;
static ui_table_state ships;

static void fleet_frame(ui_context *ui, void *context) {
    (void)context;
    static const ui_column columns[] = {
        {"Ship", 20, 1}, {"Job", 20, 1}, {"Stake", 12, 0, UI_RIGHT, .expendable = 1}};
    ui_page page = ui_begin_page(ui, "Starjar");
    ui_money_field(ui, ui_take_control_row(ui, &page.body, false), &limit, MONEY_MAX);
    ui_table table = ui_begin_table(ui, page.body, &ships, columns, COUNT_OF(columns), 40);
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_STRONG, "Tug %d.", row);
        ui_cell(&table, row, 2, UI_BODY, "$7");
    }
    if (sheet_is_open) {
        ui_begin_dialog(ui, "Sheet", 300, 200);
        sheet_is_open = !ui_end_dialog(ui);
    }
}

static headless *open_fleet(bool with_sheet) {
    sheet_is_open = with_sheet;
    ships = (ui_table_state){0};
    return headless_open_compact((ui_app){fleet_frame}, 390, 844);
}

static void swipe(headless *screen, ui_point from, int down, int milliseconds) {
    headless_touch(screen, FINGER_DOWN, 1, from);
    headless_wait(screen, milliseconds);
    from.y += down;
    headless_touch(screen, FINGER_MOVE, 1, from);
    headless_touch(screen, FINGER_UP, 1, from);
}

static ui_rect box_of(headless *screen, const char *text) {
    assert_contains(headless_text(screen), text);
    return headless_find(screen, text)->box;
}

static void tap(headless *screen, const char *text) {
    swipe(screen, ui_middle(box_of(screen, text)), 0, 0);
}

TEST(a_sheet_goes_at_a_pull_or_a_tap_beside_it_but_not_under_a_drumming_thumb) {
    headless *screen = open_fleet(true);
    for (int i = 0; i < 5; i++) {
        swipe(screen, (ui_point){100, 300}, 0, 200);
    }
    swipe(screen, (ui_point){100, 700}, 0, 0);
    swipe(screen, (ui_point){100, 700}, 30, 0);
    assert_true(sheet_is_open);
    headless_wait(screen, 500);
    swipe(screen, (ui_point){100, 300}, 0, 0);
    assert_false(sheet_is_open);
    assert_int_equal(ships.selected, 0);
    headless_close(screen);

    screen = open_fleet(true);
    swipe(screen, (ui_point){100, 700}, 100, 0);
    assert_false(sheet_is_open);
    headless_close(screen);
}

TEST(a_card_keeps_every_value_beside_its_label_and_a_long_list_unfolds_and_coasts) {
    headless *screen = open_fleet(false);
    ui_rect label = box_of(screen, "Stake"), value = box_of(screen, "$7");
    assert_in_range(value.x - label.x - label.width, 1, 8);
    assert_in_range(ui_middle(label).y, value.y, value.y + value.height);

    tap(screen, "Show all 40");
    swipe(screen, (ui_point){100, 700}, -100, 50);
    int thrown_from = box_of(screen, "Tug 15.").y;
    headless_wait(screen, 3000);
    assert_in_range(thrown_from - box_of(screen, "Tug 15.").y, 500, 700);
    tap(screen, "Tug 15.");
    assert_int_equal(ships.selected, 15);
    assert_true(headless_sees(screen, "Show all 40") && headless_sees(screen, "Tug 15."));
    headless_close(screen);
}

TEST(a_sum_is_short_steps_by_its_second_figure_and_takes_a_size) {
    limit = 599493590826;
    headless *screen = open_fleet(false);
    tap(screen, "599.4B");
    assert_int_equal(ui_wanted_keyboard(headless_ui(screen)), KEYBOARD_TEXT);
    tap(screen, "+");
    assert_true(limit == 600000000000);
    headless_type(screen, "1B");
    tap(screen, "−");
    assert_true(limit == 990000000);
    headless_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_list_takes_nothing_from_the_rest_of_its_page),
        cmocka_unit_test(a_sheet_goes_at_a_pull_or_a_tap_beside_it_but_not_under_a_drumming_thumb),
        cmocka_unit_test(
            a_card_keeps_every_value_beside_its_label_and_a_long_list_unfolds_and_coasts),
        cmocka_unit_test(a_sum_is_short_steps_by_its_second_figure_and_takes_a_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
