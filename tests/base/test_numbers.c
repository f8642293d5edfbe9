#include "base/amount.h"
#include "base/hash.h"
#include "support/support.h"

TEST(money_is_shown_short_and_never_rounded_up) {
    assert_string_equal(format_money(0).text, "$0");
    assert_string_equal(format_money(4056).text, "$4,056");
    assert_string_equal(format_money(10199).text, "$10.19K");
    assert_string_equal(format_money(100000).text, "$100K");
    assert_string_equal(format_money(999999).text, "$999.9K");
    assert_string_equal(format_money(-2410000).text, "-$2.41M");
    assert_string_equal(format_money(8000000000000).text, "$8T");
    assert_string_equal(format_count((money)7500000000000 * 1000000000).text, "7.5Sx");
    assert_string_equal(format_money(MONEY_MAX).text, "$1Ud");
    assert_string_equal(format_money(-170 * MONEY_MAX).text, "-$170Ud");
}

TEST(a_ticking_sum_keeps_its_width_and_a_price_has_no_idle_zeros) {
    assert_string_equal(format_ticking(1350000).text, "$1.350M");
    assert_string_equal(format_ticking(412899999999).text, "$412.8B");
    assert_string_equal(format_ticking(600000000).text, "$600.0M");
    assert_string_equal(format_price(6000000).text, "$6M");
    assert_string_equal(format_price(6000001).text, "$6.001M");
    assert_string_equal(format_price(999901).text, "$1M");
    assert_string_equal(format_price(9999).text, "$9,999");
}

static money as_read(formatted shown) {
    money value = -1;
    assert_true(amount_parse(shown.text, &value));
    return value;
}

TEST(cash_never_reads_higher_nor_a_price_lower_than_it_is) {
    dice source = {2};
    for (int i = 0; i < 2000; i++) {
        money sum = money_multiply(roll(&source, 0, INT64_MAX) >> roll(&source, 0, 62),
                                   roll(&source, 1, INT64_MAX) >> roll(&source, 0, 62));
        money cash = as_read(format_ticking(sum)), price = as_read(format_price(sum));
        assert_true(cash <= sum && sum <= price && price - cash <= sum / 1000);
        assert_true(as_read(amount_scientific(amount_read(format_count(sum).text))) == cash);
    }
}

TEST(amounts_are_typed_as_they_are_shown) {
    const struct {
        const char *typed;
        money value;
    } good[] = {{"1.5m", 1500000}, {" $2,500 ", 2500}, {"3qa", 3000000000000000},
                {"2.5E+3", 2500},  {"1.2345K", 1234},  {"7e99999999999", MONEY_MAX}};
    for (int i = 0; i < COUNT_OF(good); i++) {
        money read = 0;
        assert_true(amount_parse(good[i].typed, &read));
        assert_money_equal(read, good[i].value);
    }
    const char *bad[] = {"", "$", "M", "5Q", "5MM", "1,5M", "1.2.3", "5e", "5 apples"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        money read = 0;
        assert_false(amount_parse(bad[i], &read));
    }
}

TEST(money_stops_at_its_limit) {
    assert_money_equal(money_add(MONEY_MAX, 1), MONEY_MAX);
    assert_money_equal(money_multiply(MONEY_MAX, MONEY_MAX), MONEY_MAX);
    assert_money_equal(money_multiply(MONEY_MAX, -3000), -MONEY_MAX);
    assert_money_equal(money_scale_down(MONEY_MAX, INT64_MAX, INT64_MAX), MONEY_MAX);
    assert_money_equal(money_scale_down(10, 1, 3), 3);
    assert_money_equal(money_scale_up(10, 1, 3), 4);
}

TEST(money_survives_its_text_form) {
    dice source = {1};
    for (int i = 0; i < 1000; i++) {
        money amount = money_multiply(roll(&source, INT64_MIN, INT64_MAX),
                                      roll(&source, 0, INT64_MAX) >> roll(&source, 0, 62));
        money read = 0;
        assert_true(money_parse(format_digits(amount).text, &read));
        assert_true(read == amount);
    }
    const char *bad[] = {"", "-", "12abc", "1.5", " 1", "1000000000000000000000000000000000001"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        money read = 0;
        assert_false(money_parse(bad[i], &read));
    }
}

TEST(times_are_shown_in_two_units) {
    assert_string_equal(format_duration(0).text, "0 s");
    assert_string_equal(format_duration(200).text, "3 min 20 s");
    assert_string_equal(format_duration(7200).text, "2 h");
    assert_string_equal(format_duration(3 * 86400 + 4 * 3600 + 5).text, "3 d 4 h");
    assert_string_equal(format_duration(400 * 86400).text, "1 y 35 d");
    assert_string_equal(format_countdown(161).text, "02:41");
    assert_string_equal(format_countdown(3761).text, "1:02:41");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(money_is_shown_short_and_never_rounded_up),
        cmocka_unit_test(a_ticking_sum_keeps_its_width_and_a_price_has_no_idle_zeros),
        cmocka_unit_test(cash_never_reads_higher_nor_a_price_lower_than_it_is),
        cmocka_unit_test(amounts_are_typed_as_they_are_shown),
        cmocka_unit_test(money_stops_at_its_limit),
        cmocka_unit_test(money_survives_its_text_form),
        cmocka_unit_test(times_are_shown_in_two_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
