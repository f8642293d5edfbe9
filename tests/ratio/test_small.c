// Random small books, full of ties, loops, catalysts and sinks, against trying every corner of
// the problem with Cramer's rule.
#include "books.h"

// Items from MADE on are raw, and weigh 1 and 2. The variables are the recipes, and then the
// surpluses.
enum { MADE = 4, ITEMS = MADE + 2, RECIPES = 7, VARIABLES = RECIPES + MADE };

typedef struct {
    int64_t gains[VARIABLES][MADE];
    int64_t costs[VARIABLES][RATIO_TOTAL_COUNT]; // in sixtieths
} puzzle;

typedef struct {
    int64_t totals[RATIO_TOTAL_COUNT], divisor; // the divisor is 0 if there is no solution
} corner;

static ratio_book random_book(dice *source) {
    ratio_book book = book_of_items(ITEMS);
    for (int item = MADE; item < ITEMS; item++) {
        arrput(book.raws, ((ratio_raw){item, {item - MADE + 1, 1}}));
    }
    int64_t most = roll(source, 1, 4);
    for (int r = 0; r < RECIPES; r++) {
        ratio_recipe *recipe = book_new_recipe(&book, roll(source, 1, most));
        for (int item = 0; item < ITEMS; item++) {
            ratio_amount *amount = ratio_recipe_amount(recipe, item);
            amount->taken.numerator = roll(source, 0, 1) ? roll(source, 1, most) : 0;
            amount->given.numerator =
                item < MADE && !roll(source, 0, 4) ? roll(source, 1, most) : 0;
            if (item == r && item < MADE) {
                amount->taken.numerator = 0;
                amount->given.numerator = roll(source, 1, most);
            }
        }
    }
    return book;
}

static puzzle puzzle_of(const ratio_book *book) {
    puzzle out = {0};
    for (int r = 0; r < RECIPES; r++) {
        const ratio_amount *amounts = book->recipes[r].amounts;
        for (int item = 0; item < MADE; item++) {
            out.gains[r][item] = amounts[item].given.numerator - amounts[item].taken.numerator;
        }
        for (int item = MADE; item < ITEMS; item++) {
            out.costs[r][RATIO_LEAST_RAW] += 60 * (item - MADE + 1) * amounts[item].taken.numerator;
        }
        out.costs[r][RATIO_LEAST_MACHINES] = book->recipes[r].seconds.numerator;
    }
    for (int item = 0; item < MADE; item++) {
        out.gains[RECIPES + item][item] = -1;
        out.costs[RECIPES + item][RATIO_LEAST_SURPLUS] = 60;
    }
    return out;
}

// Of the rows from `row` on, and the columns not marked in `used`.
static int64_t determinant(const int64_t *const columns[MADE], int row, unsigned used) {
    int64_t sum = row == MADE, sign = 1;
    for (int i = 0; i < MADE; i++) {
        if (!(used >> i & 1)) {
            int64_t entry = columns[i][row];
            sum += entry ? sign * entry * determinant(columns, row + 1, used | 1U << i) : 0;
            sign = -sign;
        }
    }
    return sum;
}

static corner corner_at(const puzzle *given, unsigned chosen, int wanted) {
    int variables[MADE];
    const int64_t *columns[MADE];
    for (int i = 0; i < MADE; i++, chosen &= chosen - 1) {
        variables[i] = __builtin_ctz(chosen);
        columns[i] = given->gains[variables[i]];
    }
    int64_t demand[MADE] = {0}, divisor = determinant(columns, 0, 0);
    demand[wanted] = 1;
    corner found = {.divisor = 60 * llabs(divisor)};
    for (int i = 0; i < MADE && found.divisor; i++) {
        columns[i] = demand;
        int64_t value = determinant(columns, 0, 0) * (divisor < 0 ? -1 : 1);
        columns[i] = given->gains[variables[i]];
        found.divisor = value < 0 ? 0 : found.divisor;
        for (int goal = 0; goal < RATIO_TOTAL_COUNT; goal++) {
            found.totals[goal] += value * given->costs[variables[i]][goal];
        }
    }
    return found;
}

static bool beats(const corner *a, const corner *b, ratio_goal goal) {
    static const ratio_goal orders[RATIO_TOTAL_COUNT][RATIO_TOTAL_COUNT] = {
        {RATIO_LEAST_SURPLUS, RATIO_LEAST_RAW, RATIO_LEAST_MACHINES},
        {RATIO_LEAST_RAW, RATIO_LEAST_MACHINES, RATIO_LEAST_SURPLUS},
        {RATIO_LEAST_MACHINES, RATIO_LEAST_RAW, RATIO_LEAST_SURPLUS}};
    int64_t excess = 0;
    for (int i = 0; i < RATIO_TOTAL_COUNT && excess == 0; i++) {
        excess = a->totals[orders[goal][i]] * b->divisor - b->totals[orders[goal][i]] * a->divisor;
    }
    return a->divisor && (!b->divisor || excess < 0);
}

static corner best_corner(const puzzle *given, int wanted, ratio_goal goal) {
    corner best = {0};
    for (unsigned chosen = 0; chosen < 1U << VARIABLES; chosen++) {
        if (__builtin_popcount(chosen) == MADE) {
            corner next = corner_at(given, chosen, wanted);
            best = beats(&next, &best, goal) ? next : best;
        }
    }
    return best;
}

static void check_blame(const puzzle *given, const reason *why) {
    const char *end = strstr(why->text, ", which can't be made");
    end = end ? end : strstr(why->text, " can't be made");
    assert_non_null(end);
    assert_int_equal(best_corner(given, end[-1] - '0', RATIO_LEAST_RAW).divisor, 0);
}

TEST(the_plan_is_the_best_corner_or_there_is_none) {
    dice source = {1};
    int impossible = 0, with_surplus = 0, clean = 0;
    for (int round = 0; round < 3000; round++) {
        ratio_book book = random_book(&source);
        puzzle given = puzzle_of(&book);
        ratio_request request = {.item = round % MADE, .goal = (ratio_goal)(round % 3)};
        corner best = best_corner(&given, request.item, request.goal);
        reason why;
        ratio_plan *plan = checked_plan(&book, request, &why);
        assert_int_equal(plan != NULL, best.divisor != 0);
        for (int goal = 0; plan && goal < RATIO_TOTAL_COUNT; goal++) {
            assert_int_equal(
                mpq_cmp_si(plan->totals[goal], best.totals[goal], (unsigned long)best.divisor), 0);
        }
        if (!plan) {
            check_blame(&given, &why);
        }
        *(!plan ? &impossible : best.totals[RATIO_LEAST_SURPLUS] ? &with_surplus : &clean) += 1;
        ratio_plan_free(plan);
        ratio_book_free(&book);
    }
    assert_true(impossible > 100 && with_surplus > 100 && clean > 100);
}

// checked_plan sees that no step only uses up surplus.
TEST(the_least_waste_has_a_plan_whenever_there_is_one) {
    dice source = {2};
    int dearer = 0;
    for (int round = 0; round < 1500; round++) {
        ratio_book book = random_book(&source);
        ratio_request request = {.item = round % MADE, .goal = RATIO_LEAST_RAW};
        ratio_plan *thrifty = checked_plan(&book, request, NULL);
        request.goal = RATIO_LEAST_WASTE;
        ratio_plan *plan = checked_plan(&book, request, NULL);
        assert_int_equal(plan != NULL, thrifty != NULL);
        dearer += plan && thrifty &&
                  !mpq_equal(plan->totals[RATIO_LEAST_RAW], thrifty->totals[RATIO_LEAST_RAW]);
        ratio_plan_free(plan);
        ratio_plan_free(thrifty);
        ratio_book_free(&book);
    }
    assert_true(dearer > 0);
}

TEST(raw_items_that_are_worked_out_still_balance) {
    dice source = {3};
    int recovered = 0;
    for (int round = 0; round < 1500; round++) {
        ratio_book book = random_book(&source);
        arrfree(book.raws);
        reason why;
        ratio_request request = {.item = round % MADE, .goal = (ratio_goal)(round / MADE % 4)};
        ratio_plan *plan = checked_plan(&book, request, &why);
        for (int i = 0; plan && i < LENGTH(plan->flows); i++) {
            recovered += plan->flows[i].item < MADE && mpq_sgn(plan->flows[i].raw) > 0;
        }
        ratio_plan_free(plan);
        ratio_book_free(&book);
    }
    assert_true(recovered > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plan_is_the_best_corner_or_there_is_none),
        cmocka_unit_test(the_least_waste_has_a_plan_whenever_there_is_one),
        cmocka_unit_test(raw_items_that_are_worked_out_still_balance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
