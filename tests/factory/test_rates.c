// The rules of each part, seen through exact steady rates.
#include "base/text.h"
#include "workshop.h"

#define assert_rate(rows, legend, item, rate) \
    assert_string_equal(sketch_rate(rows, legend, item).text, rate)

// What reaches each chest, in reading order: "30 30".
static formatted chest_rates(const char *rows, const char *legend) {
    factory_design design = sketch(rows, legend);
    factory_analysis *analysis =
        analysis_run(test_content(), &design, (analysis_options){ENGINE_EVENT, true});
    assert_true(analysis->settled);
    formatted out = {""};
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        if (analysis->parts[i].type == type_named("chest")) {
            text_append(out.text, sizeof out.text, "%s%s", out.text[0] ? " " : "",
                        fraction_exact(analysis_total(analysis->parts[i].rates)).text);
        }
    }
    analysis_free(analysis);
    design_free(&design);
    return out;
}

#define assert_chests(rows, legend, rates) \
    assert_string_equal(chest_rates(rows, legend).text, rates)

TEST(machines_run_at_their_published_rates) {
    assert_rate("M>C", NULL, "iron_ore", "30");
    assert_rate("M>S>C", NULL, "iron_plate", "20");
    assert_rate("I>A.>C", "{'A':{'type':'assembler','recipe':'gear_wheel'}}", "gear_wheel", "10");
    assert_rate("I>A.>C", "{'A':{'type':'advanced_assembler','recipe':'gear_wheel'}}", "gear_wheel",
                "30");
    assert_rate("U>A.>C", "{'A':{'type':'assembler','recipe':'copper_cable'}}", "copper_cable",
                "20");
    assert_rate("U>A.>X.>C\n"
                ".....^\n"
                ".....I",
                "{'A':{'type':'assembler','recipe':'copper_cable'}, "
                "'X':{'type':'assembler','recipe':'circuit'}}",
                "circuit", "20/3");
}

TEST(a_large_machine_makes_several_at_a_time_with_by_products) {
    const char *legend = "{'k':{'type':'kiln','recipe':'cracking'}}";
    assert_rate("I>k..>C", legend, "gear_wheel", "15");
    assert_rate("I>k..>C", legend, "iron_ore", "15");
}

TEST(machines_need_belts_that_point_in_and_lead_straight_away) {
    assert_rate("MS>C", NULL, "iron_plate", "0");
    assert_rate("MC", NULL, "iron_ore", "0");
    assert_rate("Mv\n.C", NULL, "iron_ore", "0");
    assert_rate("MY>C", NULL, "iron_ore", "30");
    assert_rate("MGSBC", NULL, "iron_plate", "20");
    assert_rate("M(..)C", NULL, "iron_ore", "30");
    assert_rate("K>S>C", NULL, "iron_plate", "0");
    assert_chests("C<M>C", NULL, "15 15");
}

TEST(supplies_and_chests_pass_240_in_all) {
    assert_chests("C<O>C", NULL, "60 60");
    assert_chests("CwOeC", NULL, "120 120");
    assert_chests("OeCwO", NULL, "240");
    assert_chests("OfC<I", NULL, "180");
}

TEST(a_tunnel_passes_under_at_most_four_tiles) {
    assert_rate("Oe()eC", NULL, "iron_ore", "240");
    assert_rate("Oe(....)eC", NULL, "iron_ore", "240");
    assert_rate("Oe(.....)eC", NULL, "iron_ore", "0");
    assert_chests("...I\n"
                  "...v\n"
                  "Of(v)fC\n"
                  "...C",
                  NULL, "120 60");
}

TEST(side_loading_goes_behind_then_left_then_right) {
    const char *all = "..I\n"
                      "..v\n"
                      "M>>>C\n"
                      "..^\n"
                      "..U";
    assert_rate(all, NULL, "iron_ore", "30");
    assert_rate(all, NULL, "iron_plate", "30");
    assert_rate(all, NULL, "copper_plate", "0");
}

TEST(a_merger_takes_in_turn) {
    const char *rows = "..I\n"
                       "..v\n"
                       "O>G>C\n"
                       "..^\n"
                       "..U";
    assert_rate(rows, NULL, "iron_ore", "20");
    assert_rate(rows, NULL, "iron_plate", "20");
    assert_rate(rows, NULL, "copper_plate", "20");
}

TEST(a_priority_splitter_serves_its_first_side_and_filters) {
    const char *rows = "..C\n"
                       "..^\n"
                       "OfQ>C\n"
                       "..v\n"
                       "..C";
    assert_chests(rows, "{'Q':{'type':'priority_splitter'}}", "30 60 30");
    assert_chests(rows, "{'Q':{'type':'priority_splitter','first':'left'}}", "60 30 30");
    assert_chests(rows, "{'Q':{'type':'priority_splitter','first':'right','filter':'coal'}}",
                  "60 60 0");
    assert_chests("M>>Q>C\n"
                  "..^v\n"
                  "..ZC\n"
                  "..^\n"
                  "..K",
                  "{'Q':{'type':'priority_splitter','first':'right','filter':'copper_plate'}}",
                  "30 20");
}

// A random way from a supply to a chest, by corners and every kind of fitting.
static factory_design random_way(dice *source, const char *belt) {
    static const char *const fittings[] = {"splitter", "priority_splitter", "merger", "buffer",
                                           "hopper",   "tunnel_in"};
    factory_design design = sketch("O", NULL);
    floor_tile tile = {1, 0};
    part_dir dir = DIR_EAST;
    for (int steps = (int)roll(source, 1, 30); steps > 0; steps--) {
        arrput(design.parts, part_make(type_named(belt), tile.x, tile.y, dir));
        tile = tile_toward(tile, dir);
        if (roll(source, 0, 1)) {
            dir = dir == DIR_EAST ? DIR_SOUTH : DIR_EAST;
            continue;
        }
        const char *fitting = fittings[roll(source, 0, COUNT_OF(fittings) - 1)];
        arrput(design.parts, part_make(type_named(fitting), tile.x, tile.y, dir));
        if (text_equal(fitting, "tunnel_in")) {
            for (int gap = (int)roll(source, 0, 4); gap >= 0; gap--) {
                tile = tile_toward(tile, dir);
            }
            arrput(design.parts, part_make(type_named("tunnel_out"), tile.x, tile.y, dir));
        }
        tile = tile_toward(tile, dir);
    }
    arrput(design.parts, part_make(type_named("chest"), tile.x, tile.y, DIR_EAST));
    return design;
}

TEST(no_belt_corner_tunnel_or_splitter_loses_throughput) {
    static const char *const belts[] = {"belt", "fast_belt", "express_belt"}, *const rates[] = {
                                                                                  "60", "120",
                                                                                  "240"};
    for (uint64_t seed = 0; seed < 60; seed++) {
        factory_design design = random_way(&(dice){seed}, belts[seed % 3]);
        factory_analysis *analysis =
            analysis_run(test_content(), &design, (analysis_options){ENGINE_FAST, true});
        assert_string_equal(delivered_rate(analysis, "iron_ore").text, rates[seed % 3]);
        analysis_free(analysis);
        design_free(&design);
    }
    assert_chests("...C\n...n\nOeeYfC", NULL, "120 120");
    assert_rate("..O\n..s\nOfGeC", NULL, "iron_ore", "240");
    assert_chests("..C\n..^\nOeY>C\n..v\n..C", NULL, "60 60 60");
    assert_chests("..C\n..^\nOeYfC", NULL, "60 120");
    assert_chests("..C\n..^\nOfY>C", NULL, "60 60");
    assert_chests("..O\n..v\nOfGeC", NULL, "180");
    assert_chests("..O\n..v\nO>GeC\n..^\n..O", NULL, "180");
    assert_chests("..O\n..v\nO>ffC", NULL, "120");
    assert_chests("M.M.M.M\nv.v.v.v\nffffffffC", NULL, "120");
    assert_chests("..O\n..v\nO>C<O\n..^\n..O", NULL, "240");
    assert_chests("..C\n..^\nC<O>C\n..v\n..C", NULL, "60 60 60 60");
}

TEST(a_fast_belt_loses_nothing_by_taking_turns_with_two_others) {
    assert_chests("..C\n..^\nOeYfC\n..v\n..C", NULL, "60 120 60");
    assert_chests("..C\n..^\nOeP>C\n..F\n..C", "{'F':{'type':'fast_belt','dir':'south'}}",
                  "60 60 120");
    assert_chests("..C\n..^\nOePfC\n..v\n..C", NULL, "60 120 60");
    assert_chests("..C\n..^\nOeYfC\n..v\n..S\n..v\n..C", NULL, "60 120 20");
    assert_chests("..O\n..v\nOfGeC\n..^\n..O", NULL, "240");
    assert_chests("..M\n..v\nOfGeC\n..^\n..M", NULL, "180");
    assert_chests("..M\n..v\nOfC\n..^\n..M", NULL, "180");
    assert_chests("..O\n..v\nOfC\n..^\n..O", NULL, "240");
    assert_chests("C\n^\nOfC\nv\nC", NULL, "60 120 60");
    assert_chests("C<OeC", NULL, "60 180");
}

TEST(an_even_splitter_is_fair_at_any_rate) {
    dice source = {1};
    for (int round = 0; round < 40; round++) {
        bool three = round % 2;
        factory_design design =
            sketch(three ? "..C\n..n\nOeYeC\n..s\n..C" : "..C\n..n\nOeYeC", NULL);
        int rate = round < 4 ? 1 + round / 2 * 239 : (int)roll(&source, 1, 240);
        design.caps.supplies[design.caps.supply_count++] =
            (item_count){item_named("iron_ore"), rate};
        factory_analysis *analysis =
            analysis_run(test_content(), &design, (analysis_options){ENGINE_FAST, true});
        assert_true(analysis->settled);
        for (int i = 0; i < LENGTH(analysis->parts); i++) {
            if (analysis->parts[i].type == type_named("chest")) {
                assert_string_equal(fraction_exact(analysis_total(analysis->parts[i].rates)).text,
                                    fraction_exact(fraction_of(rate, three ? 3 : 2)).text);
            }
        }
        analysis_free(analysis);
        design_free(&design);
    }
}

static json_t *rates_of(const factory_design *design, engine_kind engine) {
    factory_analysis *analysis =
        analysis_run(test_content(), design, (analysis_options){engine, true, 20});
    json_t *report = report_of(analysis);
    json_t *rates = json_pack("[OOO]", json_object_get(report, "rates"),
                              json_object_get(report, "items"), json_object_get(report, "settled"));
    json_decref(report);
    analysis_free(analysis);
    return rates;
}

TEST(rates_do_not_change_with_rotation_build_order_or_engine) {
    int productive = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        dice source = {seed};
        factory_design design = random_design(&source, (random_plan){14, 12, true});
        json_t *expected = rates_of(&design, seed % 10 ? ENGINE_EVENT : ENGINE_REFERENCE);
        productive += json_object_size(json_array_get(expected, 0)) > 0;
        for (int turn = 0; turn < 3; turn++) {
            design_turn(test_content(), &design);
            for (int i = LENGTH(design.parts) - 1; i > 0; i--) {
                int other = (int)roll(&source, 0, i);
                factory_part swap = design.parts[i];
                design.parts[i] = design.parts[other];
                design.parts[other] = swap;
            }
            assert_true(design_check(test_content(), &design, NULL));
            json_t *turned = rates_of(&design, ENGINE_FAST);
            assert_true(json_equal(expected, turned));
            json_decref(turned);
        }
        json_decref(expected);
        design_free(&design);
    }
    assert_in_range(productive, 25, 30);
}

#define RAILWAY(train, wait)                                                             \
    "{'1':{'type':'station','item':'iron_ore','station':1},"                             \
    "'2':{'type':'station','item':'iron_ore','station':2},"                              \
    "'T':{'type':'" train "','schedule':[{'station':1,'action':'load','wait':" wait "}," \
    "{'station':2,'action':'unload'}]}}"

TEST(trains_carry_less_the_farther_they_go) {
    // A cart holds 12 and covers 6 tiles a shift.
    assert_rate("Oe1T====2eC", RAILWAY("cart", "true"), "iron_ore", "60");
    assert_rate("Oe1T==========2eC", RAILWAY("cart", "true"), "iron_ore", "30");
    assert_rate("Oe1TT=========2eC", RAILWAY("cart", "true"), "iron_ore", "60");
    assert_rate("Oe1T==.=2eC", RAILWAY("cart", "true"), "iron_ore", "0");
    assert_rate("M>1T==========2>S>C", RAILWAY("train", "true"), "iron_plate", "20");
    assert_rate("M>1T==========2>C", RAILWAY("train", "false"), "iron_ore", "30");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(machines_run_at_their_published_rates),
        cmocka_unit_test(a_large_machine_makes_several_at_a_time_with_by_products),
        cmocka_unit_test(machines_need_belts_that_point_in_and_lead_straight_away),
        cmocka_unit_test(supplies_and_chests_pass_240_in_all),
        cmocka_unit_test(a_tunnel_passes_under_at_most_four_tiles),
        cmocka_unit_test(side_loading_goes_behind_then_left_then_right),
        cmocka_unit_test(a_merger_takes_in_turn),
        cmocka_unit_test(a_priority_splitter_serves_its_first_side_and_filters),
        cmocka_unit_test(no_belt_corner_tunnel_or_splitter_loses_throughput),
        cmocka_unit_test(a_fast_belt_loses_nothing_by_taking_turns_with_two_others),
        cmocka_unit_test(an_even_splitter_is_fair_at_any_rate),
        cmocka_unit_test(rates_do_not_change_with_rotation_build_order_or_engine),
        cmocka_unit_test(trains_carry_less_the_farther_they_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
