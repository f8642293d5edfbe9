// The workshop's prices: what a release solved stays solved, and every part has a use.
#include "base/array.h"
#include "challenge/records.h"
#include "factory/blueprint.h"
#include "fixture.h"

#define RELEASE SOURCE_ROOT "/tests/released/0d27c8a"

static json_t *released_workshop(void) {
    json_t *root = json_load_file(RELEASE "/workshop.json", 0, NULL);
    assert_non_null(root);
    return root;
}

static int64_t number_in(const json_t *row, const char *key) {
    return json_integer_value(json_object_get(row, key));
}

static const char *text_in(const json_t *row, const char *key) {
    return json_string_value(json_object_get(row, key));
}

static const machine_def *machine_named(const content *data, const char *name) {
    for (machine_id id = 0; id < data->machine_count; id++) {
        if (text_equal(data->machines[id].name, name)) {
            return &data->machines[id];
        }
    }
    fail_msg("There is no %s", name);
    return NULL;
}

// This is what keeps the solutions that we have never seen within their limits, and at their rates.
TEST(no_released_part_is_dearer_or_draws_other_power) {
    puzzle_book *book = shipped_book();
    json_t *root = released_workshop(), *machines = json_object_get(root, "machines"), *was;
    const char *name;
    assert_int_equal(json_object_size(machines), 27);
    json_object_foreach(machines, name, was) {
        assert_true(machine_named(book->data, name)->cost <= number_in(was, "cost"));
        assert_int_equal(machine_named(book->data, name)->power, number_in(was, "power"));
    }
    json_decref(root);
    puzzle_book_free(book);
}

TEST(released_solutions_stay_valid_at_their_rates) {
    puzzle_book *book = shipped_book();
    json_t *root = released_workshop(), *solutions = json_object_get(root, "solutions");
    assert_int_equal(json_array_size(solutions), 52);
    for (size_t i = 0; i < json_array_size(solutions); i++) {
        const json_t *was = json_array_get(solutions, i);
        const puzzle_def *puzzle = puzzle_book_find(book, text_in(was, "puzzle"), NULL);
        blueprint plan;
        assert_non_null(puzzle);
        assert_true(blueprint_from_text(book->data, text_in(was, "code"), BLUEPRINT_MAX_BYTES,
                                        &plan, NULL));
        puzzle_verdict verdict = verdict_on(book, puzzle, &plan.design);
        const fraction *now = verdict.scores.of;
        assert_true(verdict.valid);
        assert_string_equal(fraction_exact(now[SCORE_THROUGHPUT]).text, text_in(was, "throughput"));
        assert_true(now[SCORE_COST].numerator <= number_in(was, "cost"));
        assert_int_equal(now[SCORE_FOOTPRINT].numerator, number_in(was, "footprint"));
        assert_int_equal(now[SCORE_POWER].numerator, number_in(was, "power"));
        verdict_free(&verdict);
        design_free(&plan.design);
    }
    json_decref(root);
    puzzle_book_free(book);
}

TEST(a_players_released_solutions_open_whole) {
    puzzle_book *book = shipped_book();
    const struct {
        const char *id;
        int cost;
    } stored[] = {{"first-gears", 620}, {"one-chain", 170}};
    for (int i = 0; i < COUNT_OF(stored); i++) {
        puzzle_records records;
        assert_true(records_open(&records, book, puzzle_book_find(book, stored[i].id, NULL),
                                 RELEASE "/home/data/starjar/solutions", NULL));
        assert_int_equal(LENGTH(records.solutions), 1);
        assert_true(records_solved(&records));
        assert_int_equal(records.solutions[0].scores.of[SCORE_COST].numerator, stored[i].cost);
        records_close(&records);
    }
    puzzle_book_free(book);
}

TEST(no_carrier_does_anothers_work_for_less) {
    puzzle_book *book = shipped_book();
    // The second of each pair can stand in for the first.
    const char *const pairs[][2] = {{"belt", "fast_belt"},
                                    {"fast_belt", "express_belt"},
                                    {"express_belt", "merger"},
                                    {"express_belt", "splitter"},
                                    {"express_belt", "tunnel_out"},
                                    {"express_belt", "buffer"},
                                    {"splitter", "priority_splitter"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_true(machine_named(book->data, pairs[i][0])->cost <
                    machine_named(book->data, pairs[i][1])->cost);
    }
    puzzle_book_free(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_released_part_is_dearer_or_draws_other_power),
        cmocka_unit_test(released_solutions_stay_valid_at_their_rates),
        cmocka_unit_test(a_players_released_solutions_open_whole),
        cmocka_unit_test(no_carrier_does_anothers_work_for_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
