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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_that_was_moved_is_known_by_its_parts),
        cmocka_unit_test(a_design_that_solves_nothing_is_left_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
