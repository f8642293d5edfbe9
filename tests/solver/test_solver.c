// The solver: what it finds is valid, is the same every time, and covers every kind of puzzle.
#include "base/array.h"
#include "base/hash.h"
#include "challenge/book.h"
#include "challenge/judge.h"
#include "challenge/standards.h"
#include "solver/solver.h"
#include "support/support.h"

static puzzle_book *book;

static int load_book(void **state) {
    (void)state;
    book = puzzle_book_load(SOURCE_ROOT "/" BOOK_FOLDER, NULL);
    return !book;
}

static int free_book(void **state) {
    (void)state;
    puzzle_book_free(book);
    return 0;
}

static const puzzle_def *shipped(const char *id) {
    const puzzle_def *puzzle = puzzle_book_find(book, id, NULL);
    assert_non_null(puzzle);
    return puzzle;
}

static solver_search *solve(const puzzle_def *puzzle, solver_options options) {
    solver_search *search = solver_start(book->data, puzzle, options);
    for (int progress = 0; solver_step(search); progress = solver_progress(search)) {
        assert_in_range(solver_progress(search), progress, 999);
    }
    assert_int_equal(solver_progress(search), 1000);
    return search;
}

static void assert_sound_front(const puzzle_def *puzzle, const solver_search *search) {
    if (!LENGTH(solver_front(search))) {
        fail_msg("%s: %s", puzzle->id, solver_explain(search).text);
    }
    EACH(solution, solver_front(search)) {
        puzzle_verdict verdict;
        analysis_options options = {ENGINE_FAST, .rates_only = true};
        assert_true(design_check(book->data, &solution->design, NULL));
        assert_true(judge_design(book->data, puzzle, &solution->design, options, &verdict));
        assert_true(verdict.valid);
        assert_memory_equal(&verdict.scores, &solution->scores, sizeof(score_card));
        verdict_free(&verdict);
        EACH(other, solver_front(search)) {
            assert_false(score_dominates(&other->scores, &solution->scores));
        }
    }
}

static void assert_solves(const puzzle_def *puzzle) {
    solver_search *search = solve(puzzle, (solver_options){.effort = 2000, .enough = 1});
    assert_sound_front(puzzle, search);
    solver_free(search);
}

// Tunnels, power, by-products, a loop to start, machines that must be busy, each world rule,
// and fixed machines and belts.
// STARJAR_SOAK adds every challenge.
TEST(it_solves_each_kind_of_puzzle) {
    static const char *const ids[] = {
        "level-crossing", "off-the-grid",    "tar-pit",          "crystal-garden", "clockwork",
        "elbow-room",     "good-neighbors",  "soft-peaks",       "mind-the-gap",   "cutting-garden",
        "dark-kitchen",   "jam-tomorrow",    "first-bottleneck", "lesson-beds",    "lesson-heat",
        "crystals",       "harvest-festival"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_solves(shipped(ids[i]));
    }
    for (int i = 0; getenv("STARJAR_SOAK") && i < LENGTH(book->challenges); i++) {
        assert_solves(&book->challenges[i]);
    }
}

static formatted hash_of_front(uint64_t seed) {
    solver_search *search = solve(shipped("hot-metal"), (solver_options){seed, .effort = 40});
    assert_sound_front(shipped("hot-metal"), search);
    uint64_t hash = hash_int(0, solver_found(search));
    EACH(solution, solver_front(search)) {
        EACH(part, solution->design.parts) {
            hash =
                hash_int(hash, ((part->type * 256 + part->x) * 256 + part->y) * 4 + (int)part->dir);
        }
    }
    solver_free(search);
    return hash_format(hash);
}

// Every compiler and platform must agree on this. Any change to the search changes it.
TEST(a_seed_settles_what_it_finds) {
    assert_string_equal(hash_of_front(1).text, "ed2d1aff4d5adb72");
    assert_string_not_equal(hash_of_front(2).text, "ed2d1aff4d5adb72");
}

TEST(it_finds_the_least_footprint_and_beats_the_target) {
    solver_search *search = solve(shipped("first-gears"), (solver_options){.effort = 60});
    score_card best = solver_best(search);
    assert_int_equal(best.of[SCORE_FOOTPRINT].numerator, 9); // the map is 9 wide
    assert_true(fraction_compare(best.of[SCORE_THROUGHPUT], fraction_of(30, 1)) >= 0);
    solver_free(search);
}

TEST(it_says_why_it_found_nothing) {
    solver_search *search = solve(shipped("megafactory"), (solver_options){.effort = 1000});
    assert_contains(solver_explain(search).text, "maps of up to 10000 tiles");
    solver_free(search);

    puzzle_def mean = *shipped("first-gears");
    mean.limits[SCORE_COST] = 150;
    search = solve(&mean, (solver_options){.effort = 10});
    assert_int_equal(LENGTH(solver_front(search)), 0);
    assert_contains(solver_explain(search).text, "no set of up to 64 machines");
    solver_free(search);

    puzzle_def cramped = *shipped("first-gears");
    cramped.limits[SCORE_FOOTPRINT] = 8;
    search = solve(&cramped, (solver_options){.effort = 10});
    assert_int_equal(LENGTH(solver_front(search)), 0);
    assert_contains(solver_explain(search).text, "in the time that it had");
    solver_free(search);
}

TEST(known_designs_join_the_front_but_are_not_counted_as_found) {
    const puzzle_def *puzzle = shipped("first-gears");
    solver_search *search = solver_start(book->data, puzzle, (solver_options){.effort = 1});
    factory_design start = puzzle_start(puzzle);
    reason why;
    assert_false(solver_offer(search, &start, &why));
    assert_contains(why.text, "short of the target");
    design_free(&start);

    solver_offer_pars(search);
    assert_int_equal(LENGTH(solver_front(search)), puzzle->par_count);
    assert_int_equal(solver_found(search), 0);
    solver_free(search);
}

static void assert_refused(const json_t *sound, const char *section, json_t *value,
                           const char *cause) {
    json_t *spoilt = json_deep_copy(sound);
    json_object_set_new(spoilt, section, value);
    arena pool = {0};
    puzzle_def puzzle = {0};
    reason why;
    assert_false(standards_from_json(spoilt, &pool, &puzzle, &why));
    assert_contains(why.text, cause);
    assert_true(!puzzle.par_count && !puzzle.has_medals);
    arena_free(&pool);
    json_decref(spoilt);
}

TEST(standards_rise_to_the_best_found_and_survive_as_json) {
    puzzle_def marked = *shipped("slag-heap"), read = {0};
    solver_search *search = solve(shipped("slag-heap"), (solver_options){.effort = 50});
    arena pool = {0};
    solver_set_standards(search, &pool, &marked);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        fraction above = puzzle_par_score(&marked, kind);
        assert_int_equal(fraction_compare(above, solver_best(search).of[kind]), 0);
        for (medal_kind medal = MEDAL_GOLD; medal >= MEDAL_BRONZE; medal--) {
            assert_true(score_compare(kind, above, marked.medals[medal].of[kind]) >= 0);
            above = marked.medals[medal].of[kind];
        }
        int counted = 0;
        for (int bin = 0; bin < marked.spreads[kind].bin_count; bin++) {
            counted += marked.spreads[kind].counts[bin];
        }
        assert_int_equal(counted, solver_found(search));
    }
    solver_free(search);

    json_t *written = standards_to_json(&marked);
    assert_true(standards_from_json(written, &pool, &read, NULL));
    json_t *again = standards_to_json(&read);
    assert_true(json_equal(written, again));
    assert_refused(written, "pars", json_array(), "from 1 to 16 'pars'");
    assert_refused(written, "medals", json_pack("{s{ss}}", "bronze", "throughput", "1/0"),
                   "Each 'throughput' must be a number");
    assert_refused(written, "spreads", json_pack("{s{ss ss}}", "cost", "low", "0", "width", "0"),
                   "'width' over 0");
    json_decref(written);
    json_decref(again);
    arena_free(&pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_solves_each_kind_of_puzzle),
        cmocka_unit_test(a_seed_settles_what_it_finds),
        cmocka_unit_test(it_finds_the_least_footprint_and_beats_the_target),
        cmocka_unit_test(it_says_why_it_found_nothing),
        cmocka_unit_test(known_designs_join_the_front_but_are_not_counted_as_found),
        cmocka_unit_test(standards_rise_to_the_best_found_and_survive_as_json),
    };
    return cmocka_run_group_tests(tests, load_book, free_book);
}
