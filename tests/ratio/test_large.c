// Books too large to search, with the answer planted. Every item has a mass, raw input weighs 1,
// and no recipe creates mass. So no plan takes less raw input than its product weighs, and the
// recipes that lose nothing reach that bound with no surplus.
#include "books.h"

enum { RAW = 0, ITEMS = 150, EXTRA_RECIPES = 150 };

typedef struct {
    ratio_book book;
    int64_t masses[ITEMS];
} planted;

// Returns the mass added.
static int64_t add_random(planted *world, dice *source, ratio_recipe *recipe, int below, int sign) {
    int item = (int)roll(source, 1, below - 1);
    int64_t count = roll(source, 1, 5);
    ratio_amount *amount = ratio_recipe_amount(recipe, item);
    (sign > 0 ? &amount->given : &amount->taken)->numerator += count;
    return sign * count * world->masses[item];
}

// Product and raw input are added to balance it. Only an extra recipe may lose mass.
static void add_recipe(planted *world, dice *source, int product, int below, bool extra) {
    ratio_recipe *recipe = book_new_recipe(&world->book, roll(source, 1, 30));
    int64_t created = extra ? roll(source, 0, 3) + add_random(world, source, recipe, below, 1) : 0;
    for (int i = 0; i < 3 && below > 1; i++) {
        created += add_random(world, source, recipe, below, -1);
    }
    int64_t count = MAX(-created, 0) / world->masses[product] + 1;
    ratio_recipe_amount(recipe, product)->given.numerator += count;
    ratio_recipe_amount(recipe, RAW)->taken.numerator = created + count * world->masses[product];
}

static planted plant(uint64_t seed) {
    dice source = {seed};
    planted world = {book_of_items(ITEMS), {1}};
    for (int item = 1; item < ITEMS; item++) {
        world.masses[item] = roll(&source, 5, 60);
        add_recipe(&world, &source, item, item, false);
    }
    for (int i = 0; i < EXTRA_RECIPES; i++) {
        add_recipe(&world, &source, (int)roll(&source, 1, ITEMS - 1), ITEMS, true);
    }
    return world;
}

static void reverse_recipes(ratio_book *book) {
    for (int low = 0, high = LENGTH(book->recipes) - 1; low < high; low++, high--) {
        ratio_recipe first = book->recipes[low];
        book->recipes[low] = book->recipes[high];
        book->recipes[high] = first;
    }
}

TEST(the_planted_bound_is_reached_in_any_order_of_recipes) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        planted world = plant(seed);
        ratio_request request = {.item = ITEMS - 1};
        ratio_plan *plan = checked_plan(&world.book, request, NULL);
        reverse_recipes(&world.book);
        ratio_plan *again = checked_plan(&world.book, request, NULL);
        assert_true(plan && again && LENGTH(plan->steps) > 10);
        assert_int_equal(mpq_sgn(plan->totals[RATIO_LEAST_SURPLUS]), 0);
        assert_int_equal(mpq_cmp_si(plan->totals[RATIO_LEAST_RAW], world.masses[ITEMS - 1], 1), 0);
        for (int goal = 0; goal < RATIO_TOTAL_COUNT; goal++) {
            assert_true(mpq_equal(plan->totals[goal], again->totals[goal]));
        }
        ratio_plan_free(plan);
        ratio_plan_free(again);
        ratio_book_free(&world.book);
    }
}

// The twins' times differ by less than a double can tell, so only exact arithmetic gets this right.
TEST(a_difference_that_rounding_hides_still_decides) {
    planted world = plant(5);
    int count = LENGTH(world.book.recipes);
    for (int r = 0; r < count; r++) {
        world.book.recipes[r].seconds.numerator <<= 56;
        ratio_recipe *twin =
            book_new_recipe(&world.book, world.book.recipes[r].seconds.numerator - 1);
        for (int i = 0; i < LENGTH(world.book.recipes[r].amounts); i++) {
            arrput(twin->amounts, world.book.recipes[r].amounts[i]);
        }
    }
    ratio_plan *plan = checked_plan(&world.book, (ratio_request){.item = ITEMS / 2}, NULL);
    assert_non_null(plan);
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        assert_true(plan->steps[i].recipe >= count);
    }
    ratio_plan_free(plan);
    ratio_book_free(&world.book);
}

TEST(a_lossy_loop_under_a_large_book_is_named) {
    planted world = plant(6);
    ratio_recipe *recipe = book_new_recipe(&world.book, 1);
    *ratio_recipe_amount(recipe, RAW) = (ratio_amount){RAW, {2, 1}, {1, 1}};
    ratio_recipe_amount(recipe, 1)->taken.numerator = 1;
    reason why;
    assert_null(checked_plan(&world.book, (ratio_request){.item = ITEMS - 1}, &why));
    assert_contains(why.text, "item149 needs item0, which can't be made");
    ratio_book_free(&world.book);
}

TEST(the_work_limit_ends_in_a_refusal) {
    planted world = plant(1);
    reason why;
    ratio_request request = {.item = ITEMS - 1, .max_work = 1000};
    assert_null(checked_plan(&world.book, request, &why));
    assert_contains(why.text, "too tangled");
    ratio_book_free(&world.book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_planted_bound_is_reached_in_any_order_of_recipes),
        cmocka_unit_test(a_difference_that_rounding_hides_still_decides),
        cmocka_unit_test(a_lossy_loop_under_a_large_book_is_named),
        cmocka_unit_test(the_work_limit_ends_in_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
