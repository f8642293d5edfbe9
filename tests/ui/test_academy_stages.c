// Every stage can be solved, none solves itself, and each lesson is needed.
#include "base/text.h"
#include "challenge/book.h"
#include "challenge/judge.h"
#include "platform/files.h"
#include "support/support.h"

static puzzle_book *book;

static factory_design read_design(const char *path) {
    factory_design design = {0};
    reason why;
    char *text = file_read_text(path, DESIGN_MAX_BYTES, &why);
    if (!text || !design_from_text(book->data, text, &design, &why)) {
        fail_msg("%s: %s", path, why.text);
    }
    free(text);
    return design;
}

// Takes the design.
static puzzle_verdict judge(const puzzle_def *stage, factory_design design) {
    puzzle_verdict verdict;
    assert_true(judge_design(book->data, stage, &design,
                             (analysis_options){ENGINE_FAST, .rates_only = true}, &verdict));
    design_free(&design);
    return verdict;
}

static puzzle_verdict judge_solution(const puzzle_def *stage) {
    arena pool = {0};
    const char **paths = NULL;
    const char *folder = arena_format(&pool, SOURCE_ROOT "/tests/solutions/%s", stage->id);
    assert_true(folder_list(&pool, folder, &paths, NULL));
    assert_int_equal(LENGTH(paths), 1);
    puzzle_verdict verdict = judge(stage, read_design(paths[0]));
    arrfree(paths);
    arena_free(&pool);
    return verdict;
}

static int count_machines(const factory_analysis *analysis) {
    int count = 0;
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        count += part_kind_has_recipe(book->data->machines[analysis->parts[i].type].kind);
    }
    return count;
}

TEST(every_stage_has_a_solution_that_scores_its_par) {
    assert_int_equal(LENGTH(book->stages), 10);
    for (const puzzle_def *stage = book->stages; stage < book->stages + 10; stage++) {
        puzzle_verdict verdict = judge_solution(stage);
        if (!verdict.valid) {
            fail_msg("%s: %s", stage->id, verdict.faults[0].text);
        }
        assert_int_equal(stage->par_count, 1);
        for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
            assert_string_equal(fraction_exact(verdict.scores.of[kind]).text,
                                fraction_exact(stage->pars[0].scores.of[kind]).text);
        }
        if (stage == &book->stages[9]) {
            assert_int_equal(stage->target_count, 6);
            assert_int_equal(puzzle_total_target(stage), 6000);
            assert_in_range(count_machines(verdict.analysis), 250, 350);
        }
        verdict_free(&verdict);
    }
}

TEST(no_stage_begins_solved_or_without_help) {
    for (int i = 0; i < LENGTH(book->stages); i++) {
        const puzzle_def *stage = &book->stages[i];
        puzzle_verdict verdict = judge(stage, puzzle_start(stage));
        assert_false(verdict.valid);
        assert_int_equal(verdict.faults[0].kind, FAULT_TARGET);
        assert_true(stage->hint_count >= 3 && *stage->lesson);
        verdict_free(&verdict);
    }
}

// Each keeps every rule of the map, and lacks only the stage's idea.
TEST(the_naive_design_fails) {
    static const struct {
        const char *stage, *design, *fault;
    } cases[] = {
        {"first-bottleneck", "one-miner", "delivers 30 iron_plate"},
        {"first-bottleneck", "no-side-loading", "delivers 20 iron_plate"},
        {"parallel-lines", "uneven-shares", "delivers 80 iron_plate"},
        {"perfect-ratios", "one-of-each", "works 67% of the time"},
        {"several-stages", "waiting-line", "delivers 20 circuit"},
        {"trains", "even-coal", "delivers 60 gear_wheel"},
        {"oil", "unsorted", "delivers 10 plastic"},
        {"crystals", "no-loop", "delivers 15 crystal"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        file_path path;
        text_format(path.text, sizeof path.text, SOURCE_ROOT "/tests/academy/naive/%s.json",
                    cases[i].design);
        puzzle_verdict verdict =
            judge(puzzle_book_find(book, cases[i].stage, NULL), read_design(path.text));
        assert_false(verdict.valid);
        assert_contains(verdict.faults[0].text, cases[i].fault);
        verdict_free(&verdict);
    }
}

int main(void) {
    reason why;
    book = puzzle_book_load(NULL, &why);
    if (!book) {
        fprintf(stderr, "%s\n", why.text);
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_has_a_solution_that_scores_its_par),
        cmocka_unit_test(no_stage_begins_solved_or_without_help),
        cmocka_unit_test(the_naive_design_fails)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    puzzle_book_free(book);
    return failures;
}
