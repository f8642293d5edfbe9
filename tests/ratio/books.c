#include "books.h"

ratio_book book_of_items(int count) {
    ratio_book book = {0};
    for (int i = 0; i < count; i++) {
        arrput(book.items, arena_format(&book.pool, "item%d", i));
    }
    arrput(book.machines, ((ratio_machine){"machine", {1, 1}, 1, {0, 1}}));
    return book;
}

ratio_recipe *book_new_recipe(ratio_book *book, int64_t seconds) {
    const char *name = arena_format(&book->pool, "recipe%d", LENGTH(book->recipes));
    arrput(book->recipes, ((ratio_recipe){name, 0, {seconds, 1}}));
    return &arrlast(book->recipes);
}

static void check_balance(const ratio_book *book, const ratio_plan *plan, int item, int wanted) {
    mpq_t sum, term;
    mpq_inits(sum, term, NULL);
    for (int s = 0; s < LENGTH(plan->steps); s++) {
        const ratio_recipe *recipe = &book->recipes[plan->steps[s].recipe];
        for (int i = 0; i < LENGTH(recipe->amounts); i++) {
            const ratio_amount *amount = &recipe->amounts[i];
            if (amount->item == item) {
                mpq_set_si(term, 60 * (amount->given.numerator - amount->taken.numerator),
                           (unsigned long)recipe->seconds.numerator);
                mpq_canonicalize(term);
                mpq_mul(term, term, plan->steps[s].machines);
                mpq_add(sum, sum, term);
            }
        }
    }
    for (int i = 0; i < LENGTH(plan->flows); i++) {
        if (plan->flows[i].item == item) {
            assert_true(mpq_sgn(plan->flows[i].raw) >= 0 && mpq_sgn(plan->flows[i].surplus) >= 0);
            mpq_add(sum, sum, plan->flows[i].raw);
            mpq_sub(sum, sum, plan->flows[i].surplus);
        }
    }
    assert_int_equal(mpq_cmp_si(sum, item == wanted, 1), 0);
    mpq_clears(sum, term, NULL);
}

// Whole numbers in the plan's own proportions, with no common factor.
static void check_perfect_ratio(const ratio_plan *plan) {
    mpq_t scaled;
    mpz_t common;
    mpq_init(scaled);
    mpz_init(common);
    for (int s = 0; s < LENGTH(plan->steps); s++) {
        mpq_mul(scaled, plan->steps[s].machines, plan->perfect_rate);
        assert_true(mpq_sgn(scaled) > 0 && mpq_equal(scaled, plan->steps[s].perfect));
        assert_int_equal(mpz_cmp_ui(mpq_denref(scaled), 1), 0);
        mpz_gcd(common, common, mpq_numref(scaled));
    }
    assert_int_equal(mpz_cmp_ui(common, 1), 0);
    mpq_clear(scaled);
    mpz_clear(common);
}

ratio_plan *checked_plan(const ratio_book *book, ratio_request request, reason *why) {
    mpq_t one;
    mpq_init(one);
    mpq_set_ui(one, 1, 1);
    request.rate = one;
    ratio_plan *plan = ratio_solve(book, &request, why);
    mpq_clear(one);
    if (plan) {
        for (int item = 0; item < LENGTH(book->items); item++) {
            check_balance(book, plan, item, request.item);
        }
        check_perfect_ratio(plan);
    }
    return plan;
}
