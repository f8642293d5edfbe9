// The boards of ranked careers, kept in order one change at a time, against counting afresh.
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "server/ranked/placings.h"
#include "support/support.h"

enum { ACCOUNTS = 30, GOALS = 3, SCORES = 6, ROUNDS = 400, ABSENT = 0 };

static const char *const boards[] = {"1-new", "0-old"};
static int scores[ACCOUNTS][COUNT_OF(boards)][GOALS];

static void change_one(placing_table *table, int round) {
    int who = (int)(random_at(1, 0, 0, round) % ACCOUNTS);
    placing *fresh = NULL;
    for (int board = 0; board < COUNT_OF(boards); board++) {
        for (int goal = 0; goal < GOALS; goal++) {
            int score = (int)(random_at(2, (uint64_t)board, (uint64_t)goal, round) % SCORES);
            placing row = {.goal = goal, .score = format_digits(score), .career = who + 1};
            text_copy(row.board.text, sizeof row.board.text, boards[board]);
            scores[who][board][goal] = score;
            if (score != ABSENT) {
                row.text = memory_copy_text("{}");
                arrput(fresh, row);
            }
        }
    }
    placings_replace(table, who + 1, fresh);
}

static int count_below(int board, int goal, int score) {
    int count = 0;
    for (int who = 0; who < ACCOUNTS; who++) {
        count += scores[who][board][goal] != ABSENT && scores[who][board][goal] < score;
    }
    return count;
}

static void check_board(placing_table *table, int board, int goal) {
    placing_span span = placings_on(table, boards[board], goal);
    assert_int_equal(span.count, count_below(board, goal, SCORES));
    for (int who = 0; who < ACCOUNTS; who++) {
        const placing *row = placings_find(table, who + 1, boards[board], goal);
        int score = scores[who][board][goal];
        assert_int_equal(row != NULL, score != ABSENT);
        if (row) {
            int rank = placings_rank(span, row);
            assert_int_equal(rank, 1 + count_below(board, goal, score));
            assert_string_equal(span.rows[rank - 1]->score.text, row->score.text);
        }
    }
}

TEST(ranks_are_as_counted_after_single_changes_and_after_many) {
    placing_table table = {0};
    assert_int_equal(placings_on(&table, boards[0], 0).count, 0);
    for (int round = 0; round < ROUNDS; round++) {
        if (round % 50 == 0) {
            placings_suspend(&table);
            change_one(&table, ROUNDS + round);
            change_one(&table, round);
            placings_resume(&table);
        } else {
            change_one(&table, round);
        }
        check_board(&table, round % COUNT_OF(boards), round % GOALS);
    }
    assert_int_equal(placings_on(&table, "2-unknown", 0).count, 0);
    placings_clear(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_are_as_counted_after_single_changes_and_after_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
