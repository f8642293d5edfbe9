// The shipped challenges: their solutions, their pars, and the version that pins them.
#include "base/array.h"
#include "base/hash.h"
#include "base/text.h"
#include "factory/blueprint.h"
#include "fixture.h"
#include "platform/files.h"

enum { MAX_SOLUTIONS = 16, MAX_TYPES = 128 };

// Each line pins the first so many machines, recipes and challenges. What is added after them
// changes no score, and gets a line under the same version. If a released line fails, raise
// `version` in workshop.yaml and add a line. Never change one.
typedef struct {
    int version, machines, recipes, challenges;
    const char *fingerprint;
    const char
        *scores; // of those challenges' reference solutions, which show a change in the engine
} pinned_book;
static const pinned_book pins[] = {
    {1, .fingerprint = "37cf267ca801fc72"},
    {2, 27, 31, 15, "622b615b183d4d55"},
    {3, 61, 58, 31, "9d6230c4eee7ff70", "8ce667fb91648d5c"},
};

typedef struct {
    const char *path;
    score_card scores;
    int uses[MAX_TYPES];
} solution;

static solution judge_file(const puzzle_book *book, const puzzle_def *puzzle, const char *path) {
    reason why;
    factory_design design = {0};
    char *text = file_read_text(path, DESIGN_MAX_BYTES, &why);
    if (!text || !design_from_text(book->data, text, &design, &why)) {
        fail_msg("%s: %s", path, why.text);
    }
    puzzle_verdict verdict = verdict_on(book, puzzle, &design);
    if (!verdict.valid) {
        fail_msg("%s: %s", path, verdict.faults[0].text);
    }
    solution judged = {path, verdict.scores};
    for (int i = 0; i < LENGTH(design.parts); i++) {
        judged.uses[design.parts[i].type]++;
    }
    verdict_free(&verdict);
    design_free(&design);
    free(text);
    return judged;
}

// A shifted copy has the same parts, and a padded one has them all and more. More machines are
// no padding if they deliver more.
static bool is_copy_of(const solution *copy, const solution *original) {
    for (int type = 0; type < MAX_TYPES; type++) {
        if (copy->uses[type] < original->uses[type]) {
            return false;
        }
    }
    return fraction_compare(copy->scores.of[SCORE_THROUGHPUT],
                            original->scores.of[SCORE_THROUGHPUT]) <= 0;
}

// Each par's design scores as it says, and no reference solution beats the pars on any score.
static void check_pars(const puzzle_book *book, const puzzle_def *puzzle, const solution *all,
                       int count) {
    assert_true(puzzle->par_count >= 3 && puzzle->has_medals);
    for (const puzzle_par *par = puzzle->pars; par < puzzle->pars + puzzle->par_count; par++) {
        blueprint shown;
        assert_true(blueprint_from_text(book->data, par->code, BLUEPRINT_MAX_BYTES, &shown, NULL));
        puzzle_verdict verdict = verdict_on(book, puzzle, &shown.design);
        if (!verdict.valid || memcmp(&verdict.scores, &par->scores, sizeof(score_card)) != 0) {
            fail_msg("The par %s of %s is out of date. docs/solver.md tells how to remake it.",
                     par->name, puzzle->id);
        }
        verdict_free(&verdict);
        design_free(&shown.design);
    }
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        fraction par = puzzle_par_score(puzzle, kind);
        for (int i = 0; i < count; i++) {
            assert_true(score_compare(kind, par, all[i].scores.of[kind]) >= 0);
        }
        assert_true(score_compare(kind, par, puzzle->medals[MEDAL_GOLD].of[kind]) >= 0);
        assert_true(puzzle->spreads[kind].bin_count > 0);
    }
}

// Gives the hash with its solutions' scores folded in.
static uint64_t check_challenge(const puzzle_book *book, const puzzle_def *puzzle, uint64_t hash) {
    arena pool = {0};
    const char **paths = NULL;
    assert_true(folder_list(
        &pool, arena_format(&pool, SOURCE_ROOT "/tests/solutions/%s", puzzle->id), &paths, NULL));
    int count = LENGTH(paths);
    assert_in_range(count, 3, MAX_SOLUTIONS);
    solution all[MAX_SOLUTIONS];
    for (int i = 0; i < count; i++) {
        all[i] = judge_file(book, puzzle, paths[i]);
        for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
            hash = hash_text(hash, fraction_exact(all[i].scores.of[kind]).text);
        }
    }
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < count; b++) {
            if (a != b &&
                (score_dominates(&all[a].scores, &all[b].scores) || is_copy_of(&all[b], &all[a]))) {
                fail_msg("%s adds nothing to %s", all[b].path, all[a].path);
            }
        }
    }
    check_pars(book, puzzle, all, count);
    arrfree(paths);
    arena_free(&pool);
    return hash;
}

TEST(each_challenge_has_three_different_solutions_and_pars_as_good) {
    puzzle_book *book = shipped_book();
    assert_true(LENGTH(book->challenges) >= 12 && book->data->machine_count <= MAX_TYPES);
    uint64_t hash = 0;
    for (int i = 0; i < LENGTH(book->challenges); i++) {
        const puzzle_def *puzzle = &book->challenges[i];
        hash = check_challenge(book, puzzle, hash);
        for (const pinned_book *pin = pins; pin < pins + COUNT_OF(pins); pin++) {
            if (pin->version == book->version && pin->challenges == i + 1) {
                assert_string_equal(hash_format(hash).text, pin->scores);
            }
        }
        // They get harder, starting again with each world's rule.
        assert_true(i == 0 || puzzle->difficulty >= puzzle[-1].difficulty ||
                    plot_rule_name(book->data, &puzzle->map.rules) !=
                        plot_rule_name(book->data, &puzzle[-1].map.rules));

        factory_design start = puzzle_start(puzzle);
        puzzle_verdict verdict = verdict_on(book, puzzle, &start);
        assert_false(verdict.valid);
        for (int n = 0; n < LENGTH(verdict.faults); n++) {
            assert_int_equal(verdict.faults[n].kind, FAULT_TARGET);
        }
        verdict_free(&verdict);
        design_free(&start);
    }
    puzzle_book_free(book);
}

TEST(the_pars_for_throughput_reach_what_players_found_at_once) {
    static const struct {
        const char *id;
        int rate;
    } known[] = {{"first-gears", 60}, {"hot-metal", 180}, {"crystal-garden", 165}};
    puzzle_book *book = shipped_book();
    for (int i = 0; i < COUNT_OF(known); i++) {
        fraction par =
            puzzle_par_score(puzzle_book_find(book, known[i].id, NULL), SCORE_THROUGHPUT);
        assert_true(fraction_compare(par, fraction_of(known[i].rate, 1)) >= 0);
    }
    puzzle_book_free(book);
}

TEST(each_lesson_starts_unsolved_and_has_a_solution) {
    puzzle_book *book = shipped_book();
    arena pool = {0};
    assert_true(LENGTH(book->lessons) == RULE_KIND_COUNT);
    EACH(lesson, book->lessons) {
        factory_design start = puzzle_start(lesson);
        puzzle_verdict verdict = verdict_on(book, lesson, &start);
        assert_false(verdict.valid);
        verdict_free(&verdict);
        design_free(&start);

        const char **paths = NULL;
        assert_true(folder_list(&pool,
                                arena_format(&pool, SOURCE_ROOT "/tests/solutions/%s", lesson->id),
                                &paths, NULL));
        assert_int_equal(LENGTH(paths), 1);
        (void)judge_file(book, lesson, paths[0]);
        arrfree(paths);
    }
    arena_free(&pool);
    puzzle_book_free(book);
}

TEST(the_advice_leads_to_both_the_buffer_and_the_gate_of_the_lesson_on_seasons) {
    puzzle_book *book = shipped_book();
    const puzzle_def *lesson = puzzle_book_lesson(book, "seasons");
    factory_design start = puzzle_start(lesson);
    puzzle_verdict verdict;
    assert_true(
        judge_design(book->data, lesson, &start, (analysis_options){ENGINE_FAST}, &verdict));
    const bottleneck *worst = verdict.analysis->bottlenecks;
    assert_contains(worst[0].fix, "Build a gate and a buffer.");
    assert_string_equal(fraction_exact(worst[0].gain).text, "64/5"); // from 11.2 to the target, 24
    verdict_free(&verdict);
    design_free(&start);
    puzzle_book_free(book);
}

static uint64_t hash_numbers(uint64_t hash, const int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_int(hash, numbers[i]);
    }
    return hash;
}
#define HASH(hash, ...) \
    hash_numbers(hash, (int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__})))

static uint64_t hash_counts(uint64_t hash, const item_count *counts, int count) {
    for (int i = 0; i < count; i++) {
        hash = HASH(hash, counts[i].item, counts[i].count);
    }
    return hash_int(hash, count);
}

static uint64_t hash_rules(uint64_t hash, const content *data, const plot_rules *rules) {
    for (int i = 0; i < rules->count; i++) {
        const rule_def *rule = &data->rules[rules->ids[i]];
        hash = HASH(hash, rule->kind, rule->machine, rule->least_yield, rule->bed_yield,
                    rule->own_heat, rule->heat, rule->heat_range, rule->cooling, rule->item,
                    rule->tiles, rule->season_seconds, rule->season_cycle_seconds);
    }
    for (int i = 0; rules->ground && i < rules->width * rules->height; i++) {
        hash = hash_int(hash, rules->ground[i]);
    }
    return hash;
}

static uint64_t hash_challenge(uint64_t hash, const content *data, const puzzle_def *puzzle,
                               const pinned_book *pin) {
    factory_design start = puzzle_start(puzzle);
    start.name[0] = '\0';
    json_t *root = design_to_json(data, &start);
    char *text = json_dumps(root, JSON_SORT_KEYS);
    hash = hash_text(hash_text(hash, puzzle->id), text);
    free(text);
    json_decref(root);
    design_free(&start);

    hash = hash_counts(hash, puzzle->targets, puzzle->target_count);
    hash = hash_numbers(hash, puzzle->limits, SCORE_COUNT);
    hash = HASH(hash, puzzle->map.width, puzzle->map.height, puzzle->busy, puzzle->fixed_count);
    for (int i = 0; i < puzzle->map.deposit_count; i++) {
        const deposit_def *ore = &puzzle->map.deposits[i];
        hash = HASH(hash, ore->item, ore->x, ore->y, ore->width, ore->height);
    }
    for (machine_id id = 0; id < pin->machines; id++) {
        hash = hash_int(hash, puzzle_offers_part(puzzle, id));
    }
    for (recipe_id id = 0; id < pin->recipes; id++) {
        hash = hash_int(hash, puzzle_offers_recipe(puzzle, id));
    }
    hash = hash_rules(hash, data, &puzzle->map.rules);
    return hash;
}

// Of all that can change a score. Wording is left out.
static uint64_t fingerprint(const puzzle_book *book, const pinned_book *pin) {
    const content *data = book->data;
    uint64_t hash = 0;
    for (machine_id id = 0; id < pin->machines; id++) {
        const machine_def *type = &data->machines[id];
        hash = HASH(hash_text(hash, type->name), type->kind, (int64_t)type->cost, type->power,
                    type->length, type->period_ticks, type->capacity, type->batch,
                    type->speed_numerator, type->speed_denominator, type->runs);
        hash = type->width > 1 ? hash_int(hash, type->width) : hash;
    }
    for (recipe_id id = 0; id < pin->recipes; id++) {
        const recipe_def *recipe = &data->recipes[id];
        hash = HASH(hash_text(hash, recipe->name), recipe->machine, recipe->ticks);
        hash = hash_counts(hash, recipe->inputs, recipe->input_count);
        hash = hash_counts(hash, recipe->outputs, recipe->output_count);
        hash = recipe->rule != NO_ID ? HASH(hash, recipe->rule, recipe->primed) : hash;
    }
    for (int i = 0; i < pin->challenges; i++) {
        hash = hash_challenge(hash, data, &book->challenges[i], pin);
    }
    return hash;
}

TEST(a_change_to_the_scores_needs_a_new_version) {
    puzzle_book *book = shipped_book();
    const pinned_book *last = &pins[COUNT_OF(pins) - 1];
    assert_int_equal(book->version, last->version);
    assert_int_equal(book->data->machine_count, last->machines);
    assert_int_equal(book->data->recipe_count, last->recipes);
    assert_int_equal(LENGTH(book->challenges), last->challenges);
    for (const pinned_book *pin = pins; pin <= last; pin++) {
        if (pin->version == book->version) {
            assert_string_equal(hash_format(fingerprint(book, pin)).text, pin->fingerprint);
        }
    }
    puzzle_book_free(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_challenge_has_three_different_solutions_and_pars_as_good),
        cmocka_unit_test(the_pars_for_throughput_reach_what_players_found_at_once),
        cmocka_unit_test(each_lesson_starts_unsolved_and_has_a_solution),
        cmocka_unit_test(a_change_to_the_scores_needs_a_new_version),
        cmocka_unit_test(the_advice_leads_to_both_the_buffer_and_the_gate_of_the_lesson_on_seasons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
