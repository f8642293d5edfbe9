#include "base/actions.h"
#include "support/support.h"

TEST(placeholders_become_keys_and_all_other_text_stays) {
    static const char *const cases[][2] = {
        {"{floor_rotate} turns it, {floor_build} builds ({L}).", "R turns it, Space builds (L)."},
        {"{career_market}{bench_step}", "F2."},
        {"Press R or Space (5).", "Press R or Space (5)."},
        {"{no_such_action} {} { {floor_flip} {floor_flip", "{no_such_action} {} { F {floor_flip"},
        {"{{floor_flip} é{", "{floor_flip} é{"},
        {"", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(with_usual_keys(cases[i][0]).text, cases[i][1]);
    }
}

TEST(an_escaped_name_comes_out_as_it_went_in) {
    static const char *const names[] = {"Plan B", "{map_rush}", "{{L}}", "{", "a{{{b"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char escaped[32];
        escape_placeholders(escaped, sizeof escaped, names[i]);
        assert_string_equal(with_usual_keys(escaped).text, names[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placeholders_become_keys_and_all_other_text_stays),
        cmocka_unit_test(an_escaped_name_comes_out_as_it_went_in)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
