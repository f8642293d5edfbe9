// Players' own challenges: their format, their ids, making one from a design, and the shelf.
#include "fixture.h"

#include "base/text.h"
#include "challenge/custom/outline.h"
#include "challenge/custom/shelf.h"
#include "factory/share_code.h"
#include "platform/paths.h"

#include <glob.h>

#define GEARS_ID "custom-ca4fdf5264953d52bcb7f0c5" // ids must never change

static puzzle_book *book;
static char *gears;

// The sample with one piece of text changed. Write ' for ".
static custom_challenge *read_changed(const char *from, const char *to, reason *why) {
    char old[256], text[8192];
    text_copy(old, sizeof old, from);
    for (char *quote = old; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    const char *at = strstr(gears, old);
    assert_non_null(at);
    text_format(text, sizeof text, "%.*s%s%s", (int)(at - gears), gears, to, at + strlen(old));
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return custom_read(book->data, text, why);
}

TEST(the_id_follows_from_all_of_the_content_and_nothing_else) {
    static const char *const same[][2] = {{"Tight Gears", " Tight Gears "},
                                          {"'width': 6, 'height': 3", "'height':3,'width':6"},
                                          {"'gear_wheel': 10", "'Gear wheel': 10"}};
    static const char *const other[][2] = {{"Tight", "Loose"},
                                           {"little", "no"},
                                           {"'width': 6", "'width': 7"},
                                           {"coal", "stone"},
                                           {"'gear_wheel': 10", "'gear_wheel': 9"},
                                           {"700", "701"},
                                           {", 'advanced_assembler'", ""},
                                           {"'belt', 'x': 1", "'fast_belt', 'x': 1"},
                                           {"'format': 1", "'caps': {'power': 9}"}};
    for (int i = 0; i < COUNT_OF(same) + COUNT_OF(other); i++) {
        const char *const *change = i < COUNT_OF(same) ? same[i] : other[i - COUNT_OF(same)];
        custom_challenge *read = read_changed(change[0], change[1], NULL);
        assert_non_null(read);
        assert_int_equal(text_equal(read->puzzle.id, GEARS_ID), i < COUNT_OF(same));
        custom_free(read);
    }
}

TEST(a_bad_challenge_is_refused_with_the_cause) {
    static const char *const cases[][3] = {
        {"'terms'", "'other'", "a design, not a challenge"},
        {"Tight Gears", "", "A title needs 1 to 44 characters"},
        {"Tight Gears", "A title that goes on and on and on, and on again", "this has 48"},
        {"Tight", "\\u001b[2J", "title can't hold line breaks or control"},
        {"little", "a\\nb", "brief can't hold line breaks"},
        {"'width': 6", "'width': 129", "128"},
        {"'width': 6, ", "", "\"width\" is missing"},
        {"'width': 6", "'width': 5", "The chest at 5,1 can't stand there"},
        {"'width': 2", "'width': 7", "Deposit 1"},
        {"'gear_wheel': 10", "", "1 to 8 targets"},
        {"'gear_wheel': 10", "'gear_wheel': 0", "must be from 1"},
        {"'gear_wheel': 10", "'gear_wheel': 1, 'Gear wheel': 1", "two targets"},
        {", 'power': 10", "", "needs a limit on power"},
        {"'limits'", "'limit'", "limit"},
        {"'belt', 'assembler'", "'supply', 'assembler'", "A supply can't be on offer"},
        {"'belt', 'assembler'", "'blet', 'assembler'", "blet"},
        {"'x': 4", "'x': 5", "overlaps"},
        {"'gear_wheel': 10", "'gear_wheel': 11", "short of the target of 11"},
        {"700", "100", "over the limit of $100"},
        {"'belt', 'assembler'", "'belt'", "not a part that is offered"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        reason why = {""};
        custom_challenge *read = read_changed(cases[i][0], cases[i][1], &why);
        assert_false(read && custom_prove(book->data, read, &why));
        assert_contains(why.text, cases[i][2]);
        custom_free(read);
    }
}

TEST(a_code_that_inflates_past_the_limit_is_refused) {
    char *json = NEW_ARRAY(char, CUSTOM_MAX_BYTES + 2);
    memset(json, ' ', CUSTOM_MAX_BYTES + 1);
    char *code = share_code_encode(json);
    reason why;
    assert_null(custom_read(book->data, code, &why));
    assert_contains(why.text, "limit of 1 MB");
    assert_null(custom_read(book->data, json, &why));
    assert_contains(why.text, "limit is 1 MB");
    free(code);
    free(json);
}

static challenge_outline outline_from(const factory_design *design) {
    challenge_outline outline;
    assert_true(outline_open(book->data, book->data, design, &outline, NULL));
    factory_analysis *analysis =
        analysis_run(book->data, &outline.design, (analysis_options){ENGINE_FAST, true});
    assert_true(outline_suggest_goals(book->data, &outline, analysis, NULL));
    analysis_free(analysis);
    return outline;
}

static custom_challenge *made_from(const challenge_outline *outline, const char *source) {
    reason why = {""};
    char *code = outline_code(book->data, outline);
    custom_challenge *made = custom_read(book->data, code, &why);
    free(code);
    if (!made || !custom_prove(book->data, made, &why)) {
        fail_msg("%s: %s", source, why.text);
    }
    return made;
}

// These have miners, trains, generators and every world's rule.
TEST(any_stored_solution_makes_a_challenge_that_editing_leaves_the_same) {
    for (int i = 0; i < LENGTH(book->challenges); i++) {
        const puzzle_def *puzzle = &book->challenges[i];
        glob_t found;
        assert_int_equal(
            glob(path_format(SOURCE_ROOT "/tests/solutions/%s/*.json", puzzle->id).text, 0, NULL,
                 &found),
            0);
        char *text = file_read_text(found.gl_pathv[0], CUSTOM_MAX_BYTES, NULL);
        factory_design stored;
        assert_true(design_from_text(book->data, text, &stored, NULL));
        factory_design bench = judge_prepare(book->data, puzzle, &stored);

        challenge_outline first = outline_from(&bench);
        first.margin = i % 3;
        first.limits[SCORE_COST] += 7;
        first.targets[0].wanted = 1;
        custom_challenge *made = made_from(&first, puzzle->id);
        assert_int_equal(made->puzzle.map.rules.count, puzzle->map.rules.count);
        assert_int_equal(made->puzzle.pars[0].scores.of[SCORE_COST].numerator,
                         first.used[SCORE_COST]);

        challenge_outline earlier = outline_of(book->data, made),
                          second = outline_from(&made->proof);
        outline_recall(book->data, &second, &earlier);
        char *code = outline_code(book->data, &second);
        assert_string_equal(code, made->code);

        free(code);
        outline_free(&second);
        outline_free(&earlier);
        outline_free(&first);
        custom_free(made);
        design_free(&bench);
        design_free(&stored);
        free(text);
        globfree(&found);
    }
}

TEST(a_shelved_challenge_is_found_by_its_id_unless_its_file_was_changed) {
    setenv("XDG_DATA_HOME", scratch_path("home").text, 1);
    reason why;
    assert_null(puzzle_book_find(book, GEARS_ID, &why));
    assert_contains(why.text, "Paste its code");
    custom_challenge *sample = custom_read(book->data, gears, NULL);
    custom_challenge *easier = read_changed("700", "900", NULL);
    assert_true(custom_shelve(sample, NULL));
    file_path path = scratch_path("home/starjar/challenges/" GEARS_ID ".txt");
    assert_true(file_write(path.text, easier->code, strlen(easier->code), NULL));
    assert_null(puzzle_book_find(book, GEARS_ID, &why));
    assert_contains(why.text, "another challenge than its name says");
    assert_true(custom_shelve(sample, NULL));
    assert_int_equal(puzzle_book_find(book, GEARS_ID, NULL)->limits[SCORE_COST], 700);

    // Removed from the list, its code is still on disk.
    assert_true(custom_unshelve(GEARS_ID, NULL));
    assert_null(custom_from_shelf(book->data, GEARS_ID, NULL));
    path = scratch_path("home/starjar/challenges/deleted/" GEARS_ID ".txt");
    char *removed = file_read_text(path.text, CUSTOM_MAX_BYTES, NULL);
    assert_contains(removed, sample->code);
    free(removed);
    custom_free(easier);
    custom_free(sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_id_follows_from_all_of_the_content_and_nothing_else),
        cmocka_unit_test(a_bad_challenge_is_refused_with_the_cause),
        cmocka_unit_test(a_code_that_inflates_past_the_limit_is_refused),
        cmocka_unit_test(any_stored_solution_makes_a_challenge_that_editing_leaves_the_same),
        cmocka_unit_test(a_shelved_challenge_is_found_by_its_id_unless_its_file_was_changed)};
    book = shipped_book();
    gears =
        file_read_text(SOURCE_ROOT "/tests/challenge/custom/gears.json", CUSTOM_MAX_BYTES, NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(gears);
    puzzle_book_free(book);
    return failed;
}
