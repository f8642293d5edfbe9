#include "server/pages/html.h"
#include "support/support.h"

TEST(only_the_format_can_be_markup) {
    html out = {0};
    html_add(&out, "<p title='%s'>%s", "' \"", "<b>&amp; %s 工");
    html_add(&out, " %d %" PRId64 " %.1f 100%%</p>", -1, INT64_MAX, 2.25001);
    assert_string_equal(out.markup.text, "<p title='&#39; &quot;'>&lt;b&gt;&amp;amp; %s 工"
                                         " -1 9223372036854775807 2.3 100%</p>");
    html_free(&out);
}

TEST(text_stays_one_part_of_an_address) {
    arena pool = {0};
    assert_string_equal(url_part(&pool, "a/b?c#d é%"), "a%2Fb%3Fc%23d%20%C3%A9%25");
    const char *url = url_with(&pool, url_with(&pool, "/gallery", "sort", ""), "q", "a&b=+");
    assert_string_equal(url_with(&pool, url, "page", "2"), "/gallery?q=a%26b%3D%2B&page=2");
    arena_free(&pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_the_format_can_be_markup),
                                       cmocka_unit_test(text_stays_one_part_of_an_address)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
