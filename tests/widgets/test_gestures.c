// What fingers do, as gestures.
#include "support/support.h"
#include "widgets/gestures.h"

enum { SLACK = 10 };

static gesture_reader reader;

static int forget_fingers(void **state) {
    (void)state;
    reader = (gesture_reader){0};
    return 0;
}

static gesture finger(finger_phase phase, int id, int x, int y) {
    return gestures_read(&reader, 0, (finger_event){phase, id, {x, y}}, SLACK);
}

TEST(a_wobbling_finger_taps_where_it_landed) {
    assert_int_equal(finger(FINGER_DOWN, 7, 100, 100).kind, GESTURE_NONE);
    assert_int_equal(finger(FINGER_MOVE, 7, 106, 107).kind, GESTURE_NONE);
    gesture tap = finger(FINGER_UP, 7, 106, 107);
    assert_int_equal(tap.kind, GESTURE_TAP);
    assert_true(ui_same_point(tap.at, (ui_point){100, 100}));
    assert_int_equal(gestures_due(&reader), INT64_MAX);
}

TEST(a_drag_loses_no_distance_and_is_never_a_tap) {
    finger(FINGER_DOWN, 1, 100, 100);
    finger(FINGER_MOVE, 1, 100, 105);
    gesture begun = finger(FINGER_MOVE, 1, 100, 120);
    assert_int_equal(begun.kind, GESTURE_DRAG_BEGIN);
    assert_int_equal(begun.by.y, 20);
    assert_int_equal(finger(FINGER_MOVE, 1, 100, 100).by.y, -20);
    assert_int_equal(gestures_wait(&reader, 9000).kind, GESTURE_NONE);
    assert_int_equal(finger(FINGER_UP, 1, 100, 100).kind, GESTURE_DRAG_END);
}

TEST(a_resting_finger_holds_once_and_then_points) {
    finger(FINGER_DOWN, 1, 50, 50);
    assert_int_equal(gestures_wait(&reader, GESTURE_HOLD_MS - 1).kind, GESTURE_NONE);
    assert_int_equal(gestures_wait(&reader, GESTURE_HOLD_MS).kind, GESTURE_HOLD);
    assert_int_equal(gestures_wait(&reader, 9000).kind, GESTURE_NONE);
    assert_int_equal(finger(FINGER_MOVE, 1, 90, 50).kind, GESTURE_HOLD);
    assert_int_equal(finger(FINGER_UP, 1, 90, 50).kind, GESTURE_NONE);
}

TEST(two_drumming_fingers_both_tap) {
    finger(FINGER_DOWN, 1, 50, 50);
    finger(FINGER_DOWN, 2, 90, 50);
    assert_int_equal(finger(FINGER_UP, 1, 50, 50).kind, GESTURE_TAP);
    gesture second = finger(FINGER_UP, 2, 90, 50);
    assert_int_equal(second.kind, GESTURE_TAP);
    assert_int_equal(second.at.x, 90);
}

TEST(a_pinch_zooms_in_steps_and_ends_with_no_tap) {
    finger(FINGER_DOWN, 1, 100, 100);
    finger(FINGER_DOWN, 2, 200, 100);
    assert_int_equal(finger(FINGER_DOWN, 3, 0, 0).kind, GESTURE_NONE);
    gesture wider = finger(FINGER_MOVE, 2, 260, 100);
    assert_int_equal(wider.kind, GESTURE_PINCH);
    assert_int_equal(wider.steps_in, 2);
    assert_int_equal(wider.by.x, 30);
    assert_int_equal(finger(FINGER_MOVE, 2, 195, 100).steps_in, -2);
    assert_int_equal(finger(FINGER_UP, 2, 195, 100).kind, GESTURE_NONE);
    assert_int_equal(finger(FINGER_MOVE, 1, 100, 150).kind, GESTURE_NONE);
    assert_int_equal(finger(FINGER_UP, 1, 100, 100).kind, GESTURE_NONE);
}

TEST(a_second_finger_or_a_cancel_ends_a_drag) {
    finger(FINGER_DOWN, 1, 0, 0);
    finger(FINGER_MOVE, 1, 40, 0);
    assert_int_equal(finger(FINGER_CANCEL, 1, 0, 0).kind, GESTURE_DRAG_END);
    finger(FINGER_DOWN, 1, 0, 0);
    assert_int_equal(finger(FINGER_CANCEL, 1, 0, 0).kind, GESTURE_NONE);
    finger(FINGER_DOWN, 1, 0, 0);
    finger(FINGER_MOVE, 1, 40, 0);
    gesture ended = finger(FINGER_DOWN, 2, 90, 90);
    assert_int_equal(ended.kind, GESTURE_DRAG_END);
    assert_int_equal(ended.at.x, 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_wobbling_finger_taps_where_it_landed, forget_fingers),
        cmocka_unit_test_setup(a_drag_loses_no_distance_and_is_never_a_tap, forget_fingers),
        cmocka_unit_test_setup(a_resting_finger_holds_once_and_then_points, forget_fingers),
        cmocka_unit_test_setup(two_drumming_fingers_both_tap, forget_fingers),
        cmocka_unit_test_setup(a_pinch_zooms_in_steps_and_ends_with_no_tap, forget_fingers),
        cmocka_unit_test_setup(a_second_finger_or_a_cancel_ends_a_drag, forget_fingers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
