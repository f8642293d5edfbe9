// Advice in puzzles: it keeps to their terms, ranks by their score, and its edits do as they say.
#include "base/array.h"
#include "base/text.h"
#include "factory/bench.h"
#include "factory/blueprint.h"
#include "fixture.h"
#include "platform/files.h"

enum { MOST_PARTS_BY_DEFAULT = 40, STRIDE_BY_DEFAULT = 3 };

static puzzle_verdict advise(const puzzle_book *book, const puzzle_def *puzzle,
                             const factory_design *design) {
    puzzle_verdict verdict;
    assert_true(
        judge_design(book->data, puzzle, design, (analysis_options){ENGINE_FAST}, &verdict));
    return verdict;
}

static factory_design edited(const content *data, const factory_design *design,
                             const floor_edit *edits) {
    factory_engine *engine = engine_new(data, ENGINE_FAST, 0);
    test_bench *bench = bench_new(engine, design);
    reason why;
    if (!floor_check_edits(bench->floor, edits, LENGTH(edits), &(edit_quote){0}, &why)) {
        fail_msg("%s", why.text);
    }
    floor_apply_edits(bench->floor, edits, LENGTH(edits), &bench->store);
    factory_design after = floor_design(bench->floor);
    bench_free(bench);
    engine_free(engine);
    return after;
}

static formatted rise(const puzzle_verdict *before, const puzzle_verdict *after, score_kind kind) {
    return fraction_exact(fraction_subtract(after->scores.of[kind], before->scores.of[kind]));
}

static void expect_no_new_fault(const puzzle_def *puzzle, const bottleneck *fix,
                                const puzzle_verdict *before, const puzzle_verdict *after) {
    EACH(fault, after->faults) {
        const puzzle_fault *known = FIND(old, before->faults, old->kind == fault->kind);
        if (!known) {
            fail_msg("%s: %s\n%s", puzzle->id, fix->fix, fault->text);
        }
    }
}

// Makes each fix in turn, and gives how many there were.
static int check_fixes(const puzzle_book *book, const puzzle_def *puzzle,
                       const factory_design *design) {
    factory_design start = judge_prepare(book->data, puzzle, design);
    puzzle_verdict before = advise(book, puzzle, &start);
    const bottleneck *all = before.analysis->bottlenecks;
    int count = 0;
    EACH(fix, all) {
        assert_true(
            fix == all || fix->is_jam < fix[-1].is_jam ||
            (fix->is_jam == fix[-1].is_jam && fraction_compare(fix->gain, fix[-1].gain) <= 0));
        if (!fix->edits) {
            continue;
        }
        factory_design fixed = edited(book->data, &start, fix->edits);
        puzzle_verdict after = verdict_on(book, puzzle, &fixed);
        expect_no_new_fault(puzzle, fix, &before, &after);
        assert_string_equal(rise(&before, &after, SCORE_THROUGHPUT).text,
                            fraction_exact(fix->gain).text);
        assert_string_equal(rise(&before, &after, SCORE_COST).text, format_digits(fix->price).text);
        assert_true(!before.valid || fix->gain.numerator > 0);
        assert_null(FIND(part, after.analysis->parts, part->status == MACHINE_UNPOWERED));
        count++;
        verdict_free(&after);
        design_free(&fixed);
    }
    verdict_free(&before);
    design_free(&start);
    return count;
}

static factory_design read_design(const puzzle_book *book, const char *path) {
    reason why;
    factory_design design = {0};
    char *text = file_read_text(path, DESIGN_MAX_BYTES, &why);
    if (!text || !design_from_text(book->data, text, &design, &why)) {
        fail_msg("%s: %s", path, why.text);
    }
    free(text);
    return design;
}

// Takes out one of the player's own parts, which leaves the advice more to do.
static bool spoil(const puzzle_book *book, const puzzle_def *puzzle, factory_design *design) {
    for (int i = LENGTH(design->parts) / 2; i < LENGTH(design->parts); i++) {
        if (!puzzle_fixed_at(book->data, puzzle, part_tile(&design->parts[i], 0))) {
            arrdel(design->parts, (size_t)i);
            return true;
        }
    }
    return false;
}

typedef struct {
    bool takes_all; // and not just some small ones
    int small, designs, fixes, spoilt_fixes;
} survey;

static void check_solution(survey *count, const puzzle_book *book, const puzzle_def *puzzle,
                           factory_design design) {
    if (count->takes_all || (LENGTH(design.parts) <= MOST_PARTS_BY_DEFAULT &&
                             count->small++ % STRIDE_BY_DEFAULT == 0)) {
        count->designs++;
        count->fixes += check_fixes(book, puzzle, &design);
        count->spoilt_fixes +=
            spoil(book, puzzle, &design) ? check_fixes(book, puzzle, &design) : 0;
    }
    design_free(&design);
}

// With STARJAR_SOAK set, it takes every solution, and the pars' own designs too.
TEST(the_edits_for_a_stored_solution_are_legal_and_gain_what_they_say) {
    survey count = {getenv("STARJAR_SOAK") != NULL};
    puzzle_book *book = shipped_book();
    arena pool = {0};
    const char **folders = NULL, **paths = NULL;
    assert_true(folder_list(&pool, SOURCE_ROOT "/tests/solutions", &folders, NULL));
    EACH(folder, folders) {
        const puzzle_def *puzzle = puzzle_book_find(book, strrchr(*folder, '/') + 1, NULL);
        arrfree(paths);
        assert_true(puzzle && folder_list(&pool, *folder, &paths, NULL));
        EACH(path, paths) {
            check_solution(&count, book, puzzle, read_design(book, *path));
        }
        for (int i = 0; count.takes_all && i < puzzle->par_count; i++) {
            blueprint par;
            if (puzzle->pars[i].code) {
                assert_true(blueprint_from_text(book->data, puzzle->pars[i].code,
                                                BLUEPRINT_MAX_BYTES, &par, NULL));
                check_solution(&count, book, puzzle, par.design);
            }
        }
    }
    print_message("%d designs: %d fixes, and %d with a part taken out\n", count.designs,
                  count.fixes, count.spoilt_fixes);
    assert_true(count.designs >= 8 && count.fixes >= 2 && count.spoilt_fixes >= 4);
    arrfree(folders);
    arrfree(paths);
    arena_free(&pool);
    puzzle_book_free(book);
}

#define YARD "id: yard\ntitle: Yard\ndifficulty: 1\nbrief: Make things.\nwidth: 12\nheight: 8\n"
#define PLATES_IN "{type: supply, x: 0, y: 2, item: iron_plate}"
#define GEAR_LINE                                                                          \
    "{'type':'supply','x':0,'y':2,'item':'iron_plate'}, {'type':'belt','x':1,'y':2},"      \
    "{'type':'assembler','x':2,'y':2,'recipe':'gear_wheel'}, {'type':'belt','x':4,'y':2}," \
    "{'type':'chest','x':5,'y':2}"

// The first item and its gain, or else what is said in its place.
static const char *first_advice(const char *terms, const char *entities) {
    static char words[1000];
    char yaml[1000];
    reason why;
    text_format(yaml, sizeof yaml, YARD "%s%s", terms,
                strstr(terms, "limits") ? "" : "limits: {cost: 5000, footprint: 90, power: 90}\n");
    puzzle_book *book = book_with(1, yaml, &why);
    if (!book) {
        fail_msg("%s", why.text);
    }
    factory_design design = design_with(book, entities);
    check_fixes(book, book->challenges, &design);
    puzzle_verdict verdict = advise(book, book->challenges, &design);
    const bottleneck *first = verdict.analysis->bottlenecks;
    text_copy(words, sizeof words, analysis_all_clear(verdict.analysis));
    if (first) {
        text_format(words, sizeof words, "%s. %s +%s%s", first->title, first->fix,
                    fraction_exact(first->gain).text, first->edits ? ", in place" : "");
    }
    verdict_free(&verdict);
    design_free(&design);
    puzzle_book_free(book);
    return words;
}

TEST(only_what_the_puzzle_allows_is_advised) {
#define GEARS "targets: {gear_wheel: 10}\nfixed: [" PLATES_IN "]\n"
#define ALL_PARTS "parts: [belt, splitter, chest, assembler, advanced_assembler]\n"
    assert_contains(first_advice(GEARS ALL_PARTS, GEAR_LINE), "advanced assembler. +20, in place");
    const char *second = "and belt it in. +10, in place";
    assert_contains(first_advice(GEARS "parts: [belt, splitter, chest, assembler]\n", GEAR_LINE),
                    second);
    assert_contains(
        first_advice(GEARS ALL_PARTS "limits: {cost: 400, footprint: 90, power: 90}\n", GEAR_LINE),
        second);
    assert_contains(first_advice(GEARS ALL_PARTS "caps: {power: 4}\n", GEAR_LINE), second);
    assert_contains(
        first_advice(GEARS ALL_PARTS "limits: {cost: 220, footprint: 90, power: 90}\n", GEAR_LINE),
        "at 2,2, but the fix would pass the limit on cost.");
    assert_contains(first_advice(GEARS ALL_PARTS "caps: {power: 2}\n", GEAR_LINE),
                    "but there is no power for more.");
    assert_string_equal(
        first_advice(GEARS ALL_PARTS "caps: {supplies: {iron_plate: 10}}\n", GEAR_LINE),
        "Iron plate in short supply, at 0,2, but the puzzle gives no more.");
}

TEST(a_target_that_nothing_makes_is_never_an_all_clear) {
    assert_string_equal(
        first_advice("targets: {gear_wheel: 10, copper_cable: 10}\nfixed: [" PLATES_IN
                     "]\n" ALL_PARTS,
                     GEAR_LINE),
        "Nothing makes copper cable yet.");
}

TEST(the_gain_is_in_throughput_and_targets_on_separate_lines_can_tie) {
#define TWO_LINES                                               \
    GEAR_LINE                                                   \
    ", {'type':'supply','x':0,'y':5,'item':'copper_plate'},"    \
    "{'type':'belt','x':1,'y':5}, {'type':'belt','x':4,'y':5}," \
    "{'type':'assembler','x':2,'y':5,'recipe':'copper_cable'}, {'type':'chest','x':5,'y':5}"
#define TWO_SUPPLIES "fixed: [" PLATES_IN ", {type: supply, x: 0, y: 5, item: copper_plate}]\n"
    // They make 10 gears and 20 cables.
    const char *words = first_advice(
        "targets: {gear_wheel: 10, copper_cable: 10}\n" TWO_SUPPLIES ALL_PARTS, TWO_LINES);
    assert_contains(words, "Gear wheel assembler at capacity. ");
    assert_contains(words, "+20, in place");
    words = first_advice("targets: {gear_wheel: 10, copper_cable: 20}\n" TWO_SUPPLIES ALL_PARTS,
                         TWO_LINES);
    assert_contains(words, "Raise these together");
    assert_contains(words, "Build 2 advanced assemblers. +60, in place");
}

TEST(a_hot_press_is_not_efficient) {
    puzzle_book *book = shipped_book();
    const puzzle_def *lesson = puzzle_book_lesson(book, "heat");
    factory_design start = puzzle_start(lesson);
    puzzle_verdict verdict = verdict_on(book, lesson, &start);
    assert_string_equal(fraction_exact(verdict.analysis->efficiency).text, "2/5");
    assert_true(check_fixes(book, lesson, &start) > 0);
    verdict_free(&verdict);
    design_free(&start);
    puzzle_book_free(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_the_puzzle_allows_is_advised),
        cmocka_unit_test(a_target_that_nothing_makes_is_never_an_all_clear),
        cmocka_unit_test(the_gain_is_in_throughput_and_targets_on_separate_lines_can_tie),
        cmocka_unit_test(a_hot_press_is_not_efficient),
        cmocka_unit_test(the_edits_for_a_stored_solution_are_legal_and_gain_what_they_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
