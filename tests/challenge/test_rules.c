// Designs under the rules that they name.
#include "base/memory.h"
#include "challenge/rules.h"
#include "fixture.h"
#include "platform/files.h"

static const analysis_options quickly = {ENGINE_FAST, .rates_only = true};

static void check_recognised(const puzzle_book *book, const puzzle_def *puzzle, const char *path) {
    char *text = file_read_text(path, BLUEPRINT_MAX_BYTES, NULL);
    factory_design design;
    assert_true(design_from_text(book->data, text, &design, NULL));
    factory_part first = design.parts[0];
    for (int i = 0; i < LENGTH(design.parts); i++) {
        design.parts[i].x += 7;
        design.parts[i].y -= 40;
    }
    assert_ptr_equal(rules_recognise(book, &design, quickly), puzzle);
    assert_true(design.parts[0].x == first.x && design.parts[0].y == first.y);
    design_free(&design);
    free(text);
}

TEST(a_solution_that_was_moved_is_known_by_its_parts) {
    puzzle_book *book = shipped_book();
    for (int n = 0; n < LENGTH(book->challenges); n++) {
        const puzzle_def *puzzle = &book->challenges[n];
        arena pool = {0};
        const char **paths = NULL;
        assert_true(folder_list(&pool,
                                arena_format(&pool, SOURCE_ROOT "/tests/solutions/%s", puzzle->id),
                                &paths, NULL));
        assert_true(LENGTH(paths) > 0);
        for (int i = 0; i < LENGTH(paths); i++) {
            check_recognised(book, puzzle, paths[i]);
        }
        arrfree(paths);
        arena_free(&pool);
    }
    puzzle_book_free(book);
}

TEST(a_design_that_solves_nothing_is_left_as_it_was) {
    puzzle_book *book = shipped_book();
    factory_design design =
        design_with(book, "{'type':'miner','x':0,'y':0},{'type':'smelter','x':1,'y':0,'recipe':'"
                          "iron_plate'},{'type':'chest','x':2,'y':0}");
    assert_null(rules_recognise(book, &design, quickly));
    assert_true(design.parts[2].x == 2 && design.parts[2].y == 0);
    design_free(&design);
    puzzle_book_free(book);
}

TEST(a_puzzle_from_elsewhere_is_found_by_its_id_and_outlives_its_source) {
    puzzle_book *book = shipped_book(), *other = shipped_book();
    puzzle_def made = *puzzle_book_find(other, "soft-peaks", NULL);
    made.id = "hard-peaks";
    assert_null(puzzle_book_held(book, made.id));
    const puzzle_def *added = puzzle_book_add(book, &made);
    made.title = "Another";
    assert_ptr_equal(puzzle_book_add(book, &made), added);
    puzzle_book_free(other);

    design_rules rules;
    assert_true(rules_named(book, NULL, "Hard_Peaks", &rules, NULL));
    assert_ptr_equal(rules.puzzle, added);
    assert_string_equal(added->title, "Soft Peaks");
    assert_int_equal(plot_ground_at(&added->caps.rules, 0, 0), GROUND_ROCK);
    factory_design start = puzzle_start(added);
    puzzle_verdict verdict = verdict_on(book, added, &start);
    assert_int_equal(verdict.faults[0].kind, FAULT_TARGET);
    verdict_free(&verdict);
    design_free(&start);
    puzzle_book_free(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_that_was_moved_is_known_by_its_parts),
        cmocka_unit_test(a_design_that_solves_nothing_is_left_as_it_was),
        cmocka_unit_test(a_puzzle_from_elsewhere_is_found_by_its_id_and_outlives_its_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
