#include "base/text.h"
#include "support/support.h"

TEST(text_is_cut_between_characters) {
    char out[6];
    text_copy(out, sizeof out, "花生酱");
    assert_string_equal(out, "花");
    text_copy(out, sizeof out, "ab花生");
    assert_string_equal(out, "ab花");
}

TEST(a_reason_cannot_drive_a_terminal) {
    reason why;
    reason_set(&why, "No place is called %s.", "\x1b[2J\xff\xc2\x9b");
    assert_string_equal(why.text, "No place is called ?[2J??.");
}

TEST(names_may_be_in_any_script) {
    char name[NAME_SIZE];
    const char *good[] = {"Ada",
                          "花生酱",
                          "Мария",
                          "مريم",
                          "José O'Neil",
                          "🥜",
                          "花花花花花花花花花花花花花花花花花花花花花花花花"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(text_player_name(name, good[i], NULL));
        assert_string_equal(name, good[i]);
    }
    assert_true(text_player_name(name, "  Ada L \u3000", NULL));
    assert_string_equal(name, "Ada L");
}

TEST(bad_names_are_refused_with_the_rule) {
    char name[NAME_SIZE];
    reason why;
    const char *wrong_length[] = {"", "   ", "\u200b", "abcdefghijklmnopqrstuvwxy"};
    for (int i = 0; i < COUNT_OF(wrong_length); i++) {
        assert_false(text_player_name(name, wrong_length[i], &why));
        assert_contains(why.text, "1 to 24 characters");
    }
    const char *unprintable[] = {"a\nb", "\x1b[31m", "a\xff"};
    for (int i = 0; i < COUNT_OF(unprintable); i++) {
        assert_false(text_player_name(name, unprintable[i], &why));
        assert_contains(why.text, "control characters");
    }
}

TEST(misspelt_names_get_a_guess) {
    assert_true(text_same_name(" Iron Plate", "iron_plate"));
    assert_false(text_same_name("iron", "iron_plate"));
    text_guess guess = {.typed = "Mras"};
    text_guess_offer(&guess, "Luna");
    assert_null(guess.best);
    text_guess_offer(&guess, "Mars");
    assert_string_equal(guess.best, "Mars");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(a_reason_cannot_drive_a_terminal),
        cmocka_unit_test(names_may_be_in_any_script),
        cmocka_unit_test(bad_names_are_refused_with_the_rule),
        cmocka_unit_test(misspelt_names_get_a_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
