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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_list_takes_nothing_from_the_rest_of_its_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
