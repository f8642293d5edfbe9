// What messages say of a line that stands still.
#include "careers/sitting.h"
#include "follower.h"

static const json_t *next_step(sitting *game) {
    return ask(game, "career.next_step");
}

static int64_t stopped_lines(sitting *game) {
    return wire_int(wire_row(ask(game, "factory.plots"), "plots", 0), "stopped_lines");
}

TEST(a_first_line_without_power_is_not_waited_for) {
    sitting *game = sit_down((setup){
        .seed = 1, .pack = "factory: {free_power: 1}\ncareer: {cash: 9000}", .as_shipped = true});
    while (!text_equal(wire_text(next_step(game), "step"), "build_first_line")) {
        json_decref(follow_next_step(game));
    }
    lay_plate_line(game, 1);
    pass_seconds(game, 10);
    assert_int_equal(stopped_lines(game), 1);
    assert_string_equal(wire_text(next_step(game), "step"), "restart_line");
    assert_contains(wire_text(next_step(game), "text"), "has no power");
    for (int i = 0; i < 100 && stopped_lines(game); i++) {
        json_decref(follow_next_step(game));
    }
    assert_int_equal(stopped_lines(game), 0);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_line_without_power_is_not_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
