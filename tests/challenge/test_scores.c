// Fronts and histograms, against their definitions.
#include "challenge/score.h"
#include "support/support.h"

enum { MAX_CARDS = 40, ROUNDS = 2000 };

static int roll_cards(dice *source, score_card *cards, int64_t most) {
    int count = (int)roll(source, 0, MAX_CARDS);
    for (int i = 0; i < count; i++) {
        for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
            bool whole = kind != SCORE_THROUGHPUT && kind != SCORE_BALANCED;
            cards[i].of[kind] = fraction_of(roll(source, 0, most), whole ? 1 : roll(source, 1, 3));
        }
    }
    return count;
}

// In sixths, so that it is whole, and signed so that more is better.
static int64_t merit(const score_card *card, int measure) {
    int64_t sixths = card->of[measure].numerator * 6 / card->of[measure].denominator;
    return measure == SCORE_THROUGHPUT ? sixths : -sixths;
}

TEST(the_front_is_every_card_that_none_dominates) {
    dice source = {1};
    int best_at_nothing = 0;
    for (int round = 0; round < ROUNDS; round++) {
        score_card cards[MAX_CARDS];
        bool on_front[MAX_CARDS];
        int count = roll_cards(&source, cards, roll(&source, 1, 9));
        score_front(cards, count, on_front);
        for (int card = 0; card < count; card++) {
            bool dominated = false;
            unsigned beaten_on = 0;
            for (int other = 0; other < count; other++) {
                unsigned better = 0, worse = 0;
                for (int measure = 0; measure < 4; measure++) {
                    int64_t lead = merit(&cards[other], measure) - merit(&cards[card], measure);
                    better |= (unsigned)(lead > 0) << measure;
                    worse |= (unsigned)(lead < 0) << measure;
                }
                dominated |= better && !worse;
                beaten_on |= better;
            }
            assert_int_equal(on_front[card], !dominated);
            best_at_nothing += on_front[card] && beaten_on == 15;
        }
    }
    assert_true(best_at_nothing > 0); // a front is more than the record holders
}

TEST(every_card_is_counted_in_the_bin_that_holds_it) {
    dice source = {2};
    for (int round = 0; round < ROUNDS; round++) {
        score_card cards[MAX_CARDS];
        int count = roll_cards(&source, cards, INT64_C(1) << roll(&source, 0, 30));
        int most = (int)roll(&source, 2, SCORE_MAX_BINS);
        score_kind kind = (score_kind)roll(&source, 0, SCORE_COUNT - 1);
        score_histogram chart = score_histogram_of(cards, count, kind, most);
        assert_in_range(chart.bin_count, count > 0, count ? most : 0);
        int total = 0;
        for (int bin = 0; bin < chart.bin_count; bin++) {
            fraction from =
                fraction_add(chart.low, fraction_multiply(chart.width, fraction_of(bin, 1)));
            int inside = 0;
            for (int i = 0; i < count; i++) {
                inside += fraction_compare(cards[i].of[kind], from) >= 0 &&
                          fraction_compare(cards[i].of[kind], fraction_add(from, chart.width)) < 0;
            }
            assert_int_equal(chart.counts[bin], inside);
            total += inside;
        }
        assert_int_equal(total, count);
    }
}

TEST(scores_are_shown_in_full) {
    assert_string_equal(score_format(SCORE_COST, fraction_of(1234567, 1)).text, "$1,234,567");
    assert_string_equal(score_format(SCORE_COST, fraction_of(340, 1)).text, "$340");
    assert_string_equal(score_format(SCORE_THROUGHPUT, fraction_of(45, 2)).text, "22.5");
    assert_string_equal(score_format(SCORE_BALANCED, fraction_of(21, 20)).text, "1.050");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_front_is_every_card_that_none_dominates),
        cmocka_unit_test(every_card_is_counted_in_the_bin_that_holds_it),
        cmocka_unit_test(scores_are_shown_in_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
