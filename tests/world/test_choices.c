// Perks, and the research tree.
#include "careers/sitting.h"
#include "factory/plot_layout.h"

#define NEXT_TIER "{'event':'action.kitchen.next_tier'}"
#define CHOOSE "{'event':'action.perk.choose','perk':'%s'}"
#define RESEARCH "{'event':'action.research.buy','research':'%s'}"
#define BUILD(part)                                                                            \
    "{'event':'action.factory.edit','location':'Earth','edits':[{'build':{'x':10,'y':10," part \
    "}}]}"
#define BUFFER BUILD("'type':'buffer'")
#define GEARS BUILD("'type':'assembler','recipe':'gear_wheel'")
#define TREE                                                                  \
    "research: [{name: Root, cost: {Socks: 1}},\n"                            \
    "  {name: Left, after: Root, parts: [buffer], cost: {Socks: 1}},\n"       \
    "  {name: Twig, after: Left, recipes: [gear_wheel], cost: {Socks: 1}},\n" \
    "  {name: Right, after: Root, instead_of: Left, cost: {Socks: 1}}]\n"

static bool is_a_goal(sitting *game, const char *name) {
    const json_t *goals = ask(game, "career.goals");
    bool found = false;
    for (size_t i = 0; i < json_array_size(json_object_get(goals, "goals")); i++) {
        found |= text_equal(wire_text(wire_row(goals, "goals", (int)i), "name"), name);
    }
    return found;
}

TEST(a_tier_gives_one_perk_and_the_choice_can_wait) {
    file_path save = scratch_path("perks");
    sitting *game =
        sit_down((setup){.save = save.text, .pack = "career: {cash: 100000000}\n" NO_DELIVERIES});
    assert_contains(refusal(game, CHOOSE, "Haggler"), "opens with Honey Roast");
    assert_contains(refusal(game, CHOOSE, "Hagler"), "Haggler");
    assert_false(is_a_goal(game, "perk"));
    must(game, NEXT_TIER);
    assert_string_equal(wire_text(ask(game, "career.next_step"), "step"), "choose_perk");
    pass_seconds(game, HOUR);
    assert_string_not_equal(wire_text(ask(game, "career.next_step"), "step"), "choose_perk");
    must(game, NEXT_TIER);
    must(game, CHOOSE, "Painted Hulls");
    assert_true(is_a_goal(game, "perk"));
    assert_non_null(event_in(must(game, CHOOSE, "Haggler"), "perk.chosen"));
    assert_false(is_a_goal(game, "perk"));
    formatted hash = hash_of(game);
    int64_t speed = wire_int(wire_row(ask(game, "fleet.info"), "fleets", 0), "speed");
    stand_up(game);

    game = sit_down((setup){.save = save.text});
    assert_contains(refusal(game, CHOOSE, "Slow Cooker"), "from Honey Roast you kept Haggler");
    assert_contains(refusal(game, CHOOSE, "Haggler"), "you kept Haggler");
    assert_string_equal(wire_text(wire_row(ask(game, "perk.info"), "tiers", 0), "kept"), "Haggler");
    assert_string_equal(hash_of(game).text, hash.text);
    assert_true(speed > 100);
    assert_int_equal(wire_int(wire_row(ask(game, "fleet.info"), "fleets", 0), "speed"), speed);
    stand_up(game);
}

static sitting *with_socks(void) {
    sitting *game = sit_down((setup){.pack = RICH TREE});
    assert_ok(trade(game, "Socks", 9));
    return game;
}

TEST(research_needs_its_parent_and_one_way_of_a_fork_shuts_the_other) {
    sitting *game = with_socks();
    assert_contains(refusal(game, RESEARCH, "Right"), "opens with the research Root");
    must(game, RESEARCH, "Root");
    must(game, RESEARCH, "Right");
    assert_contains(refusal(game, RESEARCH, "Left"), "You chose Right instead");
    assert_contains(refusal(game, RESEARCH, "Twig"), "You chose Right instead");
    stand_up(game);
}

TEST(research_opens_parts_and_recipes) {
    sitting *game = with_socks();
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':1}");
    must(game, RESEARCH, "Root");
    assert_contains(refusal(game, BUFFER), "Buffer opens with the research Left");
    const json_t *floor = ask(game, "factory.floor','location':'Earth");
    assert_contains(wire_text(json_object_get(floor, "locked"), "buffer"), "Left");
    assert_contains(wire_text(json_object_get(floor, "locked_recipes"), "gear_wheel"), "Twig");
    must(game, RESEARCH, "Left");
    assert_contains(refusal(game, RESEARCH, "Right"), "You chose Left instead");
    assert_contains(refusal(game, GEARS), "opens with the research Twig");
    must(game, RESEARCH, "Twig");
    must(game, GEARS);
    stand_up(game);
}

TEST(a_pack_is_told_what_is_wrong_with_its_tree_or_perks) {
    static const char *const cases[][2] = {
        {"research: {name: A, after: A, cost: {Socks: 1}}", "must be listed before"},
        {"research: {name: A, instead_of: Thermos, cost: {Socks: 1}}", "the same 'after'"},
        {"research: {name: A, effect: hold, cost: {Socks: 1}}", "both 'effect' and 'amount'"},
        {"perk: {name: A, tier: 2, suits: risk, gives: {sped: 1}}", "speed"},
        {"perk: {name: A, tier: 2, suits: risk, gives: {speed: -100}}", "Must be from -90"},
        {"perk: {name: A, tier: 2, suits: risk, gives: 3}", "gives"},
        {"perk: {name: A, tier: 9, suits: risk}", "only 8 tiers"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        reason why;
        assert_null(try_to_sit_down((setup){.pack = cases[i][0]}, &why));
        assert_contains(why.text, cases[i][1]);
    }
}

TEST(each_tier_from_the_second_has_three_perks_for_different_ways_of_playing) {
    content *data = content_load(NULL, 0, NULL);
    for (int32_t tier = 1; tier <= data->tier_count; tier++) {
        bool suited[WAY_COUNT] = {false};
        int count = 0;
        for (const perk_def *def = data->perks; def < data->perks + data->perk_count; def++) {
            if (def->tier == tier) {
                assert_false(suited[def->suits]);
                suited[def->suits] = true;
                count++;
            }
        }
        assert_int_equal(count, tier == 1 ? 0 : 3);
    }
    content_free(data);
}

static void assert_needs_no_research(const content *data, const plot_def *land, int index) {
    plot_layout layout;
    assert_true(plot_layout_read(data, land, index, &layout, NULL));
    EACH(part, layout.parts) {
        assert_null(data->machines[part->type].opened_by);
        assert_true(part->recipe == NO_ID || !data->recipes[part->recipe].opened_by);
    }
    plot_layout_free(&layout);
}

TEST(no_layout_crate_or_science_waits_on_research) {
    content *data = content_load(NULL, 0, NULL);
    for (const place_def *place = data->places; place < data->places + data->place_count; place++) {
        for (const plot_def *land = place->plots; land < place->plots + place->plot_count; land++) {
            for (int i = 0; i < land->layout_count; i++) {
                assert_needs_no_research(data, land, i);
            }
        }
    }
    for (const recipe_def *def = data->recipes; def < data->recipes + data->recipe_count; def++) {
        assert_true(def->opened_by || !data->machines[def->machine].opened_by);
        for (int i = 0; i < def->input_count && !def->opened_by; i++) {
            recipe_id source = content_recipe_for(data, def->inputs[i].item);
            assert_true(source == NO_ID || !data->recipes[source].opened_by);
        }
    }
    content_free(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tier_gives_one_perk_and_the_choice_can_wait),
        cmocka_unit_test(research_needs_its_parent_and_one_way_of_a_fork_shuts_the_other),
        cmocka_unit_test(research_opens_parts_and_recipes),
        cmocka_unit_test(a_pack_is_told_what_is_wrong_with_its_tree_or_perks),
        cmocka_unit_test(each_tier_from_the_second_has_three_perks_for_different_ways_of_playing),
        cmocka_unit_test(no_layout_crate_or_science_waits_on_research),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
