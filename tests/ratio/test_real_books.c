// Every product of three games' recipe books has a plan, and each plan adds up exactly.
#include "books.h"

#include "platform/files.h"
#include "platform/paths.h"
#include "ratio/chain.h"

// Plans every `stride`th product, or each with SWEEP=all, and gives the number of products.
static int plan_products(const char *name, int stride) {
    file_path path = path_format("%s/../shared/samples/recipes/%s.yaml", SOURCE_ROOT, name);
    if (!file_exists(path.text)) {
        skip();
    }
    ratio_book book = {0};
    reason why;
    assert_true(ratio_book_read(&book, path.text, &why));
    chain_index index = chain_index_new(&book, NULL);
    stride = getenv("SWEEP") ? 1 : stride;
    int products = 0;
    for (int item = 0; item < LENGTH(book.items); item++) {
        if (index.makers[item] && products++ % stride == 0) {
            ratio_plan *plan =
                checked_plan(&book, (ratio_request){.item = item, .goal = RATIO_LEAST_WASTE}, &why);
            assert_string_equal(plan ? "" : why.text, "");
            ratio_plan_free(plan);
        }
    }
    chain_index_free(&index);
    ratio_book_free(&book);
    return products;
}

TEST(factorio) {
    assert_int_equal(plan_products("factorio", 1), 187);
}

TEST(satisfactory) {
    assert_int_equal(plan_products("satisfactory", 4), 140);
}

TEST(space_age) {
    assert_int_equal(plan_products("factorio-space-age", 24), 288);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(factorio),
        cmocka_unit_test(satisfactory),
        cmocka_unit_test(space_age),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
