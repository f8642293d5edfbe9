// The analysis names the cause, and building its fix yields what it promised.
#include "base/text.h"
#include "workshop.h"

static const char legend[] =
    "{'A':{'type':'assembler','recipe':'gear_wheel'}, "
    "'L':{'type':'assembler','recipe':'copper_cable'},"
    "'X':{'type':'assembler','recipe':'circuit'}, "
    "'x':{'type':'advanced_assembler','recipe':'circuit'},"
    "'a':{'type':'advanced_assembler','recipe':'gear_wheel'}, "
    "'u':{'type':'supply','item':'copper_cable'},"
    "'?':{'type':'smelter'}, '*':{'type':'solar'}, 'g':{'type':'generator','recipe':'burn_ore'},"
    "'Q':{'type':'priority_splitter','first':'right','filter':'copper_plate'},"
    "'1':{'type':'station','item':'iron_ore','station':1}, "
    "'2':{'type':'station','item':'iron_ore','station':2},"
    "'T':{'type':'cart','schedule':[{'station':1,'action':'load'},{'station':2,'action':'unload'}]}"
    "}";

typedef struct {
    const char *rows;
    bottleneck_kind kind;
    floor_tile at;
    const char *gain, *words;
    const char *fixed; // as a player would build it; NULL to make the upgrades that it names
    int power;         // a cap, if not 0
} typical_design;

static const typical_design designs[] = {
    {"M>S>C", BOTTLENECK_MACHINE, {2, 0}, "10", "Add another smelter", "M>YS>C\n..v..^\n..S>>^"},
    {"M>Y>S>C\n..v...^\n..S>>>^",
     BOTTLENECK_MACHINE,
     {0, 0},
     "10",
     "Add another miner",
     "M>Y>S>C\n.^v...^\n.MS>>>^"},
    {"I>A.>C", BOTTLENECK_MACHINE, {2, 0}, "20", "advanced assembler"},
    {"U>L.>X.>C\n.....^\n.....I", BOTTLENECK_MACHINE, {2, 0}, "10/3", "advanced assembler"},
    {"K>Z>L.>x.>C\n.......^\n.......I", BOTTLENECK_MACHINE, {4, 0}, "20/3", "advanced assembler"},
    {"O>>>C", BOTTLENECK_BELT, {1, 0}, "60", "the 3 full tiles"},
    {"Oee>eeC", BOTTLENECK_BELT, {3, 0}, "60", "fast belt"},
    {"O>(..)>C", BOTTLENECK_BELT, {1, 0}, "60", "the 2 full tiles"},
    {"u>x.>C\n..^\n..I", BOTTLENECK_BELT, {1, 0}, "10", "fast belt"},
    {"OeC", BOTTLENECK_BELT, {1, 0}, "480", "3 side by side", "OeC\n\nOeC\n\nOeC"},
    {"Oe1T==========2eC", BOTTLENECK_BELT, {3, 0}, "30", "another cart", "Oe1TT=========2eC"},
    {"I>X.>C", BOTTLENECK_STARVED, {2, 0}, "10", "Bring it copper cable", "I>X.>C\n..^\n..u"},
    {"K>S>C", BOTTLENECK_STARVED, {2, 0}, "20", "Bring it iron ore", "K>S>C\n..^\n..M"},
    {"M>S", BOTTLENECK_BLOCKED, {2, 0}, "20", "on to a new chest", "M>S>C"},
    {"M>S>>", BOTTLENECK_BLOCKED, {4, 0}, "20", "on to a new chest", "M>S>C"},
    {"M>>>>S>C\n..^\n..Z\n..^\n..K",
     BOTTLENECK_BLOCKED,
     {5, 0},
     "40",
     "no use for copper plate",
     "M>>>>S>C\n\n..Z>C\n..^\n..K"},
    {"I>G>X.>C\n..^\n..u", BOTTLENECK_RATIO, {4, 0}, "10", "a belt of its own", "I>X.>C\n..^\n..u"},
    {"M>", BOTTLENECK_BLOCKED, {1, 0}, "30", "on to a new chest", "M>C"},
    {"O>", BOTTLENECK_BLOCKED, {1, 0}, "60", "on to a new chest", "O>C"},
    {"M>(.....)C", BOTTLENECK_BLOCKED, {2, 0}, "30", "at most 4 tiles between", "M>(....)>C"},
    {"I>>Q>A.>C\n..^v\n..UC",
     BOTTLENECK_RATIO,
     {2, 0},
     "20",
     "Put a merger here",
     "I>GQ>A.>C\n..^v\n..UC"},
    {"M>S>C\n\nM>S>C", BOTTLENECK_POWER, {2, 0}, "20", "Add 2 power", "M>S>C\n*\nM>S>C", 4},
};

static factory_design design_of(const char *rows, int power) {
    factory_design design = sketch(rows, legend);
    design.caps = (design_caps){power > 0, power};
    return design;
}

static fraction rate_of(const factory_analysis *analysis, item_id item) {
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        if (analysis->items[i].item == item) {
            return analysis->items[i].delivered;
        }
    }
    return FRACTION_ZERO;
}

static void make_upgrades(factory_design *design, const factory_analysis *analysis,
                          const bottleneck *fix) {
    assert_int_not_equal(fix->upgrade, NO_ID);
    for (int i = 0; i < LENGTH(design->parts); i++) {
        for (int named = 0; named < LENGTH(fix->parts); named++) {
            floor_tile at = analysis->parts[fix->parts[named]].at;
            if (at.x == design->parts[i].x && at.y == design->parts[i].y) {
                design->parts[i].type = fix->upgrade;
            }
        }
    }
}

static void expect_gain(const factory_analysis *before, const factory_design *fixed,
                        const bottleneck *fix) {
    factory_analysis *after = analyse(fixed);
    fraction gain = FRACTION_ZERO;
    for (int i = 0; i < LENGTH(fix->changes); i++) {
        item_id item = fix->changes[i].item;
        if (fix->changes[i].rate.numerator > 0) {
            gain =
                fraction_add(gain, fraction_subtract(rate_of(after, item), rate_of(before, item)));
        }
    }
    assert_string_equal(fraction_exact(gain).text, fraction_exact(fix->gain).text);
    analysis_free(after);
}

TEST(building_the_top_fix_yields_the_promised_gain) {
    for (const typical_design *typical = designs; typical < designs + COUNT_OF(designs);
         typical++) {
        factory_design design = design_of(typical->rows, typical->power);
        factory_analysis *analysis = analyse(&design);
        assert_true(analysis->searched && LENGTH(analysis->bottlenecks) > 0);
        const bottleneck *top = &analysis->bottlenecks[0];
        if (top->kind != typical->kind || top->at.x != typical->at.x ||
            top->at.y != typical->at.y ||
            !text_equal(fraction_exact(top->gain).text, typical->gain) ||
            !strstr(top->fix, typical->words)) {
            fail_msg("%s\n%s at %d,%d for %s: %s", typical->rows, top->title, top->at.x, top->at.y,
                     fraction_exact(top->gain).text, top->fix);
        }
        if (typical->fixed) {
            design_free(&design);
            design = design_of(typical->fixed, typical->power);
        } else {
            make_upgrades(&design, analysis, top);
        }
        expect_gain(analysis, &design, top);
        analysis_free(analysis);
        design_free(&design);
    }
}

TEST(the_blocked_miner_is_a_victim_and_not_a_cause) {
    factory_design design = design_of("M>S>C", 0);
    factory_analysis *analysis = analyse(&design);
    assert_int_equal(LENGTH(analysis->bottlenecks), 1);
    assert_int_equal(analysis->parts[0].status, MACHINE_BLOCKED);
    assert_string_equal(fraction_exact(analysis->parts[0].use).text, "2/3");
    assert_int_equal(analysis->parts[2].status, MACHINE_WORKING);
    assert_string_equal(fraction_exact(analysis->items[0].surplus).text, "10");
    analysis_free(analysis);
    design_free(&design);
}

TEST(limits_that_tie_are_one_item) {
    factory_design design = design_of("M>S>A.>C", 0);
    factory_analysis *analysis = analyse(&design);
    const bottleneck *tie = analysis->bottlenecks;
    assert_int_equal(LENGTH(analysis->bottlenecks), 1);
    assert_true(tie->at.x == 2 && LENGTH(tie->ties) == 1 && tie->ties[0].x == 4);
    assert_contains(
        tie->fix,
        "Raise these together: iron plate smelter at capacity; gear wheel assembler at capacity.");
    factory_design both = design_of("M>YS>>a.>C\n..v..^\n..S>>^", 0);
    expect_gain(analysis, &both, &analysis->bottlenecks[0]);
    analysis_free(analysis);
    design_free(&design);
    design_free(&both);
}

TEST(a_gap_in_a_straight_belt_takes_one_belt) {
    factory_design design = design_of("M>S>>.>>C", 0);
    factory_analysis *analysis = analyse(&design);
    const floor_edit *edits = analysis->bottlenecks[0].edits;
    assert_int_equal(LENGTH(edits), 1);
    assert_true(edits->part.x == 5 && edits->part.y == 0 && edits->part.dir == DIR_EAST);
    analysis_free(analysis);
    design_free(&design);
}

TEST(an_even_splitter_can_share_in_the_wrong_ratio) {
    factory_design design = design_of("M>Y>S>C\n..v\n..C", 0),
                   fixed = design_of("M>P>S>C\n..v\n..C", 0);
    factory_analysis *analysis = analyse(&design);
    const bottleneck *miner = &analysis->bottlenecks[0], *splitter = &analysis->bottlenecks[1];
    assert_true(miner->item == NO_ID && LENGTH(miner->changes) == 2);
    assert_int_equal(splitter->kind, BOTTLENECK_RATIO);
    assert_contains(splitter->fix, "front side");
    assert_string_equal(fraction_exact(splitter->changes[0].rate).text, "-5");
    expect_gain(analysis, &fixed, splitter);
    analysis_free(analysis);
    design_free(&design);
    design_free(&fixed);
}

TEST(efficiency_is_against_the_designs_own_ceiling) {
    factory_design design = design_of("M>S>a.>C", 0);
    factory_analysis *analysis = analyse(&design);
    assert_string_equal(fraction_exact(analysis->efficiency).text, "1/3");
    assert_int_equal(analysis->parts[4].status, MACHINE_STARVED);
    assert_string_equal(fraction_exact(analysis->items[1].surplus).text, "-40");
    assert_true(analysis->footprint == 8 && analysis->power == 13);
    analysis_free(analysis);
    design_free(&design);
}

TEST(a_capped_supply_or_a_missing_recipe_is_named) {
    factory_design design = design_of("O>S>C\n\nM>?>C", 0);
    design.caps.supplies[design.caps.supply_count++] = (item_count){item_named("iron_ore"), 7};
    factory_analysis *analysis = analyse(&design);
    assert_string_equal(delivered_rate(analysis, "iron_plate").text, "7");
    assert_string_equal(analysis->bottlenecks[0].title, "Iron ore in short supply");
    assert_string_equal(fraction_exact(analysis->bottlenecks[0].gain).text, "7");
    assert_string_equal(arrlast(analysis->bottlenecks).title, "Smelter has no recipe");
    assert_int_equal(analysis->parts[7].status, MACHINE_IDLE);
    analysis_free(analysis);
    design_free(&design);
}

TEST(a_jam_is_always_placed) {
    static const struct {
        const char *rows;
        int x;
    } jams[] = {{"M>Q\n..C", 2}, {"M>v\n.^<", 1}, {"K>>1T2>C", 3}};
    for (int i = 0; i < COUNT_OF(jams); i++) {
        factory_design design = design_of(jams[i].rows, 0);
        factory_analysis *analysis = analyse(&design);
        assert_int_equal(LENGTH(analysis->bottlenecks), 1);
        assert_int_equal(analysis->bottlenecks[0].kind, BOTTLENECK_BLOCKED);
        assert_int_equal(analysis->bottlenecks[0].at.x, jams[i].x);
        analysis_free(analysis);
        design_free(&design);
    }
}

TEST(no_more_machines_are_suggested_while_power_is_short) {
    factory_design design = design_of("M>S>C\n\nI>A.>C", 4);
    factory_analysis *analysis = analyse(&design);
    assert_int_equal(LENGTH(analysis->bottlenecks), 1);
    assert_int_equal(analysis->bottlenecks[0].kind, BOTTLENECK_POWER);
    assert_int_equal(analysis->parts[2].status, MACHINE_UNPOWERED);
    analysis_free(analysis);
    design_free(&design);
}

TEST(a_fed_generator_counts_toward_the_power) {
    factory_design design = design_of("M>g\n\nM>S>a.>C", 1);
    factory_analysis *analysis = analyse(&design);
    assert_int_equal(analysis->power_supplied, 31);
    assert_string_equal(delivered_rate(analysis, "gear_wheel").text, "10");
    assert_string_equal(fraction_exact(analysis->parts[2].use).text, "1");
    analysis_free(analysis);
    design_free(&design);
}

TEST(the_rate_is_known_at_each_step_between_two_parts) {
    factory_design design = design_of("M>Y>S>C\n..v\n..C", 0);
    factory_analysis *analysis = analyse(&design);
    int *steps =
        analysis_trace(analysis, 0, analysis_part_at(test_content(), analysis, (floor_tile){6, 0}));
    const char *expected[] = {"30", "30", "15", "15", "15", "15"};
    assert_int_equal(LENGTH(steps), COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(fraction_exact(analysis_total(analysis->flows[steps[i]].rates)).text,
                            expected[i]);
    }
    assert_null(analysis_trace(analysis, 4, 0));
    arrfree(steps);
    analysis_free(analysis);
    design_free(&design);
}

TEST(a_line_that_never_settles_says_so_and_spoils_no_other) {
    factory_design design =
        design_of("M>YYYYYYYYYYYYYYYYYYYYC\n..CCCCCCCCCCCCCCCCCCCC\n\nM>S>C", 0);
    factory_analysis *analysis = analysis_run(
        test_content(), &design, (analysis_options){.engine = ENGINE_FAST, .effort = 1});
    assert_true(!analysis->settled && !analysis->lines[0].settled && analysis->lines[1].settled);
    assert_string_equal(delivered_rate(analysis, "iron_plate").text, "20");
    assert_string_equal(delivered_rate(analysis, "iron_ore").text, "0");
    assert_int_equal(fraction_scaled(analysis->items[0].estimated, 1), 30);
    analysis_free(analysis);

    atomic_bool cancel = true;
    assert_null(analysis_run(test_content(), &design, (analysis_options){.cancel = &cancel}));
    design_free(&design);
}

// The sanitiser checks that nothing is leaked, whichever stage comes next.
TEST(an_analysis_can_be_given_up_after_any_step) {
    factory_design design = design_of("M>S>C\n\nO>g", 0);
    design.caps = (design_caps){.power_capped = true, .power = 100};
    factory_analysis *analysis = NULL;
    int allowed = 0;
    for (; !analysis; allowed++) {
        design_study *study =
            analysis_start(test_content(), &design, (analysis_options){ENGINE_FAST});
        bool unfinished = true;
        for (int i = 0; i < allowed; i++) {
            unfinished = analysis_step(study);
        }
        analysis = analysis_finish(study);
        assert_int_equal(analysis == NULL, unfinished);
    }
    assert_true(allowed > 50 && LENGTH(analysis->bottlenecks) > 0);
    assert_string_equal(delivered_rate(analysis, "iron_plate").text, "20");
    analysis_free(analysis);
    design_free(&design);
}

// Steady rates are checked against a plain count on the bench, which knows nothing of works.
TEST(random_designs_deliver_what_their_analysis_says) {
    int explained = 0;
    for (uint64_t seed = 100; seed < 160; seed++) {
        dice source = {seed};
        random_plan plan = {12, 10, true, .ruled = seed >= 130};
        factory_design design = random_design(&source, plan);
        design.caps = (design_caps){seed % 3 == 0,
                                    (int32_t)roll(&source, 3, 30),
                                    seed % 4 == 0,
                                    {{item_named("iron_ore"), 45}}};
        random_land land;
        if (plan.ruled) { // what the rules forbid is left in, to be found
            random_land_fill(&land, &source, true);
            design.caps.rules = land.plot.rules;
        }
        factory_analysis *analysis = analysis_run(
            test_content(), &design, (analysis_options){.engine = ENGINE_FAST, .effort = 10});
        json_decref(report_of(analysis));
        explained += LENGTH(analysis->bottlenecks) > 0;
        int64_t warm_up = 0, cycle = 1;
        for (int i = 0; analysis->settled && i < LENGTH(analysis->lines); i++) {
            warm_up = MAX(warm_up, analysis->lines[i].warm_up + 100);
            cycle *= fraction_of(analysis->lines[i].cycle, cycle).numerator;
        }
        factory_engine *engine = engine_new(test_content(), ENGINE_FAST, ENGINE_CACHE_BYTES);
        test_bench *bench = bench_new(engine, &design);
        bench_advance(bench, warm_up * SHIFT_TICKS);
        factory_warehouse before = bench->store;
        bench_advance(bench, cycle * SHIFT_TICKS);
        for (item_id item = 0; analysis->settled && item < test_content()->item_count; item++) {
            int64_t count = bench_delivered(bench, item) - before.delivered[item];
            assert_int_equal(fraction_compare(fraction_of(count * SHIFTS_PER_MINUTE, cycle),
                                              rate_of(analysis, item)),
                             0);
        }
        bench_free(bench);
        engine_free(engine);
        analysis_free(analysis);
        design_free(&design);
    }
    assert_in_range(explained, 55, 60);
}

// Blocks along a trunk. Each has a way off it, which a fix may make too slow.
static factory_design overflowing_blocks(dice *source) {
    enum { BLOCKS = 9, WIDTH = 8, ROWS = 7 };
    char text[ROWS][BLOCKS * WIDTH + 2];
    memset(text, '.', sizeof text);
    for (int x = 0; x < BLOCKS * WIDTH; x += WIDTH) {
        text[0][x + 2] = 'M';
        text[1][x + 2] = text[3][x + 2] = 'v';
        text[2][x + 2] = "SSSv"[roll(source, 0, 3)];
        memcpy(&text[4][x], ">>>>p>>>", WIDTH);
        text[5][x + 4] = "vvl"[roll(source, 0, 2)];
        text[6][x + 4] = 'C';
    }
    text[4][BLOCKS * WIDTH] = 'C';
    for (int row = 0; row < ROWS; row++) {
        text[row][BLOCKS * WIDTH + 1] = row < ROWS - 1 ? '\n' : '\0';
    }
    return sketch((const char *)text, "{'p':{'type':'priority_splitter','first':'right'},"
                                      "'l':{'type':'slow_belt','dir':'south'}}");
}

static json_t *bottlenecks_of(const factory_design *design) {
    factory_analysis *analysis = analyse(design);
    json_t *report = report_of(analysis);
    json_t *found = json_incref(json_object_get(report, "bottlenecks"));
    json_decref(report);
    analysis_free(analysis);
    return found;
}

TEST(trying_fixes_section_by_section_finds_what_whole_runs_do) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        factory_design design = overflowing_blocks(&(dice){seed});
        json_t *by_sections = bottlenecks_of(&design);
        design.caps.rules = rules_named("maze"); // it has no hedges, but any rule keeps it whole
        json_t *whole = bottlenecks_of(&design);
        assert_in_range(json_array_size(whole), 3, 100);
        assert_true(json_equal(by_sections, whole));
        json_decref(by_sections);
        json_decref(whole);
        design_free(&design);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trying_fixes_section_by_section_finds_what_whole_runs_do),
        cmocka_unit_test(building_the_top_fix_yields_the_promised_gain),
        cmocka_unit_test(the_blocked_miner_is_a_victim_and_not_a_cause),
        cmocka_unit_test(limits_that_tie_are_one_item),
        cmocka_unit_test(a_gap_in_a_straight_belt_takes_one_belt),
        cmocka_unit_test(an_even_splitter_can_share_in_the_wrong_ratio),
        cmocka_unit_test(efficiency_is_against_the_designs_own_ceiling),
        cmocka_unit_test(a_capped_supply_or_a_missing_recipe_is_named),
        cmocka_unit_test(a_jam_is_always_placed),
        cmocka_unit_test(no_more_machines_are_suggested_while_power_is_short),
        cmocka_unit_test(a_fed_generator_counts_toward_the_power),
        cmocka_unit_test(the_rate_is_known_at_each_step_between_two_parts),
        cmocka_unit_test(a_line_that_never_settles_says_so_and_spoils_no_other),
        cmocka_unit_test(an_analysis_can_be_given_up_after_any_step),
        cmocka_unit_test(random_designs_deliver_what_their_analysis_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
