#include "base/fixed.h"
#include "support/support.h"

#include <math.h>

TEST(sines_are_within_one_unit_at_every_angle) {
    sine_table table;
    sine_table_fill(&table);
    for (int64_t angle = -FIXED_ONE; angle <= FIXED_ONE; angle++) {
        double radians = 2 * M_PI * (double)angle / FIXED_ONE;
        assert_true(fabs((double)fixed_sine(&table, angle) - sin(radians) * FIXED_ONE) < 1);
        assert_true(fabs((double)fixed_cosine(&table, angle) - cos(radians) * FIXED_ONE) < 1);
    }
}

TEST(a_phase_repeats_however_late_it_is) {
    sine_table table;
    sine_table_fill(&table);
    assert_int_equal(fixed_phase(900, 3600), FIXED_ONE / 4);
    assert_int_equal(fixed_phase(INT64_C(3600000000000000) + 900, 3600), FIXED_ONE / 4);
    assert_int_equal(fixed_sine(&table, fixed_phase(-900, 3600)), -FIXED_ONE);
}

TEST(roots_round_down) {
    dice luck = {1};
    for (int i = 0; i < 2000; i++) {
        int64_t root = roll(&luck, 1, 3037000499) >> roll(&luck, 0, 30) ?: 1;
        assert_int_equal(integer_root(root * root), root);
        assert_int_equal(integer_root(root * root - 1), root - 1);
    }
    assert_int_equal(integer_root(INT64_MAX), 3037000499);
}

TEST(division_rounds_the_same_way_on_both_sides_of_zero) {
    for (int64_t value = -20; value <= 20; value++) {
        assert_int_equal(divide_down(value, 7), (int64_t)floor((double)value / 7));
        assert_int_equal(divide_up(value, 7), (int64_t)ceil((double)value / 7));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_are_within_one_unit_at_every_angle),
        cmocka_unit_test(a_phase_repeats_however_late_it_is),
        cmocka_unit_test(roots_round_down),
        cmocka_unit_test(division_rounds_the_same_way_on_both_sides_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
