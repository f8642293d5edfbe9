// Jams are traced to their causes, and a fix's edits bring just what they name.
#include "base/array.h"
#include "base/text.h"
#include "workshop.h"

static const char legend[] =
    "{'A':{'type':'assembler','recipe':'gear_wheel'}, 'X':{'type':'assembler','recipe':'circuit'},"
    "'a':{'type':'advanced_assembler','recipe':'gear_wheel'},"
    "'R':{'type':'assembler','recipe':'red_science'}, 'W':{'type':'supply','item':'gear_wheel'},"
    "'Q':{'type':'priority_splitter','first':'right','filter':'copper_plate'},"
    "'N':{'type':'assembler','recipe':'copper_cable'},"
    "'1':{'type':'station','item':'iron_ore','station':1},"
    "'2':{'type':'station','item':'iron_ore','station':2},"
    "'3':{'type':'station','item':'coal','station':2},"
    "'T':{'type':'cart','schedule':[{'station':1,'action':'load'},{'station':2,'action':'unload'}]}"
    ","
    "'L':{'type':'cart','schedule':[{'station':1,'action':'load'},{'station':2,'action':'load'}]},"
    "'J':{'type':'cart','schedule':[{'station':2,'action':'load'},{'station':1,'action':'unload'}]}"
    "}";

static fraction rate_of(const factory_analysis *analysis, item_id id) {
    const item_report *item = FIND(each, analysis->items, each->item == id);
    return item ? item->delivered : FRACTION_ZERO;
}

static void apply(test_bench *bench, const bottleneck *fix) {
    reason why;
    if (!floor_check_edits(bench->floor, fix->edits, LENGTH(fix->edits), &(edit_quote){0}, &why)) {
        fail_msg("%s\n%s", fix->fix, why.text);
    }
    floor_apply_edits(bench->floor, fix->edits, LENGTH(fix->edits), &bench->store);
}

static int64_t power_short(const factory_analysis *analysis) {
    return analysis->power_supplied == NO_ID ? 0
                                             : MAX(0, analysis->power - analysis->power_supplied);
}

static void check_fix(const factory_design *design, const factory_analysis *before,
                      const bottleneck *fix) {
    factory_engine *engine = engine_new(test_content(), ENGINE_FAST, 0);
    test_bench *bench = bench_new(engine, design);
    apply(bench, fix);
    factory_design fixed = floor_design(bench->floor);
    fixed.caps = design->caps;
    assert_true(design_check(test_content(), &fixed, NULL));
    factory_analysis *after =
        analysis_run(test_content(), &fixed, (analysis_options){ENGINE_FAST, .rates_only = true});
    fraction gain = FRACTION_ZERO;
    for (item_id item = 0; item < test_content()->item_count; item++) {
        fraction rise = fraction_subtract(rate_of(after, item), rate_of(before, item));
        const item_rate *named = FIND(change, fix->changes, change->item == item);
        assert_string_equal(fraction_exact(rise).text,
                            named ? fraction_exact(named->rate).text : "0");
        gain = rise.numerator > 0 ? fraction_add(gain, rise) : gain;
    }
    assert_true(gain.numerator > 0 && !fraction_compare(gain, fix->gain));
    assert_true(after->cost - before->cost == fix->price);
    assert_true(power_short(after) <= power_short(before));
    analysis_free(after);
    design_free(&fixed);
    bench_free(bench);
    engine_free(engine);
}

// The floor has stood jammed for a while when the fix is made, and must recover all the same.
static void check_fix_when_running(const factory_design *design, const factory_analysis *before,
                                   const bottleneck *fix) {
    enum { MINUTES = 30 };
    factory_engine *engine = engine_new(test_content(), ENGINE_FAST, ENGINE_CACHE_BYTES);
    test_bench *bench = bench_new(engine, design);
    bench_advance(bench, 5 * TICKS_PER_MINUTE);
    apply(bench, fix);
    bench_advance(bench, MINUTES * TICKS_PER_MINUTE);
    item_id item = FIND(change, fix->changes, change->rate.numerator > 0)->item;
    fraction wanted =
        fraction_add(rate_of(before, item), FIND(change, fix->changes, change->item == item)->rate);
    int64_t so_far = bench_delivered(bench, item);
    bench_advance(bench, MINUTES * TICKS_PER_MINUTE);
    assert_int_equal(bench_delivered(bench, item) - so_far, fraction_scaled(wanted, MINUTES));
    bench_free(bench);
    engine_free(engine);
}

TEST(the_cause_comes_first_with_its_fix) {
    static const struct {
        const char *rows, *title;
        floor_tile at;
        int ties;
        const char *gain; // NULL if nothing in place mends it
    } faults[] = {
        {"M>1L=2>C", "Cart never unloads", {3, 0}, 0, "30"},
        {"M>1J=2>C", "Cart runs the wrong way round", {3, 0}, 0, "30"},
        {"M>1T=3>C", "Station 2 is set to another item", {5, 0}, 0, "30"},
        {"K>1T=2>C", "Station 1 is set to another item", {2, 0}, 0, "30"},
        {"W>v\n..G>Y>R.>C\nU>^.v\n....>>R.>C", "Splitter sorts a mixed belt apart", {4, 1}, 2},
        {"I>A.>v\n.....v\nI>>>>a.>>>C",
         "Gear wheel jams at the advanced assembler",
         {5, 1},
         1,
         "10"},
        {"....S>v\nO>G>YS>>C\n..^.S>^\n..U", "3 smelters jammed by copper plate", {4, 0}, 2, "300"},
        {"M>G>Q>S>C\n..^.v\n..^.N.>C\n..U", "Filter overflows with copper plate", {4, 0}, 1, "30"},
        // The smelter's plates get on the ore belt that passes its end.
        {"O>>>S>>>>>>C\n..M>v.S>v\n..M>>>YS>>>C\n......S>^",
         "3 smelters jammed by iron plate",
         {6, 1},
         2,
         "60"},
        {"M>>.>S>C", "Belt leads nowhere", {2, 0}, 0, "20"},
        {"O>>>C\n\nM>S", "Smelter has no way out", {2, 2}, 0, "20"},
        {"M>S>A.>C", "Iron plate smelter at capacity, and 1 more", {2, 0}, 1, "5"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        factory_design design = sketch(faults[i].rows, legend);
        factory_analysis *analysis = analyse(&design);
        const bottleneck *top = analysis->bottlenecks;
        formatted exact = fraction_exact(top->gain);
        const char *gain = top->edits ? exact.text : "none";
        if (!text_equal(top->title, faults[i].title) || top->at.x != faults[i].at.x ||
            top->at.y != faults[i].at.y || LENGTH(top->ties) != faults[i].ties ||
            !text_equal(gain, faults[i].gain ?: "none")) {
            fail_msg("%s\n%s at %d,%d with %d, for %s: %s", faults[i].rows, top->title, top->at.x,
                     top->at.y, LENGTH(top->ties), gain, top->fix);
        }
        if (top->edits) {
            check_fix(&design, analysis, top);
            check_fix_when_running(&design, analysis, top);
        }
        analysis_free(analysis);
        design_free(&design);
    }
}

TEST(a_fix_brings_its_own_power_or_is_not_made) {
    factory_design design = sketch("M>S>C", legend);
    design.caps = (design_caps){.power_capped = true, .power = 3};
    factory_analysis *analysis = analyse(&design);
    assert_contains(analysis->bottlenecks[0].fix, "Power it with a solar panel.");
    check_fix(&design, analysis, analysis->bottlenecks);
    analysis_free(analysis);

    machine_id parts[] = {type_named("belt"), type_named("splitter"), type_named("smelter")};
    analysis_options options = {
        ENGINE_FAST, .terms = {.lists_parts = true, .parts = parts, .part_count = COUNT_OF(parts)}};
    analysis = analysis_run(test_content(), &design, options);
    assert_null(analysis->bottlenecks[0].edits);
    assert_contains(analysis->bottlenecks[0].fix, "It needs 2 more power than there is");
    analysis_free(analysis);
    design_free(&design);
}

TEST(the_dearest_goods_are_weighed_like_any_other) {
    content *data =
        test_content_with("commodity: {name: copper_plate, mean_price: 100000000000000000}");
    factory_design design = sketch("....S>v\nO>G>YS>>C\n..^.S>^\n..U", legend);
    factory_analysis *analysis = analysis_run(data, &design, (analysis_options){ENGINE_FAST});
    assert_string_equal(fraction_exact(analysis->bottlenecks[0].gain).text, "300");
    analysis_free(analysis);
    design_free(&design);
    content_free(data);
}

TEST(a_second_machine_that_cannot_be_belted_in_says_so) {
    factory_design design = sketch("M>S>C", legend);
    analysis_options options = {ENGINE_FAST, .terms = {.width = 6, .height = 1}};
    factory_analysis *analysis = analysis_run(test_content(), &design, options);
    assert_null(analysis->bottlenecks[0].edits);
    assert_contains(analysis->bottlenecks[0].fix, "No way to belt it in was found");
    analysis_free(analysis);
    design_free(&design);
}

TEST(a_new_belt_tunnels_where_it_must) {
    factory_design design = sketch("...K\nM>.v.S>C\n...C", legend);
    analysis_options options = {ENGINE_FAST, .terms = {.width = 8, .height = 3}};
    factory_analysis *analysis = analysis_run(test_content(), &design, options);
    const bottleneck *fix =
        FIND(each, analysis->bottlenecks, each->item == item_named("iron_plate"));
    assert_non_null(FIND(edit, fix->edits, edit->part.type == type_named("tunnel_in")));
    check_fix(&design, analysis, fix);
    analysis_free(analysis);
    design_free(&design);
}

TEST(a_line_that_is_slow_to_repeat_gets_estimates_and_never_an_all_clear) {
    factory_design design = sketch("M>YYYYYYYYYYYYYYYYYYYYC\n..CCCCCCCCCCCCCCCCCCCC", legend);
    factory_analysis *analysis =
        analysis_run(test_content(), &design, (analysis_options){ENGINE_FAST, .effort = 5});
    const bottleneck *top = analysis->bottlenecks;
    assert_string_equal(top->title, "Iron ore miner at capacity");
    assert_true(top->estimated && !top->edits && !analysis->searched);
    assert_string_equal(fraction_exact(top->gain).text, "30");
    assert_string_equal(analysis_all_clear(analysis), "The search for bottlenecks was cut short.");
    analysis_free(analysis);
    design_free(&design);
}

// STARJAR_SOAK=50 makes it 1,000 floors.
TEST(every_fix_on_a_random_floor_is_legal_and_gains_what_it_says) {
    int64_t soak = 1;
    text_to_int(getenv("STARJAR_SOAK") ?: "1", &soak);
    int floors = 20 * (int)soak, items = 0, fixes = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)floors; seed++) {
        dice source = {seed};
        random_plan plan = {seed % 5 ? 10 : 16, seed % 5 ? 8 : 16, true, .ruled = seed % 4 == 0};
        factory_design design = random_design(&source, plan);
        design.caps = (design_caps){seed % 3 == 0,
                                    (int32_t)roll(&source, 3, 60),
                                    seed % 7 == 0,
                                    {{item_named("iron_ore"), 45}}};
        random_land land;
        if (plan.ruled) {
            random_land_fill(&land, &source, true);
            design.caps.rules = land.plot.rules;
        }
        factory_analysis *analysis =
            analysis_run(test_content(), &design, (analysis_options){ENGINE_FAST, .effort = 100});
        EACH(fix, analysis->bottlenecks) {
            items++;
            if (fix->edits) {
                fixes++;
                check_fix(&design, analysis, fix);
            }
        }
        analysis_free(analysis);
        design_free(&design);
    }
    print_message("%d floors: %d items, %d with edits\n", floors, items, fixes);
    assert_true(fixes >= floors / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cause_comes_first_with_its_fix),
        cmocka_unit_test(a_fix_brings_its_own_power_or_is_not_made),
        cmocka_unit_test(the_dearest_goods_are_weighed_like_any_other),
        cmocka_unit_test(a_second_machine_that_cannot_be_belted_in_says_so),
        cmocka_unit_test(a_new_belt_tunnels_where_it_must),
        cmocka_unit_test(a_line_that_is_slow_to_repeat_gets_estimates_and_never_an_all_clear),
        cmocka_unit_test(every_fix_on_a_random_floor_is_legal_and_gains_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
