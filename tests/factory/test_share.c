// Share codes: what survives the journey, and what is refused.
#include "base/text.h"
#include "factory/blueprint.h"
#include "factory/scores.h"
#include "factory/share_code.h"
#include "workshop.h"

#define JSON "{\"entities\":[{\"type\":\"chest\",\"x\":4,\"y\":0}]}"
// Made by Python's zlib and base64, so that the format is pinned from outside.
#define HEAD "SJ1eJyrVkrNK8ksyUwtVrKKrlYqqSx"
#define TAIL "IVbJSSs5ILS5R0lGqULIy0VGqVLIyqI2tBQBCNQ3Q"

static void assert_unwraps(const char *text) {
    reason why;
    char *json = share_code_unwrap(text, 1 << 20, &why);
    if (!json) {
        fail_msg("%s: %s", text, why.text);
    }
    assert_string_equal(json + strspn(json, " \n"), JSON);
    free(json);
}

static void assert_refused(const char *text, const char *cause) {
    reason why;
    assert_null(share_code_unwrap(text, 1 << 20, &why));
    assert_contains(why.text, cause);
}

TEST(a_code_reads_the_same_however_it_was_sent) {
    static const char *const forms[] = {
        (HEAD TAIL),
        "\xEF\xBB\xBF" HEAD TAIL "\r\n",
        "  " HEAD "\r\n\t " TAIL "\n\n",
        "> " HEAD "\n> " TAIL "\n",
        ">> " HEAD "\n> > " TAIL,
        HEAD "=\r\n" TAIL,
        "\"" HEAD TAIL "\"",
        "'" HEAD TAIL "'",
        "“" HEAD TAIL "”",
        "`" HEAD TAIL "`",
        "```text\n" HEAD "\n" TAIL "\n```\n",
        HEAD "\u00A0\u200B" TAIL,
        "Here is my SJ1 code:\n\n" HEAD "\n" TAIL "\n\nSee you\n-- \n{signature}",
        "```json\n" JSON "\n```\n",
        "\xEF\xBB\xBF" JSON,
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_unwraps(forms[i]);
    }
    const char *code = HEAD TAIL;
    for (int cut = 1; code[cut]; cut++) {
        char wrapped[256];
        text_format(wrapped, sizeof wrapped, "%.*s\n> %s", cut, code, code + cut);
        assert_unwraps(wrapped);
    }
}

TEST(a_code_cut_anywhere_is_called_cut_short) {
    char code[] = HEAD TAIL;
    for (size_t length = strcspn(code, "=") - 1; length >= strlen("SJ1"); length--) {
        code[length] = '\0';
        assert_refused(code, "cut short");
    }
}

TEST(each_fault_is_named) {
    assert_refused("SJ2eJwDAAAAAAE=", "newer version");
    assert_refused("SJ10eJwDAAAAAAE=", "starts with SJ10");
    assert_refused(HEAD "!" TAIL, "damaged where it reads \"!");
    assert_refused(HEAD "AAAA" TAIL, "damaged");
    assert_refused(HEAD TAIL "more", "joined to its end");
    assert_refused(HEAD TAIL "\n" HEAD TAIL, "more than one");
    assert_refused("See you on Mars", "neither a share code");
}

TEST(the_limit_on_inflating_is_exact) {
    enum { LIMIT = 1 << 20 };
    char *json = NEW_ARRAY(char, LIMIT + 2);
    memset(json, ' ', LIMIT + 1);
    char *code = share_code_encode(json);
    assert_refused(code, "inflates past the limit of 1 MB");
    char *whole = share_code_unwrap(code, LIMIT + 1, NULL);
    assert_string_equal(whole, json);
    free(whole);
    free(code);
    free(json);
}

static void assert_same_blueprint(const blueprint *a, const blueprint *b) {
    assert_string_equal(a->design.name, b->design.name);
    assert_string_equal(a->author, b->author);
    assert_string_equal(a->description, b->description);
    assert_int_equal(a->design.caps.power, b->design.caps.power);
    assert_int_equal(a->design.caps.supplies[0].count, b->design.caps.supplies[0].count);
    assert_int_equal(LENGTH(a->design.parts), LENGTH(b->design.parts));
    for (int i = 0; i < LENGTH(a->design.parts); i++) {
        const factory_part *first = &a->design.parts[i], *second = &b->design.parts[i];
        assert_true(first->type == second->type && first->x == second->x && first->y == second->y &&
                    first->dir == second->dir && part_same_settings(first, second));
    }
}

TEST(random_designs_survive_codes_and_files) {
    const content *data = test_content();
    dice source = {7};
    for (int round = 0; round < 100; round++) {
        blueprint plan = {random_design(&source, (random_plan){16, 12, true}), "Zoë \"Z\" 李",
                          "After " HEAD TAIL};
        text_format(plan.design.name, sizeof plan.design.name, "Линия\\%d", round);
        plan.design.caps =
            (design_caps){true, round, 1, {{item_named("iron_ore"), (int)roll(&source, 1, 500)}}};
        char *forms[] = {blueprint_to_code(data, &plan), blueprint_to_text(data, &plan)};
        for (int i = 0; i < COUNT_OF(forms); i++) {
            blueprint back;
            assert_true(blueprint_from_text(data, forms[i], BLUEPRINT_MAX_BYTES, &back, NULL));
            assert_same_blueprint(&plan, &back);
            design_free(&back.design);
            free(forms[i]);
        }
        design_free(&plan.design);
    }
}

TEST(a_strangers_words_stay_text) {
    blueprint plan;
    assert_true(blueprint_from_text(
        test_content(), "{\"author\":\"\\u001b[2J\",\"description\":\"a\\nb\",\"entities\":[]}",
        BLUEPRINT_MAX_BYTES, &plan, NULL));
    assert_string_equal(plan.author, "?[2J");
    assert_string_equal(plan.description, "a b");
}

static void assert_scores(const char *rows, const char *rate, const char *tags) {
    factory_design design = sketch(rows, NULL);
    factory_analysis *analysis = analyse(&design);
    design_scores scores = scores_of(test_content(), &design, analysis);
    assert_string_equal(fraction_exact(scores.rate).text, rate);
    assert_string_equal(scores.tags, tags);
    analysis_free(analysis);
    design_free(&design);
}

TEST(tags_say_what_a_design_makes_and_how) {
    assert_scores("M>S>C\n", "20", "Iron plate, mining, compact");
    assert_scores("M>C\n...\nK>C\n", "60", "Iron ore, Copper ore, mining, balanced");
    assert_scores("O>S\n", "0", "supplied, compact, no output");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_reads_the_same_however_it_was_sent),
        cmocka_unit_test(a_code_cut_anywhere_is_called_cut_short),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(the_limit_on_inflating_is_exact),
        cmocka_unit_test(random_designs_survive_codes_and_files),
        cmocka_unit_test(a_strangers_words_stay_text),
        cmocka_unit_test(tags_say_what_a_design_makes_and_how),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
