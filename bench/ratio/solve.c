// How long a plan takes on generated recipe books, from plain trees to dense tangles of loops.
#include "base/hash.h"
#include "platform/clock.h"
#include "ratio/plan.h"

enum { RAW_ITEMS = 10, SEEDS = 5, NEARBY = 40 };

typedef struct {
    const char *name;
    int by_product_percent;
    int loop_percent; // of recipes that take an item from anywhere, even far downstream
} style;

static int pick(uint64_t seed, int64_t *draws, int low, int high) {
    return low + (int)(random_at(seed, 0, 0, (*draws)++) % (uint64_t)(high - low + 1));
}

// Each item has a recipe from earlier items, and a third of the recipes are alternatives.
static ratio_book generate(const style *kind, int recipes, uint64_t seed) {
    ratio_book book = {0};
    int64_t draws = 0;
#define PICK(low, high) pick(seed, &draws, low, high)
    int made = recipes * 2 / 3, items = RAW_ITEMS + made;
    for (int i = 0; i < items; i++) {
        arrput(book.items, arena_format(&book.pool, "item%d", i));
    }
    arrput(book.machines, ((ratio_machine){"machine", {3, 4}, 1, {2, 1}}));
    for (int r = 0; r < recipes; r++) {
        int product = RAW_ITEMS + (r < made ? r : PICK(0, made - 1));
        ratio_recipe recipe = {"recipe", 0, {PICK(1, 120), 10}};
        ratio_recipe_amount(&recipe, product)->given.numerator = PICK(1, 10);
        for (int inputs = PICK(1, 4); inputs > 0; inputs--) {
            int item = PICK(PICK(0, 1) ? 0 : MAX(product - NEARBY, 0), product - 1);
            ratio_recipe_amount(&recipe, item)->taken.numerator = PICK(1, 10);
        }
        if (PICK(1, 100) <= kind->by_product_percent) {
            int item = PICK(RAW_ITEMS, product);
            ratio_recipe_amount(&recipe, item)->given.numerator += PICK(1, 5);
        }
        if (r >= made && PICK(1, 100) <= 3 * kind->loop_percent) {
            int item = PICK(RAW_ITEMS, items - 1);
            ratio_recipe_amount(&recipe, item)->taken.numerator += 1;
        }
        arrput(book.recipes, recipe);
    }
#undef PICK
    return book;
}

static void measure(const style *kind, int recipes, const mpq_t rate) {
    double total_ms = 0, worst_ms = 0;
    int most_steps = 0, refused = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        ratio_book book = generate(kind, recipes, seed);
        ratio_request request = {
            .item = LENGTH(book.items) - 1, .rate = rate, .goal = RATIO_LEAST_WASTE};
        int64_t began = clock_cpu_ns();
        ratio_plan *plan = ratio_solve(&book, &request, NULL);
        double took_ms = (double)(clock_cpu_ns() - began) / 1e6;
        total_ms += took_ms;
        worst_ms = MAX(worst_ms, took_ms);
        most_steps = MAX(most_steps, plan ? LENGTH(plan->steps) : 0);
        refused += !plan;
        ratio_plan_free(plan);
        ratio_book_free(&book);
    }
    printf("%-8s %4d recipes: mean %7.1f ms, worst %7.1f ms, up to %3d used, %d of %d refused\n",
           kind->name, recipes, total_ms / SEEDS, worst_ms, most_steps, refused, SEEDS);
}

int main(void) {
    static const style styles[] = {{"plain", 0, 0}, {"typical", 10, 3}, {"tangled", 50, 25}};
    static const int sizes[] = {150, 500, 1000};
    mpq_t rate;
    mpq_init(rate);
    mpq_set_ui(rate, 60, 1);
    for (int kind = 0; kind < COUNT_OF(styles); kind++) {
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            measure(&styles[kind], sizes[size], rate);
        }
    }
    mpq_clear(rate);
    return EXIT_SUCCESS;
}
