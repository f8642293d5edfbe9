// The editor on plots with world rules, by its keys and clicks.
#include "factory/blueprint.h"
#include "sandbox.h"
#include "support/floor_tile.h"
#include "ui/editor/internal.h"

#define OPEN_ROWS "          ..............==\n"
#define FIELD                                                                                   \
    "        ground: |\n" OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS \
        OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS

static const char pack[] =
    "machine:\n"
    "  - {name: sluice, kind: gate}\n"
    "  - {name: planter, kind: bed}\n"
    "  - {name: fan, kind: cooler, power: 1}\n"
    "  - {name: skep, length: 2, width: 2, upgrade: tall_skep}\n"
    "  - {name: tall_skep, tier: 3, length: 2, width: 2, batch: 2, runs: skep}\n"
    "  - {name: tub, length: 3, width: 2}\n"
    "  - {name: patch}\n"
    "  - {name: seeder}\n"
    "commodity:\n"
    "  - {name: mash, type: ore, mean_price: 5, half_made: true}\n"
    "  - {name: sprout, type: ore, mean_price: 5, half_made: true}\n"
    "  - {name: gourd, type: ore, mean_price: 5, half_made: true}\n"
    "rule:\n"
    "  - {name: lawn, kind: beds, machine: skep, about: Skeps need beds.}\n"
    "  - {name: bubbles, kind: domes, about: Build in the domes.}\n"
    "  - {name: froth, kind: foam, item: iron_ore, about: Ore lasts six tiles.}\n"
    "  - {name: tilt, kind: sideways, about: Belts run east and west.}\n"
    "  - {name: swelter, kind: heat, machine: smelter, about: Smelters run hot.}\n"
    "recipe:\n"
    "  - {name: swarming, machine: skep, seconds: 2, outputs: {iron_ore: 1}, rule: lawn}\n"
    "  - {name: mashing, machine: tub, seconds: 1, inputs: {iron_ore: 1}, outputs: {mash: 1}}\n"
    "  - {name: tilting, machine: tub, seconds: 1, inputs: {mash: 1}, outputs: {coal: 1},\n"
    "     rule: tilt}\n"
    "  - {name: gourd, machine: patch, seconds: 1, inputs: {sprout: 1}, outputs: {gourd: 1},\n"
    "     primed: 1, rule: froth}\n"
    "  - {name: sprout, machine: seeder, seconds: 1, inputs: {gourd: 1, Grain: 1},\n"
    "     outputs: {sprout: 1}, rule: froth}\n"
    "location:\n"
    "  - name: Earth\n"
    "    plot:\n"
    "      - price: 1\n        rule: lawn\n" FIELD "      - price: 1\n        rule: froth\n" FIELD
    "      - price: 1\n        rule: tilt\n" FIELD "      - price: 1\n        rule: swelter\n" FIELD
    "      - price: 1\n        rule: bubbles\n"
    "        ground: |\n"
    "          =...___....#...=\n"
    "          =...______.....=\n"
    "          =...___........=\n";

static content *data;

static void load(void) {
    content *base = content_load(NULL, 0, NULL);
    content_source *sources = NULL;
    for (int i = 0; i < base->source_count; i++) {
        arrput(sources, base->sources[i]);
    }
    arrput(sources, ((content_source){"rules", "rules.yaml", pack}));
    reason why;
    data = content_from_sources(sources, LENGTH(sources), &why);
    if (!data) {
        fail_msg("%s", why.text);
    }
    arrfree(sources);
    content_free(base);
}

static sandbox *open_under(const char *rule) {
    if (!data) {
        load();
    }
    const place_def *earth = &data->places[content_find_place(data, "Earth", NULL)];
    for (const plot_def *plot = earth->plots; plot < earth->plots + earth->plot_count; plot++) {
        if (text_equal(plot_rule_name(data, &plot->rules) ?: "", rule)) {
            return sandbox_open_on(data, plot, 1000, 100, 40);
        }
    }
    fail();
    return NULL;
}

// Whether the key ever gives that part, which is then in hand.
static bool reaches(sandbox *box, const char *key, const char *name) {
    for (int i = 0; i < data->machine_count; i++) {
        sandbox_keys(box, key);
        if (box->editor->hand == HAND_PART &&
            text_equal(data->machines[box->editor->held.type].name, name)) {
            return true;
        }
    }
    return false;
}

static void supply_ore(sandbox *box, int x, int y) {
    headless_paste(
        box->screen,
        "{\"entities\": [{\"type\": \"supply\", \"x\": 0, \"y\": 0, \"item\": \"iron_ore\"}]}");
    sandbox_keys_at(box, x, y, " ~");
}

static void drag(sandbox *box, int x, int y, int to_x, int to_y) {
    headless_drag(box->screen, headless_floor_tile(box->screen, x, y),
                  headless_floor_tile(box->screen, to_x, to_y));
}

TEST(the_rule_is_in_sight_and_its_details_are_a_key_or_a_click_away) {
    sandbox *box = open_under("lawn");
    assert_sees(box, "Skeps need beds.");
    assert_false(headless_sees(box->screen, "yields 10% alone"));
    sandbox_keys(box, "*");
    assert_sees(box, "yields 10% alone");
    assert_sees(box, "only on the landing pad");
    sandbox_keys(box, "~");
    assert_false(headless_sees(box->screen, "yields 10% alone"));
    assert_true(headless_click(box->screen, "Rule"));
    assert_sees(box, "yields 10% alone");
    sandbox_close(box);
}

TEST(the_hotbar_offers_only_what_is_of_use) {
    sandbox *box = open_under("lawn");
    assert_false(headless_sees(box->screen, "Smelter"));
    assert_true(headless_click(box->screen, "Planter"));
    assert_sees(box, "Planter, $");
    sandbox_keys(box, "7");
    assert_sees(box, "Skep facing");
    assert_true(reaches(box, "6", "smelter"));
    assert_true(reaches(box, "7", "assembler"));
    assert_false(reaches(box, "9", "fan"));
    assert_false(reaches(box, "5", "miner"));
    assert_true(reaches(box, "9", "solar"));
    sandbox_close(box);

    box = open_under("swelter");
    assert_true(reaches(box, "9", "fan"));
    assert_false(reaches(box, "9", "solar"));
    assert_false(reaches(box, "5", "planter"));
    assert_false(reaches(box, "7", "skep"));
    sandbox_close(box);

    box = open_under("tilt");
    assert_false(headless_sees(box->screen, "Trains"));
    sandbox_keys(box, "0");
    assert_sees(box, "No railway runs here.");
    sandbox_close(box);
}

TEST(lists_hold_only_the_recipes_and_goods_that_work_here) {
    for (int tilted = 0; tilted < 2; tilted++) {
        sandbox *box = open_under(tilted ? "tilt" : "lawn");
        assert_true(reaches(box, "7", "tub"));
        sandbox_keys_at(box, 2, 2, " ~e");
        assert_sees(box, "→ Mash");
        assert_int_equal(headless_sees(box->screen, "→ Coal"), tilted);
        sandbox_close(box);
    }
}

TEST(a_ghost_shows_its_yield_and_what_it_adds_to_its_neighbours) {
    sandbox *box = open_under("lawn");
    sandbox_keys_at(box, 2, 2, "7");
    assert_sees(box, "Touches 0 beds. Yields 10%.");
    sandbox_keys(box, " ");
    assert_string_equal(sandbox_recipe(box, 3, 3), "swarming");
    assert_true(reaches(box, "5", "planter"));
    sandbox_keys_at(box, 4, 2, "");
    assert_sees(box, "Skep at 2,2: 10% → 25%.");
    assert_string_equal(drawn_floor(headless_find(box->screen, "[floor]"))->parts[0].note, "+15%");
    sandbox_keys(box, " _ >^7");
    assert_sees(box, "Touches 2 beds. Yields 40%.");
    const floor_picture *picture = drawn_floor(headless_find(box->screen, "[floor]"));
    assert_int_equal(picture->view.ghost.rule.yield, 40);
    assert_sees(box, "Can make 12 Iron ore / min");
    sandbox_close(box);

    box = open_under("swelter");
    floor_set_free_power(box->site.floor, 0); // the warning of that must not hide the effect
    sandbox_run(box, 6);
    sandbox_keys_at(box, 2, 2, "6 >>");
    assert_sees(box, "Power would be short");
    assert_sees(box, "Heat 60, with 1 other near and 0 coolers. Yields 40%.");
    assert_sees(box, "Smelter at 2,2: 60% → 40%.");
    assert_true(reaches(box, "9", "fan"));
    sandbox_keys(box, "<");
    assert_sees(box, "Smelter at 2,2: 60% → 80%.");
    sandbox_close(box);
}

TEST(a_belt_in_hand_says_how_far_foam_can_still_go) {
    sandbox *box = open_under("froth");
    supply_ore(box, 14, 2);
    sandbox_keys_at(box, 13, 2, "1rr");
    assert_sees(box, "Iron ore lasts 5 more tiles.");
    sandbox_keys(box, " <<<<< <");
    assert_sees(box, "Iron ore collapses here.");
    sandbox_close(box);
}

TEST(a_forbidden_part_is_refused_with_the_rule) {
    sandbox *box = open_under("bubbles");
    sandbox_keys_at(box, 5, 0, "");
    assert_sees(box, "Vacuum");
    sandbox_keys(box, "6");
    assert_sees(box,
                "Can't build: Smelter can't stand outside the domes, at 5,0. Build in the domes.");
    sandbox_keys(box, " ");
    sandbox_keys_at(box, 2, 0, "8 ");
    assert_sees(box, "only on the landing pad");
    assert_int_equal(floor_part_count(box->site.floor), 0);
    sandbox_close(box);
}

TEST(a_paste_marks_what_does_not_fit_this_world_and_the_rest_can_be_built) {
    sandbox *box = open_under("tilt");
    headless_paste(box->screen, "{\"entities\": [{\"type\": \"belt\", \"x\": 0, \"y\": 0},"
                                "{\"type\": \"belt\", \"x\": 1, \"y\": 0, \"dir\": \"south\"},"
                                "{\"type\": \"chest\", \"x\": 2, \"y\": 0}]}");
    sandbox_keys_at(box, 3, 3, " ");
    assert_int_equal(floor_part_count(box->site.floor), 0);
    assert_sees(box, "2 of 3 parts don't fit this world");
    assert_sees(box, "Belt can't face south here. Belts run east and west.");
    const floor_picture *picture = drawn_floor(headless_find(box->screen, "[floor]"));
    assert_int_equal(picture->part_count, 3);
    for (int i = 0; i < picture->part_count; i++) {
        assert_int_equal(picture->parts[i].presence,
                         picture->parts[i].tiles.x == 2 ? SCENE_FITS : SCENE_REFUSED);
    }
    sandbox_keys(box, "e");
    assert_int_equal(floor_part_count(box->site.floor), 1);
    assert_string_equal(sandbox_type(box, 2, 3), "belt");

    headless_paste(box->screen, "{\"entities\": [{\"type\": \"miner\", \"x\": 0, \"y\": 0}]}");
    assert_sees(box, "fit this world");
    assert_sees(box, "Miner has nothing to dig here.");
    sandbox_close(box);
}

TEST(a_belt_dragged_between_domes_goes_by_tunnel) {
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        sandbox *box = open_under("bubbles");
        supply_ore(box, 0, 0);
        sandbox_keys_at(box, 15, 0, "8 1");
        if (by_mouse) {
            drag(box, 1, 0, 15, 0);
        } else {
            sandbox_keys_at(box, 1, 0, " >>>>>>>>>>>>>> ");
        }
        assert_string_equal(sandbox_type(box, 3, 0), "tunnel_in");
        assert_string_equal(sandbox_type(box, 7, 0), "tunnel_out");
        assert_string_equal(sandbox_type(box, 10, 0), "tunnel_in");
        assert_string_equal(sandbox_rate(box, "iron_ore").text, "60");
        sandbox_keys_at(box, 1, 0, " >>>>>>>>>>>>>> "); // again, which changes nothing
        assert_false(headless_sees(box->screen, "Only a tunnel"));
        sandbox_keys(box, "z");
        assert_int_equal(floor_part_count(box->site.floor), 2);

        sandbox_keys_at(box, 7, 2, " > ");
        sandbox_keys_at(box, 3, 2, " >>>> ");
        assert_string_equal(sandbox_type(box, 7, 2), "tunnel_out");

        sandbox_keys_at(box, 3, 1, " >>>>>>>");
        assert_sees(box, "A tunnel passes under at most 4 tiles.");
        assert_string_equal(sandbox_type(box, 10, 1), "");
        sandbox_close(box);
    }
}

TEST(a_belt_dragged_north_or_south_goes_by_tunnel_under_the_sideways_rule) {
    sandbox *box = open_under("tilt");
    supply_ore(box, 14, 0);
    sandbox_keys_at(box, 14, 11, "8 1");
    sandbox_keys_at(box, 13, 0, " <<___");
    assert_sees(box, "Tunnelling south");
    sandbox_keys(box, "<<________>>>>> ");
    assert_string_equal(sandbox_type(box, 11, 0), "tunnel_in");
    assert_string_equal(sandbox_type(box, 11, 2), "tunnel_out");
    assert_string_equal(sandbox_type(box, 11, 3), "belt");
    assert_string_equal(sandbox_rate(box, "iron_ore").text, "60");

    // From a supply, under the first belt, to a chest.
    sandbox_keys(box, "z");
    sandbox_keys_at(box, 14, 3, "~1 >~");
    assert_int_equal(floor_part_count(box->site.floor), 4);
    sandbox_keys(box, "1");
    drag(box, 14, 0, 14, 11);
    assert_string_equal(sandbox_type(box, 14, 3), "belt");
    assert_string_equal(sandbox_rate(box, "iron_ore").text, "240");

    sandbox_keys_at(box, 2, 2, " _>");
    assert_sees(box, "it needs a free tile for each end");
    sandbox_close(box);
}

TEST(parts_turn_only_to_the_ways_that_the_sideways_rule_allows) {
    sandbox *box = open_under("tilt");
    sandbox_keys_at(box, 2, 2, "1r");
    assert_sees(box, "Belt facing west");
    sandbox_keys(box, "  ~r");
    assert_int_equal(sandbox_part(box, 2, 2).dir, DIR_EAST);
    sandbox_keys(box, ">2");
    assert_sees(box, "Tunnel entrance facing south");
    sandbox_keys(box, " __");
    assert_sees(box, "Joins the entrance at 3,2.");
    sandbox_keys(box, "____");
    assert_sees(box, "No entrance is behind it");
    sandbox_close(box);
}

TEST(wide_machines_are_placed_turned_upgraded_moved_and_undone) {
    sandbox *box = open_under("lawn");
    box->site.charged = false;
    sandbox_keys_at(box, 2, 2, "1 >_< 7");
    sandbox_keys_at(box, 2, 2, " ");
    assert_int_equal(floor_part_count(box->site.floor), 1);
    assert_true(reaches(box, "7", "tall_skep"));
    sandbox_keys(box, " ");
    assert_string_equal(sandbox_type(box, 3, 3), "tall_skep");

    assert_true(reaches(box, "7", "tub"));
    sandbox_keys_at(box, 6, 2, " ~");
    sandbox_keys_at(box, 8, 3, "r");
    assert_string_equal(sandbox_type(box, 8, 3), "");
    assert_string_equal(sandbox_type(box, 7, 4), "tub");
    sandbox_keys_at(box, 7, 4, "q");
    assert_sees(box, "Tub");
    sandbox_keys(box, "~vxr");
    sandbox_keys_at(box, 10, 8, " ~");
    assert_string_equal(sandbox_type(box, 7, 4), "");
    assert_int_equal(part_bounds(data, (factory_part[]){sandbox_part(box, 11, 9)}).width, 3);
    sandbox_keys(box, "zzz");
    assert_string_equal(sandbox_type(box, 8, 3), "tub");
    assert_int_equal(floor_part_count(box->site.floor), 2);
    sandbox_close(box);
}

static void assert_can_be_built_by_hand(const plot_def *plot, const factory_design *layout) {
    recipe_limits limits = {plot, .rules = plot->rules};
    EACH(part, layout->parts) {
        reason why = {""};
        if (!machine_is_of_use(data, limits, part->type, &why) ||
            (part->recipe != NO_ID && !recipe_is_offered(data, limits, *part, part->recipe))) {
            fail_msg("%s is not offered. %s", data->machines[part->type].name, why.text);
        }
    }
}

TEST(every_part_and_recipe_of_every_plots_layouts_is_offered_there) {
    sandbox_close(open_under("lawn"));
    int count = 0;
    for (const place_def *place = data->places; place < data->places + data->place_count; place++) {
        for (const plot_def *plot = place->plots; plot < place->plots + place->plot_count; plot++) {
            for (int i = 0; i < plot->layout_count; i++, count++) {
                blueprint plan;
                assert_true(
                    blueprint_from_text(data, plot->layouts[i], BLUEPRINT_MAX_BYTES, &plan, NULL));
                assert_can_be_built_by_hand(plot, &plan.design);
                design_free(&plan.design);
            }
        }
    }
    assert_true(count >= 16);
}

TEST(advice_keeps_to_the_tier_that_the_player_has) {
    sandbox *box = open_under("lawn");
    box->site.tier = 2;
    sandbox_keys_at(box, 11, 2, "7 >>1 > 8 ");
    assert_true(reaches(box, "5", "planter"));
    sandbox_keys_at(box, 11, 1, " > ___ < <^ ^ ~");
    for (int tier = 2; tier <= 3; tier++) {
        box->site.tier = tier;
        const factory_analysis *analysis = sandbox_measure(box);
        const bottleneck *limit =
            FIND(each, analysis->bottlenecks, each->kind == BOTTLENECK_MACHINE);
        assert_non_null(limit);
        assert_string_equal(limit->title, "Skep at capacity");
        assert_contains(limit->fix, tier == 2 ? "Add another skep" : "to the tall skep");
    }
    sandbox_close(box);
}

TEST(advice_knows_when_a_deposit_has_no_room_for_another_miner) {
    sandbox_close(open_under("lawn"));
    deposit_def ore = {content_find_item(data, "iron_ore", NULL), 0, 0, 1, 1};
    plot_def plot = {.width = 8, .height = 4, .deposits = &ore, .deposit_count = 1};
    sandbox *box = sandbox_open_on(data, &plot, 100, 100, 40);
    sandbox_keys(box, "5 1 >>8 ~");
    assert_contains(sandbox_measure(box)->bottlenecks[0].fix, "No ground is free for another.");
    sandbox_close(box);
}

TEST(a_supply_offers_first_what_the_floor_lacks_and_asks_for_it_to_be_shipped) {
    sandbox *box = open_under("froth");
    assert_true(reaches(box, "6", "seeder"));
    sandbox_keys_at(box, 12, 2, " >1rr  ");
    assert_true(reaches(box, "8", "supply"));
    sandbox_keys(box, "> ");
    sandbox_run(box, 12);
    box->site.store = &box->store;
    sandbox_keys(box, "_\n~");
    assert_string_equal(data->items[sandbox_part(box, 14, 2).item].name, "Grain");
    sandbox_run(box, 12);
    assert_sees(box, "for Grain. That comes by ship");
    sandbox_close(box);
}

TEST(a_loop_that_has_lost_its_seed_says_how_to_start_again) {
    sandbox *box = open_under("froth");
    assert_true(reaches(box, "6", "seeder"));
    sandbox_keys_at(box, 8, 8, " ");
    assert_true(reaches(box, "6", "patch"));
    sandbox_keys_at(box, 2, 2, " >1  ~");
    sandbox_run(box, 12);
    assert_false(headless_sees(box->screen, "No Sprout is left"));
    sandbox_keys(box, "x");
    assert_sees(box, "No Sprout is left. Rebuild the Patch at 2,2");
    sandbox_keys(box, "<qx ");
    assert_false(headless_sees(box->screen, "No Sprout is left"));
    sandbox_close(box);
}

TEST(a_gate_is_set_in_plain_words) {
    sandbox *box = open_under("lawn");
    assert_true(reaches(box, "4", "sluice"));
    sandbox_keys_at(box, 2, 2, "");
    assert_sees(box, "It stays shut until a buffer stands beside it.");
    sandbox_keys(box, " ");
    assert_true(reaches(box, "4", "buffer"));
    sandbox_keys(box, "_ ~^e");
    assert_sees(box, "Passes while the buffer beside it holds fewer than 50.");
    sandbox_keys(box, "\n_\n_\n20\n");
    assert_sees(box, "Passes while the buffer beside it holds more than 20.");
    assert_true(sandbox_part(box, 2, 2).condition.over);
    assert_int_equal(sandbox_part(box, 2, 2).condition.amount, 20);
    sandbox_close(box);
}

TEST(a_worlds_whole_chain_stays_in_sight_and_each_slot_says_how_to_reach_it) {
    sandbox_close(open_under("lawn"));
    const place_def *luna = &data->places[content_find_place(data, "Luna", NULL)];
    sandbox *box = sandbox_open_on(data, luna->plots, 1000, 100, 40);
    assert_true(reaches(box, "7", "assembler"));
    assert_sees(box, "7\nMill");
    assert_sees(box, "7,7\nPan");
    sandbox_keys(box, "17");
    assert_sees(box, "Salt mill facing");
    sandbox_keys(box, "177");
    assert_sees(box, "Salt pan facing");
    assert_true(reaches(box, "4", "buffer"));
    sandbox_keys(box, "1");
    assert_sees(box, "4\nBuffer");
    sandbox_close(box);
}

TEST(a_part_that_carries_follows_the_belt_under_it_unless_it_is_turned) {
    sandbox *box = open_under("lawn");
    sandbox_keys(box, "1");
    drag(box, 2, 2, 2, 6);
    drag(box, 9, 2, 6, 2);
    assert_true(reaches(box, "4", "buffer"));
    sandbox_keys_at(box, 2, 3, "");
    assert_sees(box, "Buffer facing south");
    sandbox_keys(box, " ");
    assert_int_equal(sandbox_part(box, 2, 3).dir, DIR_SOUTH);
    sandbox_keys_at(box, 2, 5, "rr ");
    assert_int_equal(sandbox_part(box, 2, 5).dir, DIR_NORTH);
    sandbox_keys_at(box, 7, 2, " ");
    assert_string_equal(sandbox_type(box, 7, 2), "buffer");
    assert_int_equal(sandbox_part(box, 7, 2).dir, DIR_WEST);
    sandbox_close(box);
}

TEST(a_cooler_shows_no_use_and_a_paste_stays_behind_with_its_floor) {
    sandbox *box = open_under("swelter");
    assert_true(reaches(box, "6", "smelter"));
    sandbox_keys_at(box, 2, 2, " ");
    assert_true(reaches(box, "9", "fan"));
    sandbox_keys_at(box, 3, 2, " ~");
    sandbox_measure(box);
    assert_sees(box, "Serves 1 machine");
    assert_false(headless_sees(box->screen, "Fan: 0% used"));
    sandbox_keys(box, "v\n");
    assert_int_equal(box->editor->hand, HAND_PASTE);
    editor_reset(box->editor);
    assert_int_equal(box->editor->hand, HAND_EMPTY);
    sandbox_close(box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rule_is_in_sight_and_its_details_are_a_key_or_a_click_away),
        cmocka_unit_test(the_hotbar_offers_only_what_is_of_use),
        cmocka_unit_test(lists_hold_only_the_recipes_and_goods_that_work_here),
        cmocka_unit_test(a_ghost_shows_its_yield_and_what_it_adds_to_its_neighbours),
        cmocka_unit_test(a_belt_in_hand_says_how_far_foam_can_still_go),
        cmocka_unit_test(a_forbidden_part_is_refused_with_the_rule),
        cmocka_unit_test(a_paste_marks_what_does_not_fit_this_world_and_the_rest_can_be_built),
        cmocka_unit_test(a_belt_dragged_between_domes_goes_by_tunnel),
        cmocka_unit_test(a_belt_dragged_north_or_south_goes_by_tunnel_under_the_sideways_rule),
        cmocka_unit_test(parts_turn_only_to_the_ways_that_the_sideways_rule_allows),
        cmocka_unit_test(wide_machines_are_placed_turned_upgraded_moved_and_undone),
        cmocka_unit_test(every_part_and_recipe_of_every_plots_layouts_is_offered_there),
        cmocka_unit_test(advice_keeps_to_the_tier_that_the_player_has),
        cmocka_unit_test(advice_knows_when_a_deposit_has_no_room_for_another_miner),
        cmocka_unit_test(a_supply_offers_first_what_the_floor_lacks_and_asks_for_it_to_be_shipped),
        cmocka_unit_test(a_loop_that_has_lost_its_seed_says_how_to_start_again),
        cmocka_unit_test(a_gate_is_set_in_plain_words),
        cmocka_unit_test(a_worlds_whole_chain_stays_in_sight_and_each_slot_says_how_to_reach_it),
        cmocka_unit_test(a_part_that_carries_follows_the_belt_under_it_unless_it_is_turned),
        cmocka_unit_test(a_cooler_shows_no_use_and_a_paste_stays_behind_with_its_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
