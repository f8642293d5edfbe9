// Which medal a score wins, which comes next, and how much of a histogram it beats.
#include "challenge/medals.h"
#include "support/support.h"

static fraction whole(int64_t value) {
    return fraction_of(value, 1);
}

TEST(a_mark_is_won_by_equalling_it) {
    puzzle_def puzzle = {.challenge = true, .has_medals = true};
    const int costs[MEDAL_COUNT] = {0, 600, 400, 300}, rates[MEDAL_COUNT] = {0, 30, 60, 60};
    for (medal_kind medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        puzzle.medals[medal].of[SCORE_COST] = whole(costs[medal]);
        puzzle.medals[medal].of[SCORE_THROUGHPUT] = whole(rates[medal]);
    }
    const struct {
        score_kind kind;
        int score;
        medal_kind won, next;
    } cases[] = {{SCORE_COST, 601, MEDAL_NONE, MEDAL_BRONZE},
                 {SCORE_COST, 600, MEDAL_BRONZE, MEDAL_SILVER},
                 {SCORE_COST, 301, MEDAL_SILVER, MEDAL_GOLD},
                 {SCORE_COST, 300, MEDAL_GOLD, MEDAL_NONE},
                 {SCORE_THROUGHPUT, 29, MEDAL_NONE, MEDAL_BRONZE},
                 {SCORE_THROUGHPUT, 30, MEDAL_BRONZE, MEDAL_GOLD}, // silver shares its mark
                 {SCORE_THROUGHPUT, 61, MEDAL_GOLD, MEDAL_NONE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(medal_for(&puzzle, cases[i].kind, whole(cases[i].score)), cases[i].won);
        assert_int_equal(medal_after(&puzzle, cases[i].kind, whole(cases[i].score)), cases[i].next);
    }
}

TEST(without_marks_the_pars_set_them_within_the_target_and_the_limits) {
    puzzle_par par = {"Only", {{whole(24), whole(400), whole(10), whole(4), whole(2)}}};
    puzzle_def puzzle = {.challenge = true,
                         .targets = {{.count = 20}},
                         .limits[SCORE_COST] = 450,
                         .target_count = 1};
    assert_int_equal(medal_for(&puzzle, SCORE_COST, whole(1)), MEDAL_NONE);
    assert_int_equal(medal_after(&puzzle, SCORE_COST, whole(1)), MEDAL_NONE);
    puzzle.pars = &par;
    puzzle.par_count = 1;
    assert_int_equal(medal_mark(&puzzle, SCORE_COST, MEDAL_GOLD).numerator, 400);
    assert_int_equal(medal_mark(&puzzle, SCORE_COST, MEDAL_SILVER).numerator, 440);
    assert_int_equal(medal_mark(&puzzle, SCORE_COST, MEDAL_BRONZE).numerator, 450);
    assert_int_equal(medal_mark(&puzzle, SCORE_THROUGHPUT, MEDAL_SILVER).numerator, 21);
    assert_int_equal(medal_mark(&puzzle, SCORE_THROUGHPUT, MEDAL_BRONZE).numerator, 20);
}

TEST(a_score_beats_only_the_bins_that_are_wholly_worse) {
    score_histogram spread = {whole(100), whole(100), 3, {2, 3, 5}};
    assert_int_equal(spread_percent_beaten(&spread, SCORE_COST, whole(99)), 100);
    assert_int_equal(spread_percent_beaten(&spread, SCORE_COST, whole(200)), 50);
    assert_int_equal(spread_percent_beaten(&spread, SCORE_COST, whole(900)), 0);
    assert_int_equal(spread_percent_beaten(&spread, SCORE_THROUGHPUT, whole(199)), 0);
    assert_int_equal(spread_percent_beaten(&spread, SCORE_THROUGHPUT, whole(200)), 20);
    assert_int_equal(spread_percent_beaten(&spread, SCORE_THROUGHPUT, whole(400)), 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_is_won_by_equalling_it),
        cmocka_unit_test(without_marks_the_pars_set_them_within_the_target_and_the_limits),
        cmocka_unit_test(a_score_beats_only_the_bins_that_are_wholly_worse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
