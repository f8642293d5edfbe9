// Worked examples of the rules, many of them cases that energy gauges tend to get wrong.
#include "energy/energy.h"
#include "support/support.h"

#define OK(call) assert_int_equal(call, ENERGY_OK)

static energy gauge(int64_t max, int64_t interval, int64_t quantity, int64_t tolerance) {
    energy e;
    OK(energy_init(&e, max, interval, quantity, tolerance));
    return e;
}

static energy after_use(energy e, int64_t quantity, int64_t now) {
    OK(energy_use(&e, quantity, now, true));
    return e;
}

static energy ten_less(int64_t quantity) {
    return after_use(gauge(10, 300, 1, 0), quantity, 0);
}

static energy_reading at(energy e, int64_t now) {
    energy_reading reading;
    OK(energy_read(&e, now, &reading));
    return reading;
}

static void assert_shown(energy e, int64_t now, int64_t units_per_second, const char *expected) {
    char text[ENERGY_TEXT_SIZE];
    OK(energy_format(&e, now, units_per_second, text, sizeof text));
    assert_string_equal(text, expected);
}

static energy reloaded(energy e) {
    char text[ENERGY_TEXT_SIZE];
    OK(energy_save(&e, text, sizeof text));
    OK(energy_load(&e, text));
    return e;
}

TEST(only_the_time_given_matters) {
    assert_int_equal(at(ten_less(3), 0).recover_fully_in, 900);
    energy e = ten_less(0);
    OK(energy_set(&e, 3, 0));
    assert_int_equal(at(e, 0).current, 3);
}

TEST(passed_runs_on_and_recovered_stops) {
    assert_int_equal(at(ten_less(3), 650).passed, 650);
    assert_int_equal(at(ten_less(3), 650).recovered, 2);
    assert_int_equal(at(ten_less(3), 9000).passed, 9000);
    assert_int_equal(at(ten_less(3), 9000).recovered, 3);
    assert_int_equal(at(ten_less(0), 9000).passed, 0);
}

TEST(countdowns_follow_the_recovery_quantity) {
    energy pairs = gauge(10, 300, 2, 0);
    assert_int_equal(at(after_use(pairs, 2, 0), 300).recover_in, 0);
    assert_int_equal(at(after_use(pairs, 2, 0), 300).recover_fully_in, 0);
    assert_int_equal(at(after_use(pairs, 11, 0), 0).recover_in, 300);
    assert_int_equal(at(after_use(pairs, 2, 0), 0).recover_fully_in, 300);
}

TEST(countdowns_include_a_tolerated_lag) {
    energy e = after_use(gauge(10, 300, 1, 5), 1, 5);
    assert_int_equal(at(e, 0).recover_in, 305);
    assert_int_equal(at(e, 0).recover_fully_in, 305);
    assert_int_equal(at(e, 0).passed, 0);
    assert_int_equal(energy_read(&e, -1, &(energy_reading){0}), ENERGY_FUTURE);
}

TEST(a_forced_use_keeps_a_bonus_and_a_full_gauge_timeless) {
    energy e = ten_less(0);
    OK(energy_set(&e, 15, 0));
    assert_int_equal(at(after_use(e, 1, 0), 0).current, 14);
    assert_int_equal(at(after_use(ten_less(0), 0, 5), 0).recover_in, 0);
}

TEST(debt_adds_up_and_bars_every_unforced_use) {
    energy e = after_use(ten_less(11), 2, 0);
    assert_int_equal(at(e, 0).debt, 3);
    assert_int_equal(at(e, 0).recover_in, 1200);
    assert_int_equal(energy_use(&e, 0, 0, false), ENERGY_NOT_ENOUGH);
    assert_int_equal(at(after_use(gauge(0, 300, 1, 0), 1, 0), 0).recover_in, 300);
}

TEST(setting_clears_a_debt) {
    for (int quantity = 0; quantity <= 5; quantity += 5) {
        energy e = ten_less(13);
        OK(energy_set(&e, quantity, 0));
        assert_int_equal(at(e, 0).current, quantity);
        assert_int_equal(at(e, 0).debt, 0);
    }
}

TEST(adding_and_subtracting_start_from_what_is_shown) {
    energy e = ten_less(13);
    OK(energy_add(&e, 2, 100));
    assert_shown(e, 100, 1, "<Energy 2/10 recover in 03:20>");
    assert_int_equal(energy_subtract(&e, 3, 100), ENERGY_NOT_ENOUGH);
    OK(energy_add(&e, 13, 100));
    OK(energy_subtract(&e, 1, 100));
    assert_shown(e, 9000, 1, "<Energy 14/10>");
}

TEST(a_new_interval_leaves_the_past_alone) {
    energy slower = ten_less(5);
    OK(energy_set_interval(&slower, 600, 1500));
    assert_int_equal(at(slower, 1500).current, 10);
    energy faster = ten_less(5);
    OK(energy_set_interval(&faster, 100, 200));
    assert_int_equal(at(faster, 200).current, 5);
    assert_int_equal(at(faster, 200).recover_in, 1);
    energy ahead = ten_less(5);
    OK(energy_set_interval(&ahead, 100, -50));
    assert_int_equal(at(ahead, 0).recover_in, 100);
}

static int64_t current_under(energy e, int64_t max, int64_t now) {
    OK(energy_set_max(&e, max, now));
    return at(reloaded(e), now).current;
}

TEST(a_new_max_moves_a_full_gauge_and_caps_any_other) {
    assert_int_equal(current_under(after_use(gauge(10, 300, 2, 0), 2, 0), 20, 300), 20);
    assert_int_equal(current_under(ten_less(0), 12, 0), 12);
    assert_int_equal(current_under(ten_less(1), 5, 0), 5);
    assert_int_equal(current_under(ten_less(1), 12, 0), 9);
    energy bonus = ten_less(0);
    OK(energy_set(&bonus, 15, 0));
    assert_int_equal(current_under(bonus, 12, 0), 17);
}

TEST(fractions_of_a_second_are_exact_in_a_finer_unit) {
    assert_int_equal(at(after_use(gauge(40, 1100, 1, 0), 40, 0), 33000).current, 30);
    assert_int_equal(at(after_use(gauge(20, 100, 1, 0), 20, 0), 1000).recover_in, 100);
    assert_shown(after_use(gauge(10, 500, 1, 0), 3, 0), 0, 1000, "<Energy 7/10 recover in 00:01>");
}

TEST(a_forced_use_restarts_the_wait) {
    assert_int_equal(at(after_use(ten_less(1), 1, 299), 299).recover_in, 300);
    energy tolerant = after_use(gauge(10, 300, 1, 5), 1, 5);
    assert_int_equal(after_use(tolerant, 1, 2).used_at, 2);
}

TEST(only_used_at_guards_against_going_back) {
    energy e = ten_less(10);
    OK(energy_use(&e, 1, 300, false));
    assert_int_equal(at(e, 299).debt, 1);
    assert_int_equal(energy_use(&e, -1, -1, false), ENERGY_FUTURE);
    OK(energy_reset(&e, -1));
    assert_int_equal(at(e, -1).current, 10);
}

TEST(senseless_values_are_refused) {
    energy e = ten_less(1), full = ten_less(0);
    assert_int_equal(energy_init(&e, 10, 0, 1, 0), ENERGY_INVALID);
    assert_int_equal(energy_init(&e, 10, -300, 1, 0), ENERGY_INVALID);
    assert_int_equal(energy_init(&e, -1, 300, 1, 0), ENERGY_INVALID);
    assert_int_equal(energy_init(&e, 10, 300, 0, 0), ENERGY_INVALID);
    assert_int_equal(energy_init(&e, 10, 300, 1, -1), ENERGY_INVALID);
    assert_int_equal(energy_set_interval(&e, 0, 0), ENERGY_INVALID);
    assert_int_equal(energy_set_max(&e, -1, 0), ENERGY_INVALID);
    assert_int_equal(energy_restore(&e, 3, NULL), ENERGY_INVALID);
    assert_int_equal(energy_use(&e, -3, 0, false), ENERGY_INVALID);
    assert_int_equal(energy_use(&full, -3, 0, false), ENERGY_INVALID);
    assert_int_equal(energy_read(&(energy){0}, 0, &(energy_reading){0}), ENERGY_INVALID);
    assert_int_equal(energy_read(&e, 0, NULL), ENERGY_INVALID);
    assert_int_equal(energy_use(NULL, 1, 0, false), ENERGY_INVALID);
    assert_shown(e, 0, 1, "<Energy 9/10 recover in 05:00>");
}

TEST(text_has_no_hours_and_hides_debt) {
    assert_shown(ten_less(0), 0, 1, "<Energy 10/10>");
    assert_shown(ten_less(1), 48, 1, "<Energy 9/10 recover in 04:12>");
    assert_shown(ten_less(33), 0, 1, "<Energy 0/10 recover in 120:00>");
    energy e = ten_less(0);
    char text[15] = "untouched";
    assert_int_equal(energy_format(&e, 0, 1, text, 14), ENERGY_INVALID);
    assert_string_equal(text, "untouched");
    OK(energy_format(&e, 0, 1, text, 15));
}

TEST(equality_is_of_the_saved_form_and_order_is_of_current) {
    energy fresh = ten_less(0), spent = ten_less(1), owing = ten_less(12);
    int order = 2;
    assert_false(energy_equal(&fresh, &spent));
    OK(energy_compare(&spent, &fresh, 299, &order));
    assert_int_equal(order, -1);
    OK(energy_compare(&spent, &fresh, 300, &order));
    assert_int_equal(order, 0);
    OK(energy_compare_to(&owing, -1, 0, &order));
    assert_int_equal(order, 1);
    assert_int_equal(energy_compare(&fresh, &spent, -1, &order), ENERGY_FUTURE);
}

TEST(columns_restore_a_gauge) {
    energy spent = ten_less(3), loaded = ten_less(0);
    OK(energy_restore(&loaded, spent.used, &spent.used_at));
    assert_true(energy_equal(&loaded, &spent));
    OK(energy_restore(&loaded, -5, &(int64_t){77}));
    assert_false(loaded.has_used_at);
    assert_int_equal(at(loaded, 0).current, 15);
    OK(energy_validate(&spent));
    spent.has_used_at = false;
    assert_int_equal(energy_validate(&spent), ENERGY_INVALID);
}

TEST(the_saved_string_is_fixed_and_checked) {
    energy e = after_use(gauge(10, 300, 2, 5), 3, -7), loaded;
    char text[ENERGY_TEXT_SIZE];
    OK(energy_save(&e, text, sizeof text));
    assert_string_equal(text, "energy1:10:300:2:5:3:-7");
    OK(energy_load(&loaded, " energy1:10:300:2:5:3:-7\r\n"));
    const char *bad[] = {"",
                         "energy2:10:300:1:0:0:none",
                         "energy1:10:300:1:0:3:none",
                         "energy1:10:0:1:0:0:none",
                         "energy1:10:300:1:0:3",
                         "energy1:10:300:1:0:3:-",
                         "energy1:10:300:1:0:3:7:8",
                         "energy1:10:300:1:0:3:9223372036854775808",
                         "energy1:10:300:1:0:3:-92233720368547758080"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(energy_load(&loaded, bad[i]), ENERGY_INVALID);
        assert_true(energy_equal(&loaded, &e));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_time_given_matters),
        cmocka_unit_test(passed_runs_on_and_recovered_stops),
        cmocka_unit_test(countdowns_follow_the_recovery_quantity),
        cmocka_unit_test(countdowns_include_a_tolerated_lag),
        cmocka_unit_test(a_forced_use_keeps_a_bonus_and_a_full_gauge_timeless),
        cmocka_unit_test(debt_adds_up_and_bars_every_unforced_use),
        cmocka_unit_test(setting_clears_a_debt),
        cmocka_unit_test(adding_and_subtracting_start_from_what_is_shown),
        cmocka_unit_test(a_new_interval_leaves_the_past_alone),
        cmocka_unit_test(a_new_max_moves_a_full_gauge_and_caps_any_other),
        cmocka_unit_test(fractions_of_a_second_are_exact_in_a_finer_unit),
        cmocka_unit_test(a_forced_use_restarts_the_wait),
        cmocka_unit_test(only_used_at_guards_against_going_back),
        cmocka_unit_test(senseless_values_are_refused),
        cmocka_unit_test(text_has_no_hours_and_hides_debt),
        cmocka_unit_test(equality_is_of_the_saved_form_and_order_is_of_current),
        cmocka_unit_test(columns_restore_a_gauge),
        cmocka_unit_test(the_saved_string_is_fixed_and_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
