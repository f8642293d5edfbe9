#include "base/text.h"
#include "content/yaml.h"
#include "support/support.h"

static void assert_refused(const char *text, const char *expected) {
    arena pool = {0};
    reason why;
    assert_null(yaml_parse(&pool, "a.yaml", text, &why));
    assert_contains(why.text, expected);
    arena_free(&pool);
}

TEST(nodes_know_their_place_and_keys_are_forgiving) {
    arena pool = {0};
    const yaml_node *root =
        yaml_parse(&pool, "a.yaml", "---\nMean Price :  ' 12 '\nlist: [é, ~]\nnone:\n---\n", NULL);
    assert_string_equal(yaml_get(root, "mean_price")->text, "12");
    assert_null(yaml_get(root, "none"));
    const yaml_node *second = yaml_get(root, "list")->items[1];
    assert_int_equal(second->kind, YAML_EMPTY);
    assert_int_equal(second->place.line, 3);
    assert_int_equal(second->place.column, 11);
    arena_free(&pool);
}

TEST(pasted_text_reads_the_same) {
    arena pool = {0};
    const yaml_node *root =
        yaml_parse(&pool, "", "```yaml\na:\u00a0Ve\u0301ga\n\t\nb: 1\t\n```\n", NULL);
    assert_string_equal(yaml_get(root, "a")->text, "V\u00e9ga");
    assert_int_equal(yaml_get(root, "b")->place.line, 4);
    arena_free(&pool);
}

TEST(a_color_needs_no_quotes_but_a_comment_stays_one) {
    arena pool = {0};
    const yaml_node *root = yaml_parse(&pool, "",
                                       "color: #FF8800\nlid_colour: #00ff00 # lime\n"
                                       "jar: {Color: #123456, b: 1}\n"
                                       "label_color: #FF8800 is too loud\nlist: #facade\n  - 1\n",
                                       NULL);
    assert_string_equal(yaml_get(root, "color")->text, "FF8800");
    assert_string_equal(yaml_get(root, "lid_colour")->text, "00ff00");
    assert_string_equal(yaml_get(yaml_get(root, "jar"), "color")->text, "123456");
    assert_null(yaml_get(root, "label_color"));
    assert_int_equal(yaml_get(root, "list")->count, 1);
    arena_free(&pool);
}

TEST(aliases_and_merge_keys_work) {
    arena pool = {0};
    const yaml_node *root = yaml_parse(&pool, "", "a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}", NULL);
    assert_string_equal(yaml_get(yaml_get(root, "b"), "x")->text, "1");
    assert_string_equal(yaml_get(yaml_get(root, "b"), "y")->text, "3");
    arena_free(&pool);
}

TEST(faults_are_refused_with_their_place) {
    assert_refused("a: 1\nb: 2\nA: 3\n", "a.yaml:3:1: Duplicate key 'A': it is already on line 1.");
    assert_refused("a: 1\né: x\xff\n", "a.yaml:2:5: This is not plain UTF-8");
    assert_refused("a:\n\tb: 1\n", "a.yaml:2:1: Not valid YAML");
    assert_refused("a: &a [*a]", "a.yaml:1:8: The alias *a");
    assert_refused("a: 1\n---\nb: 2\n", "a.yaml:3:1: A second YAML document");
    assert_refused("[a]: 1", "a.yaml:1:1: A key must be a word");
}

TEST(deep_nesting_is_refused_even_through_aliases) {
    char text[4096] = "";
    memset(text, '[', sizeof text - 1);
    assert_refused(text, "a.yaml:1:34: Nested too deeply");

    text_copy(text, sizeof text, "a0: &a0 []\n");
    for (int i = 1; i < 40; i++) {
        text_append(text, sizeof text, "a%d: &a%d [*a%d]\n", i, i, i - 1);
    }
    assert_refused(text, "a.yaml:33:12: Nested too deeply");
}

TEST(an_alias_bomb_is_refused) {
    char text[4096] = "a0: &a0 [x, x, x, x]\n";
    for (int i = 1; i < 20; i++) {
        text_append(text, sizeof text, "a%d: &a%d [*a%d, *a%d, *a%d, *a%d]\n", i, i, i - 1, i - 1,
                    i - 1, i - 1);
    }
    assert_refused(text, "a.yaml:10:10: Too many values");
}

static yaml_node scalar(const char *text) {
    return (yaml_node){.kind = YAML_TEXT, .text = text};
}

TEST(numbers_are_exact) {
    const struct {
        const char *text;
        int64_t numerator, denominator;
    } cases[] = {{"12", 12, 1},       {"-3.2", -16, 5},    {".5", 1, 2},
                 {"1e6", 1000000, 1}, {"25E-2", 1, 4},     {"1_000", 1000, 1},
                 {"45/2", 45, 2},     {"+0", 0, 1},        {"1,000,000", 1000000, 1},
                 {"0,125", 1, 8},     {"$1 500", 1500, 1}, {"\u22125", -5, 1},
                 {"1,000.5", 2001, 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        yaml_node node = scalar(cases[i].text);
        yaml_fraction value;
        assert_true(yaml_number(&node, &value, NULL));
        assert_int_equal(value.numerator, cases[i].numerator);
        assert_int_equal(value.denominator, cases[i].denominator);
    }
}

TEST(what_is_not_clearly_a_number_is_refused) {
    const char *cases[] = {"12abc", "",      "-",    "1.2.3", "1/0",  "1e",  "1e99",
                           "1 2",   "1,000", ".nan", "0x10",  "1__0", "--1", "1,000,5"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        yaml_node node = scalar(cases[i]);
        assert_false(yaml_number(&node, &(yaml_fraction){0}, NULL));
    }
    int64_t whole = 0;
    yaml_node node = scalar("1,000");
    assert_true(yaml_whole_number(&node, &whole, NULL));
    assert_int_equal(whole, 1000);
    node = scalar("1.000");
    assert_false(yaml_whole_number(&node, &whole, NULL));
    node = scalar("1.5");
    assert_false(yaml_whole_number(&node, &whole, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_know_their_place_and_keys_are_forgiving),
        cmocka_unit_test(pasted_text_reads_the_same),
        cmocka_unit_test(a_color_needs_no_quotes_but_a_comment_stays_one),
        cmocka_unit_test(aliases_and_merge_keys_work),
        cmocka_unit_test(faults_are_refused_with_their_place),
        cmocka_unit_test(deep_nesting_is_refused_even_through_aliases),
        cmocka_unit_test(an_alias_bomb_is_refused),
        cmocka_unit_test(numbers_are_exact),
        cmocka_unit_test(what_is_not_clearly_a_number_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
