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

TEST(a_summary_says_why_a_line_was_slow_and_what_piled_up) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    const json_t *report = event_in(pass_seconds(game, 10 * MINUTE), "clock.summary");
    const json_t *plates = wire_row(report, "goods", 0);
    assert_in_range(wire_int(plates, "unsold"), 100, wire_int(plates, "made"));
    assert_true(wire_money(plates, "unsold_worth") > 0);
    assert_true(json_is_null(json_object_get(report, "slow_line")));

    must(game, "{'event':'action.factory.edit','location':'Earth','edits':["
               "{'remove':{'x':3,'y':1}},"
               "{'build':{'type':'supply','x':3,'y':1,'item':'iron_ore'}}]}");
    report = event_in(pass_seconds(game, 10 * MINUTE), "clock.summary");
    assert_contains(wire_text(report, "slow_line"), "Iron plate: ");
    assert_contains(wire_text(report, "slow_line"), "Its line on Earth 1 has run out of Iron ore.");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_line_without_power_is_not_waited_for),
        cmocka_unit_test(a_summary_says_why_a_line_was_slow_and_what_piled_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
