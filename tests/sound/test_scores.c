#include "base/memory.h"
#include "base/text.h"
#include "sound/score.h"
#include "support/support.h"

static const char head[] = "title A Test\ntempo 60\npart p piano 100 0 C4\n";

static bool read_with(score *tune, const char *rest, reason *why) {
    char text[512];
    text_format(text, sizeof text, "%s%s", head, rest);
    return score_read(tune, text, why);
}

TEST(our_tunes_are_whole_pieces) {
    assert_true(score_text_count >= 4);
    for (int i = 0; i < score_text_count; i++) {
        score tune;
        reason why;
        if (!score_read(&tune, score_texts[i], &why)) {
            fail_msg("Score %d: %s", i + 1, why.text);
        }
        assert_in_range((int)tune.seconds, 60, 125);
        unsigned used = 0;
        for (int j = 0; j < LENGTH(tune.notes); j++) {
            used |= 1U << tune.notes[j].instrument;
        }
        assert_true(__builtin_popcount(used) >= 5);
        score_free(&tune);
    }
}

TEST(signs_become_notes) {
    score tune;
    reason why;
    assert_true(read_with(&tune,
                          "section A\nchords | C | Dm Bb7 |\n"
                          "p | F#5 - . x | 3 5, 7 1' | # a comment\nform A\n",
                          &why));
    static const float expected[][2] = {{0, 78}, {3, 60}, {4, 65}, {5, 57}, {6, 80}, {7, 82}};
    assert_string_equal(tune.title, "A Test");
    assert_int_equal(LENGTH(tune.notes), COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_float_equal(tune.notes[i].start, expected[i][0], 0.001);
        assert_float_equal(tune.notes[i].pitch, expected[i][1], 0.001);
    }
    assert_float_equal(tune.notes[0].length, 1.92, 0.001);
    score_free(&tune);
}

TEST(mistakes_are_placed) {
    static const char *const cases[][2] = {
        {"section A\nchords C\np H4\nform A", "Line 6: H4 can't be played"},
        {"section A\nchords Cm9\np C4\nform A", "Line 5: Cm9 is not a chord"},
        {"section A\nchords C | C | C\np C4 | D4\nform A", "Line 6: 2 bars don't fit"},
        {"section A\nq C4", "Line 5: No part is called q"},
        {"part q tuba 100 0 C4", "No instrument is called tuba"},
        {"form B", "No section is called B"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        score tune;
        reason why;
        assert_false(read_with(&tune, cases[i][0], &why));
        assert_contains(why.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(our_tunes_are_whole_pieces),
                                       cmocka_unit_test(signs_become_notes),
                                       cmocka_unit_test(mistakes_are_placed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
