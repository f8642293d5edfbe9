// Every reason for "not valid", the scores, and the ways that one might cheat them.
#include "base/text.h"
#include "fixture.h"

#define PUZZLE                                                                           \
    "id: test\ntitle: Test\nbrief: Make gears.\nwidth: 8\nheight: 4\n"                   \
    "deposits: [{item: iron_ore, x: 0, y: 2}, {item: coal, x: 0, y: 3}]\n"               \
    "fixed: [{type: supply, x: 0, y: 0, item: iron_plate}, {type: chest, x: 5, y: 0}]\n" \
    "parts: [belt, fast_belt, splitter, miner, smelter, assembler, chest]\n"             \
    "recipes: [gear_wheel, iron_plate]\n"
#define LIMITS "limits: {cost: 416, footprint: 18, power: 4}\n"
#define GEARS PUZZLE LIMITS "targets: {gear_wheel: 5}\n"

#define SUPPLY "{'type':'supply','x':0,'y':0,'item':'iron_plate'},"
#define CHEST "{'type':'chest','x':5,'y':0}"
#define WORKS                                                                             \
    "{'type':'belt','x':1,'y':0},{'type':'assembler','x':2,'y':0,'recipe':'gear_wheel'}," \
    "{'type':'belt','x':4,'y':0},"
#define LINE SUPPLY WORKS CHEST
#define PIPE                                                          \
    SUPPLY "{'type':'belt','x':1,'y':0},{'type':'belt','x':2,'y':0}," \
           "{'type':'belt','x':3,'y':0},{'type':'belt','x':4,'y':0}," CHEST
#define SMELTING                                                                        \
    ",{'type':'miner','x':0,'y':2},{'type':'belt','x':1,'y':2},"                        \
    "{'type':'smelter','x':2,'y':2,'recipe':'iron_plate'},{'type':'belt','x':3,'y':2}," \
    "{'type':'chest','x':4,'y':2}"
#define ROOMY "limits: {cost: 9000, footprint: 32, power: 50}\n"

typedef struct {
    unsigned kinds; // a bit for each kind of fault
    int count;
    char reasons[8192];
    score_card scores;
} outcome;

static outcome judge_in(const puzzle_book *book, const factory_design *design) {
    puzzle_verdict verdict = verdict_on(book, book->challenges, design);
    outcome seen = {.count = LENGTH(verdict.faults), .scores = verdict.scores};
    assert_int_equal(verdict.valid, seen.count == 0);
    for (int i = 0; i < seen.count; i++) {
        seen.kinds |= 1U << verdict.faults[i].kind;
        text_append(seen.reasons, sizeof seen.reasons, "%s ", verdict.faults[i].text);
    }
    verdict_free(&verdict);
    return seen;
}

static puzzle_book *sound_book(const char *puzzle) {
    reason why;
    puzzle_book *book = book_with(1, puzzle, &why);
    if (!book) {
        fail_msg("%s", why.text);
    }
    return book;
}

static outcome judge(const char *puzzle, const char *entities) {
    puzzle_book *book = sound_book(puzzle);
    factory_design design = design_with(book, entities);
    outcome seen = judge_in(book, &design);
    design_free(&design);
    puzzle_book_free(book);
    return seen;
}

#define assert_score(seen, kind, exact) \
    assert_string_equal(fraction_exact((seen).scores.of[kind]).text, exact)

TEST(scores_follow_the_formula) {
    outcome seen = judge(GEARS, LINE);
    assert_string_equal(seen.reasons, "");
    assert_score(seen, SCORE_THROUGHPUT, "10");
    assert_score(seen, SCORE_COST, "208");
    assert_score(seen, SCORE_FOOTPRINT, "6");
    assert_score(seen, SCORE_POWER, "2");
    assert_score(seen, SCORE_BALANCED, "11/5"); // 0.4 × 2 + 0.2 × (2 + 3 + 2)
}

TEST(limits_and_targets_may_be_met_exactly) {
    const char *exact = PUZZLE "limits: {cost: 208, footprint: 6, power: 2}\n"
                               "targets: {gear_wheel: 10}\n";
    assert_int_equal(judge(exact, LINE).count, 0);
    assert_score(judge(exact, LINE), SCORE_BALANCED, "1");
    outcome seen = judge(PUZZLE "limits: {cost: 207, footprint: 5, power: 1}\n"
                                "targets: {gear_wheel: 11}\n",
                         LINE);
    assert_string_equal(seen.reasons,
                        "Its cost is $208, over the limit of $207. "
                        "Its footprint is 6, over the limit of 5. "
                        "Its power is 2, over the limit of 1. "
                        "It delivers 10 gear_wheel a minute, short of the target of 11. ");
}

TEST(each_fault_is_named_alone) {
    static const struct {
        const char *entities;
        fault_kind kind;
        const char *words;
    } cases[] = {
        {LINE ",{'type':'merger','x':7,'y':3}", FAULT_NOT_OFFERED, "merger at 7,3"},
        {LINE ",{'type':'assembler','x':6,'y':3,'recipe':'circuit'}", FAULT_NOT_OFFERED, "circuit"},
        {LINE ",{'type':'supply','x':7,'y':3,'item':'coal'}", FAULT_OWN_SUPPLY, "supply at 7,3"},
        {LINE ",{'type':'belt','x':-1,'y':3}", FAULT_OFF_MAP, "-1,3"},
        {LINE ",{'type':'belt','x':0,'y':30000}", FAULT_OFF_MAP, "0,0 to 7,3"},
        {LINE ",{'type':'assembler','x':7,'y':3}", FAULT_OFF_MAP, "7,3"},
        {LINE ",{'type':'assembler','x':7,'y':3,'dir':'north'}", FAULT_OFF_MAP, "7,3"},
        {LINE ",{'type':'miner','x':1,'y':2}", FAULT_OFF_DEPOSIT, "1,2 has none"},
        {LINE ",{'type':'miner','x':0,'y':3,'recipe':'iron_ore'}", FAULT_OFF_DEPOSIT, "is Coal"},
        {"{'type':'supply','x':0,'y':0,'item':'iron_plate','optional':true}," WORKS CHEST,
         FAULT_FIXED_PART, "set differently"},
        {SUPPLY WORKS "{'type':'belt','x':5,'y':0},{'type':'chest','x':6,'y':0}", FAULT_FIXED_PART,
         "chest at 5,0 is missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        outcome seen = judge(GEARS, cases[i].entities);
        assert_contains(seen.reasons, cases[i].words);
        assert_int_equal(seen.kinds, 1U << cases[i].kind);
        assert_int_equal(seen.count, 1);
    }
}

TEST(every_fault_is_given_at_once) {
    outcome seen = judge(GEARS, "{'type':'supply','x':1,'y':0,'item':'iron_plate'},"
                                "{'type':'advanced_assembler','x':9,'y':9},"
                                "{'type':'miner','x':3,'y':3}");
    assert_int_equal(seen.kinds, (1U << FAULT_KIND_COUNT) - 1 - (1U << FAULT_UNSETTLED) -
                                     (1U << FAULT_NOT_BUSY) - (1U << FAULT_WORLD_RULE));
}

TEST(a_part_on_ground_that_forbids_it_is_a_fault) {
    const char *rocky =
        "id: test\ntitle: Test\nbrief: Make gears.\nground: ...... .#....\n"
        "fixed: [{type: supply, x: 0, y: 0, item: iron_plate}, {type: chest, x: 5, y: 0}]\n"
        "parts: [belt, assembler]\n" LIMITS "targets: {gear_wheel: 5}\n";
    assert_int_equal(judge(rocky, LINE).count, 0);
    outcome seen = judge(rocky, LINE ",{'type':'belt','x':1,'y':1}");
    assert_int_equal(seen.kinds, 1U << FAULT_WORLD_RULE);
    assert_contains(seen.reasons, "Rock is in the way at 1,1.");
}

TEST(a_flood_of_faults_is_counted) {
    puzzle_book *book = sound_book(GEARS);
    factory_design design = design_with(book, LINE);
    for (int i = 0; i < 70000; i++) {
        arrput(design.parts, part_make(design.parts[1].type, 10 + i % 300, i / 300, DIR_EAST));
    }
    outcome seen = judge_in(book, &design);
    assert_contains(seen.reasons, "In all it has 70000 parts off the map.");
    assert_int_equal(seen.count, JUDGE_MAX_PLACED_FAULTS + 3);
    design_free(&design);
    puzzle_book_free(book);
}

TEST(what_a_supply_brings_does_not_count) {
    const char *plates = PUZZLE ROOMY "targets: {iron_plate: 20}\n";
    outcome piped = judge(plates, PIPE);
    assert_int_equal(piped.kinds, 1U << FAULT_TARGET);
    assert_contains(piped.reasons, "What comes from a supply does not count.");
    assert_score(piped, SCORE_THROUGHPUT, "0");
    assert_score(judge(plates, PIPE SMELTING), SCORE_THROUGHPUT, "20");

    outcome swapped = judge(GEARS, "{'type':'supply','x':0,'y':0,'item':'gear_wheel'}," CHEST);
    assert_contains(swapped.reasons, "supply at 0,0 has been turned or set differently");
}

TEST(using_nothing_divides_by_nothing) {
    assert_score(judge(GEARS, ""), SCORE_BALANCED, "438/5"); // as if it used one of each
    assert_int_equal(judge(GEARS, "").count, 3);
    assert_score(judge(GEARS, PIPE), SCORE_POWER, "0");
}

TEST(only_whole_sets_count) {
    outcome seen = judge(PUZZLE ROOMY "targets: {gear_wheel: 5, iron_ore: 6}\n",
                         LINE ",{'type':'miner','x':0,'y':2},{'type':'belt','x':1,'y':2},"
                              "{'type':'chest','x':2,'y':2}");
    assert_string_equal(seen.reasons, "");
    assert_score(seen, SCORE_THROUGHPUT, "22"); // the gears make two sets, and the ore five
}

TEST(the_puzzles_caps_hold_whatever_the_design_says) {
    puzzle_book *book = sound_book(GEARS "caps: {power: 1}\n");
    factory_design design = design_with(book, LINE);
    design.caps = (design_caps){.power_capped = true, .power = 1000};
    assert_score(judge_in(book, &design), SCORE_THROUGHPUT, "0");
    puzzle_book_free(book);

    book = sound_book(GEARS "caps: {supplies: {iron_plate: 12}}\n");
    design.caps = (design_caps){.supply_count = 1, .supplies = {{design.parts[0].item, 1000}}};
    assert_true(fraction_compare(judge_in(book, &design).scores.of[SCORE_THROUGHPUT],
                                 fraction_of(6, 1)) <= 0);
    design_free(&design);
    puzzle_book_free(book);
}

TEST(an_unset_miner_digs_what_is_under_it) {
    outcome seen = judge(PUZZLE ROOMY "targets: {coal: 30}\n",
                         LINE ",{'type':'miner','x':0,'y':3},{'type':'belt','x':1,'y':3},"
                              "{'type':'chest','x':2,'y':3}");
    assert_string_equal(seen.reasons, "");
}

TEST(a_busy_puzzle_allows_no_rest) {
    const char *busy = PUZZLE ROOMY "targets: {gear_wheel: 5}\nbusy: true\n";
    assert_int_equal(judge(busy, LINE).count, 0);
    assert_string_equal(judge(busy, LINE SMELTING).reasons,
                        "The miner at 0,2 works 67% of the time, and must never stop. ");
}

// A starved chain of even splitters counts in binary.
TEST(a_line_that_never_settles_is_not_valid) {
    enum { SPLITTERS = 100 };
    puzzle_book *book = sound_book("{id: test, title: Test, brief: Dig., width: 256, height: 3, "
                                   "deposits: {item: coal, x: 0, y: 0}, targets: {coal: 1}, "
                                   "parts: [miner, belt, splitter, chest], "
                                   "limits: {cost: 99999, footprint: 999, power: 9}}");
    factory_design design = design_with(book, "{'type':'miner','x':0,'y':0}");
    machine_id splitter = content_find_machine(book->data, "splitter", NULL);
    machine_id chest = content_find_machine(book->data, "chest", NULL);
    for (int x = 1; x <= SPLITTERS; x++) {
        arrput(design.parts, part_make(splitter, x, 0, DIR_EAST));
        arrput(design.parts, part_make(chest, x, 1, DIR_EAST));
    }
    outcome seen = judge_in(book, &design);
    assert_contains(seen.reasons, "unsettled");
    assert_score(seen, SCORE_THROUGHPUT, "0");
    design_free(&design);
    puzzle_book_free(book);
}

TEST(an_editor_can_ask_about_one_part) {
    puzzle_book *book = sound_book(GEARS);
    factory_design design = design_with(
        book, "{'type':'belt','x':1,'y':1},{'type':'supply','x':0,'y':0,'item':'iron_plate',"
              "'priority':3,'dir':'south'},{'type':'assembler','x':4,'y':0},"
              "{'type':'merger','x':2,'y':2}");
    reason why;
    assert_true(judge_part(book->data, book->challenges, &design.parts[0], &why));
    assert_true(judge_part(book->data, book->challenges, &design.parts[1], &why));
    assert_false(judge_part(book->data, book->challenges, &design.parts[2], &why));
    assert_string_equal(why.text, "The chest at 5,0 is fixed.");
    assert_false(judge_part(book->data, book->challenges, &design.parts[3], &why));
    design_free(&design);
    puzzle_book_free(book);
}

TEST(mistakes_in_a_puzzle_are_placed) {
    static const char *const cases[][2] = {
        {GEARS "hnits: []",
         "test.yaml:12:1: Unknown key 'hnits' in this puzzle. Did you mean hints?"},
        {GEARS "hints: [[]]", "12:9: hint: Expected text"},
        {GEARS "start: {type: belt, x: 8, y: 0}", "12:8: This part is off the map"},
        {GEARS "start: {type: belt, x: 5, y: 0}", "12:8: Another part already stands at 5,0."},
        {GEARS "start: {type: blet, x: 1, y: 1}", "Did you mean belt?"},
        {GEARS "start: {type: merger, x: 1, y: 1}", "merger, is not among the 'parts'"},
        {GEARS "start: {type: miner, x: 1, y: 1}", "needs a deposit"},
        {GEARS "start: [7]", "12:9: "},
        {GEARS "caps: {supplies: 4}", "12:18: Expected goods and rates"},
        {GEARS "par: {name: A, throughput: 4, cost: 1, footprint: 1, power: 1}",
         "meets the target"},
        {GEARS "par: {name: A, throughput: 5, cost: 417, footprint: 1, power: 1}", "limit on cost"},
        {PUZZLE LIMITS "targets: {gear_wheel: 0}", "11:23: rate: Must be from 1"},
        {PUZZLE LIMITS "targets: {gear_whel: 1}", "11:11: No commodity is called"},
        {PUZZLE LIMITS, "needs 'targets'"},
        {PUZZLE "targets: {coal: 1}\nlimits: {cost: 1, footprint: 1}", "needs a limit on power"},
        {"{id: ../x, title: A, brief: B, width: 1, height: 1, parts: belt}", "1:6: id: Use only"},
        {"{id: x, title: A, brief: B, width: 1, height: 1, parts: supply}", "can't be on offer"},
        {"[]", "needs keys and values"},
        {"", "test.yaml"},
        {"{", "test.yaml:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        reason why;
        assert_null(book_with(1, cases[i][0], &why));
        assert_contains(why.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_follow_the_formula),
        cmocka_unit_test(limits_and_targets_may_be_met_exactly),
        cmocka_unit_test(each_fault_is_named_alone),
        cmocka_unit_test(every_fault_is_given_at_once),
        cmocka_unit_test(a_part_on_ground_that_forbids_it_is_a_fault),
        cmocka_unit_test(a_flood_of_faults_is_counted),
        cmocka_unit_test(what_a_supply_brings_does_not_count),
        cmocka_unit_test(using_nothing_divides_by_nothing),
        cmocka_unit_test(only_whole_sets_count),
        cmocka_unit_test(the_puzzles_caps_hold_whatever_the_design_says),
        cmocka_unit_test(an_unset_miner_digs_what_is_under_it),
        cmocka_unit_test(a_busy_puzzle_allows_no_rest),
        cmocka_unit_test(a_line_that_never_settles_is_not_valid),
        cmocka_unit_test(an_editor_can_ask_about_one_part),
        cmocka_unit_test(mistakes_in_a_puzzle_are_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
