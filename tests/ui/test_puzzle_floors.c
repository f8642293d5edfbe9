// The editor on the academy's later floors, with their long seams and large machines.
#include "challenge/book.h"
#include "sandbox.h"
#include "scenes/floor_picture.h"
#include "scenes/part_looks.h"

static bool permit_all(void *owner, const floor_edit *edit, reason *why) {
    (void)owner, (void)edit, (void)why;
    return true;
}

static sandbox *open_stage(const puzzle_book *book, const char *id) {
    sandbox *box = sandbox_open_on(book->data, &puzzle_book_find(book, id, NULL)->map, 100, 80, 22);
    box->site.permits = permit_all;
    return box;
}

TEST(long_seams_are_named_wherever_the_view_is) {
    puzzle_book *book = puzzle_book_load(NULL, NULL);
    sandbox *box = open_stage(book, "megafactory");
    for (int x = 3; x < 180; x += 85) {
        sandbox_keys_at(box, x, 4, "~");
        assert_sees(box, "Crude oil");
        assert_sees(box, "Stone");
        assert_sees(box, "Copper ore");
        assert_sees(box, "Iron ore");
    }
    sandbox_close(box);
    puzzle_book_free(book);
}

static placed_part picture_at(const sandbox *box, int x, int y) {
    factory_part part = sandbox_part(box, x, y);
    scene_part picture = scene_part_of(box->data, &part);
    return floor_place_part(&picture);
}

TEST(large_machines_go_by_their_own_names) {
    puzzle_book *book = puzzle_book_load(NULL, NULL);
    sandbox *box = open_stage(book, "megafactory");
    sandbox_keys_at(box, 3, 9, "66 ");
    assert_string_equal(sandbox_type(box, 3, 9), "furnace");
    sandbox_keys_at(box, 8, 9, "77777 ");
    assert_string_equal(sandbox_type(box, 8, 9), "manufactory");
    sandbox_keys_at(box, 13, 9, "7 ");
    assert_string_equal(sandbox_type(box, 13, 9), "refinery_tower");
    assert_string_equal(picture_at(box, 3, 9).name, "Furnace");
    assert_true(picture_at(box, 3, 9).smelts);
    assert_string_equal(picture_at(box, 8, 9).name, "Manufactory");
    assert_false(picture_at(box, 8, 9).smelts);
    assert_string_equal(picture_at(box, 13, 9).name, "Tower");
    sandbox_close(box);
    puzzle_book_free(book);
}

TEST(a_fix_that_is_not_offered_is_not_advised) {
    puzzle_book *book = puzzle_book_load(NULL, NULL);
    sandbox *box = open_stage(book, "megafactory");
    puzzle_def puzzle = {.targets = {{content_find_item(box->data, "iron_ore", NULL), 20}},
                         .target_count = 1};
    box->site.puzzle = &puzzle;
    sandbox_keys_at(box, 3, 7, "5 1 >>8 ~");
    sandbox_measure(box);
    assert_non_null(editor_bottleneck(box->editor, 0));
    const char **locked = NEW_ARRAY(const char *, box->data->machine_count);
    locked[content_find_machine(box->data, "miner", NULL)] = "It is not offered here";
    box->site.locked = locked;
    sandbox_keys(box, "g");
    sandbox_measure(box);
    assert_null(editor_bottleneck(box->editor, 0));
    assert_sees(box, "but nothing on offer would help");
    sandbox_close(box);
    free(locked);
    puzzle_book_free(book);
}

TEST(the_islands_lesson_names_the_railway_first_and_needs_its_filter) {
    puzzle_book *book = puzzle_book_load(NULL, NULL);
    const content *data = book->data;
    factory_design design = puzzle_start(puzzle_book_find(book, "lesson-islands", NULL));
    analysis_options options = {ENGINE_FAST, .effort = 100};
    factory_analysis *analysis = analysis_run(data, &design, options);
    assert_string_equal(analysis->bottlenecks[0].title, "Station 1 has no train");
    analysis_free(analysis);

    factory_part train = part_make(content_find_machine(data, "train", NULL), 4, 2, DIR_EAST);
    train.stop_count = 2;
    train.schedule[0] = (train_stop){1};
    train.schedule[1] = (train_stop){2, .unload = true};
    arrput(design.parts, train);
    for (int x = 5; x < 8; x++) {
        arrput(design.parts, part_make(content_find_machine(data, "track", NULL), x, 2, DIR_EAST));
    }
    arrput(design.parts,
           part_make(content_find_machine(data, "priority_splitter", NULL), 12, 0, DIR_EAST));
    analysis = analysis_run(data, &design, options);
    assert_int_equal(analysis->efficiency.numerator, 0);
    assert_contains(analysis->bottlenecks[0].fix, "filter");
    analysis_free(analysis);
    design_free(&design);
    puzzle_book_free(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_seams_are_named_wherever_the_view_is),
        cmocka_unit_test(large_machines_go_by_their_own_names),
        cmocka_unit_test(a_fix_that_is_not_offered_is_not_advised),
        cmocka_unit_test(the_islands_lesson_names_the_railway_first_and_needs_its_filter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
