#include "books.h"

#include "ratio/chain.h"
#include "ratio/exact.h"

ratio_book book_of_items(int count) {
    ratio_book book = {0};
    for (int i = 0; i < count; i++) {
        arrput(book.items, arena_format(&book.pool, "item%d", i));
    }
    arrput(book.machines, ((ratio_machine){"machine", {1, 1}, 1, {0, 1}, 0, {0, 1}}));
    return book;
}

ratio_recipe *book_new_recipe(ratio_book *book, int64_t seconds) {
    const char *name = arena_format(&book->pool, "recipe%d", LENGTH(book->recipes));
    arrput(book->recipes, ((ratio_recipe){name, 0, {seconds, 1}}));
    return &arrlast(book->recipes);
}

static void scale(mpq_t value, int64_t numerator, int64_t denominator) {
    mpq_t factor;
    mpq_init(factor);
    exact_set(factor, (yaml_fraction){numerator, denominator});
    mpq_mul(value, value, factor);
    mpq_clear(factor);
}

// What a step's machines add to the stock of an item in a minute.
static void step_gain(mpq_t out, const ratio_book *book, const ratio_step *step,
                      const ratio_amount *amount) {
    const ratio_machine *machine = &book->machines[step->machine];
    yaml_fraction seconds = book->recipes[step->recipe].seconds, bonus = machine->productivity;
    yaml_fraction given = amount->given, taken = amount->taken;
    mpq_set(out, step->machines);
    scale(out, given.numerator * taken.denominator - taken.numerator * given.denominator,
          given.denominator * taken.denominator);
    scale(out, 60 * machine->batch * machine->speed.numerator, machine->speed.denominator);
    scale(out, seconds.denominator, seconds.numerator);
    if (mpq_sgn(out) > 0 && bonus.numerator) {
        scale(out, bonus.denominator + bonus.numerator, bonus.denominator);
    }
}

static void check_balance(const ratio_book *book, const ratio_plan *plan, int wanted) {
    mpq_t *sums = NEW_ARRAY(mpq_t, LENGTH(book->items)), gain;
    mpq_init(gain);
    for (int item = 0; item < LENGTH(book->items); item++) {
        mpq_init(sums[item]);
    }
    for (int s = 0; s < LENGTH(plan->steps); s++) {
        const ratio_amount *amounts = book->recipes[plan->steps[s].recipe].amounts;
        for (int i = 0; i < LENGTH(amounts); i++) {
            step_gain(gain, book, &plan->steps[s], &amounts[i]);
            mpq_add(sums[amounts[i].item], sums[amounts[i].item], gain);
        }
    }
    for (int i = 0; i < LENGTH(plan->flows); i++) {
        const ratio_flow *flow = &plan->flows[i];
        assert_true(mpq_sgn(flow->raw) >= 0 && mpq_sgn(flow->surplus) >= 0);
        mpq_add(sums[flow->item], sums[flow->item], flow->raw);
        mpq_sub(sums[flow->item], sums[flow->item], flow->surplus);
    }
    for (int item = 0; item < LENGTH(book->items); item++) {
        assert_int_equal(mpq_cmp_si(sums[item], item == wanted, 1), 0);
        mpq_clear(sums[item]);
    }
    mpq_clear(gain);
    free(sums);
}

static bool is_left_over(const ratio_plan *plan, int item) {
    for (int i = 0; i < LENGTH(plan->flows); i++) {
        if (plan->flows[i].item == item && mpq_sgn(plan->flows[i].surplus) > 0) {
            return true;
        }
    }
    return false;
}

// A step whose products were all left over could run less, and nothing would be missed.
static void check_no_disposal(const ratio_book *book, const ratio_plan *plan) {
    for (int s = 0; s < LENGTH(plan->steps); s++) {
        const ratio_amount *amounts = book->recipes[plan->steps[s].recipe].amounts;
        bool needed = false;
        for (int i = 0; i < LENGTH(amounts); i++) {
            needed |= chain_sign(&amounts[i]) > 0 && !is_left_over(plan, amounts[i].item);
        }
        assert_true(needed && !plan->steps[s].disposes);
    }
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
    assert_true(!plan->steps || mpz_cmp_ui(common, 1) == 0);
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
        check_balance(book, plan, request.item);
        check_perfect_ratio(plan);
    }
    if (plan && request.goal == RATIO_LEAST_WASTE) {
        check_no_disposal(book, plan);
    }
    return plan;
}
