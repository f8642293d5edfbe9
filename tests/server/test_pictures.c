#include "server/pictures/cache.h"
#include "support/support.h"

TEST(the_cache_drops_what_has_gone_unused_the_longest) {
    picture_cache cache = {.max_size = 10};
    picture_cache_add(&cache, "first", "image/png", "1111", 4);
    picture_cache_add(&cache, "second", "image/png", "2222", 4);
    assert_non_null(picture_cache_find(&cache, "first"));
    picture_cache_add(&cache, "third", "image/png", "3333", 4);
    picture_cache_add(&cache, "too large", "image/png", "44444444444", 11);

    assert_null(picture_cache_find(&cache, "second"));
    assert_null(picture_cache_find(&cache, "too large"));
    assert_memory_equal(picture_cache_find(&cache, "first")->bytes, "1111", 4);
    assert_memory_equal(picture_cache_find(&cache, "third")->bytes, "3333", 4);
    assert_int_equal(cache.size, 8);
    picture_cache_free(&cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cache_drops_what_has_gone_unused_the_longest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
