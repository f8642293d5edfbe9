// The editor's tools, by their keys.
#include "sandbox.h"
#include "support/floor_tile.h"

// Miner at 3,3, smelter at 7,3 and chest at 10,3.
#define PLATE_LINE "5 1 >>>>6 1 >>>8 ~"

TEST(a_first_line_needs_no_menu) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_measure(box);
    assert_sees(box, "Start with a miner");
    sandbox_keys(box, PLATE_LINE);
    assert_string_equal(sandbox_rate(box, "iron_plate").text, "20");
    assert_sees(box, "Iron plate smelter at capacity");
    assert_sees(box, "Market (F2)");
    sandbox_keys(box, "g");
    assert_int_equal(editor_cursor(box->editor).x, 7);
    assert_sees(box, "Add another smelter");
    assert_sees(box, "smelter at 6,4");
    assert_sees(box, "↑6,4"); // on the floor, under that tile
    sandbox_keys_at(box, 3, 3, "");
    assert_sees(box, "Can make 30 Iron ore / min, for 1.5 × Smelter (Iron plate)");
    sandbox_close(box);
}

TEST(recipes_follow_the_feed) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys_at(box, 9, 3, "7 ");
    sandbox_keys_at(box, 5, 3, "6 ");
    assert_string_equal(sandbox_recipe(box, 9, 3), "");
    sandbox_keys_at(box, 3, 3, "1 >>>>>> ");
    sandbox_keys_at(box, 3, 3, "5 ");
    assert_string_equal(sandbox_recipe(box, 5, 3), "iron_plate");
    assert_string_equal(sandbox_recipe(box, 9, 3), "gear_wheel");

    // Cable arrives through a tunnel, and turns gears into circuits.
    sandbox_keys_at(box, 3, 10, "~5 1 >>6 1 >>7 1> >>^2 ^^ 1 ^^^^ ");
    assert_string_equal(sandbox_recipe(box, 7, 10), "copper_cable");
    assert_string_equal(sandbox_type(box, 10, 7), "tunnel_out");
    assert_string_equal(sandbox_recipe(box, 9, 3), "circuit");
    sandbox_close(box);
}

// Plates come from the west, and cable is then led in from the south.
TEST(a_recipe_that_was_chosen_or_pasted_is_never_guessed_again) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, "5 1 >>6 1 >>>>7 ");
    assert_string_equal(sandbox_recipe(box, 9, 3), "gear_wheel");
    sandbox_keys(box, "e\n\n~");
    sandbox_keys_at(box, 3, 10, "5 1 >>6 1 >>7 1> >>^^^^^^ ");
    assert_string_equal(sandbox_recipe(box, 7, 10), "copper_cable");
    assert_string_equal(sandbox_recipe(box, 9, 3), "gear_wheel");

    sandbox_keys_at(box, 3, 3, "~v>>>>>>>_______x");
    sandbox_keys_at(box, 6, 6, " ");
    assert_string_equal(sandbox_recipe(box, 9, 3), "gear_wheel");
    sandbox_close(box);
}

TEST(a_dragged_belt_turns_corners_and_is_one_step) {
    sandbox *box = sandbox_open(130, 50);
    sandbox_keys(box, "1");
    headless_drag(box->screen, headless_floor_tile(box->screen, 6, 2),
                  headless_floor_tile(box->screen, 9, 2));
    assert_int_equal(floor_part_count(box->site.floor), 4);
    sandbox_keys(box, " __<");
    assert_int_equal(sandbox_part(box, 9, 2).dir, DIR_SOUTH);
    assert_int_equal(sandbox_part(box, 9, 4).dir, DIR_WEST);
    sandbox_keys(box, "z");
    assert_int_equal(floor_part_count(box->site.floor), 4);
    assert_int_equal(sandbox_part(box, 9, 2).dir, DIR_EAST);
    sandbox_keys(box, "z");
    assert_int_equal(floor_part_count(box->site.floor), 0);
    assert_money_equal(box->site.cash, 1000000000);
    sandbox_close(box);
}

TEST(a_belt_led_into_the_side_of_another_joins_it) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys_at(box, 6, 2, "1 >> ");
    sandbox_keys_at(box, 7, 4, " ^^ ");
    assert_int_equal(sandbox_part(box, 7, 3).dir, DIR_NORTH);
    assert_int_equal(sandbox_part(box, 7, 2).dir, DIR_EAST);
    sandbox_close(box);
}

TEST(the_ghost_gives_its_price_and_its_objections) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys_at(box, 8, 3, "5");
    assert_sees(box, "needs a deposit");
    sandbox_keys(box, "77");
    assert_sees(box, "Advanced assembler facing east, $500, 10 power");
    sandbox_keys(box, " _ _ _");
    assert_sees(box, "Power would be short, at 40 of 30");
    box->site.cash = 499;
    sandbox_keys(box, " ");
    assert_sees(box, "you are $1 short");
    assert_int_equal(floor_part_count(box->site.floor), 3);
    sandbox_close(box);
}

TEST(locked_parts_are_passed_over_and_explained) {
    sandbox *box = sandbox_open(80, 22);
    const char **locked = NEW_ARRAY(const char *, box->data->machine_count);
    locked[content_find_machine(box->data, "fast_belt", NULL)] = "Unlocks later";
    box->site.locked = locked;
    sandbox_keys_at(box, 8, 3, "1  1");
    assert_sees(box, "Express belt facing");
    sandbox_keys(box, "~u");
    assert_sees(box, "Fast belt is locked. Unlocks later.");
    assert_string_equal(sandbox_type(box, 8, 3), "belt");
    sandbox_close(box);
    free(locked);
}

static bool spare_the_miner(void *owner, const floor_edit *edit, reason *why) {
    (void)owner;
    return edit->part.x != 3 || REFUSE(why, "That is bolted down.");
}

TEST(a_puzzle_limits_parts_and_recipes) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, "5 ~");
    factory_part miner = sandbox_part(box, 3, 3);
    recipe_id copper = content_find_recipe(box->data, "copper_plate", NULL);
    box->site.permits = spare_the_miner;
    box->site.fixed = &miner;
    box->site.recipes = &copper;
    box->site.fixed_count = box->site.recipe_count = 1;
    sandbox_keys(box, "x");
    assert_sees(box, "That is bolted down.");
    assert_sees(box, "Bolted down.");
    sandbox_keys(box, "1 >>6 e");
    assert_string_equal(sandbox_recipe(box, 5, 3), "");
    assert_sees(box, "Copper ore → Copper plate");
    assert_false(headless_sees(box->screen, "Iron ore → Iron plate"));
    sandbox_keys(box, "~~~v<<\b");
    assert_int_equal(floor_part_count(box->site.floor), 1);
    sandbox_close(box);
}

TEST(the_hotbar_and_the_dialog_fit_the_part) {
    sandbox *box = sandbox_open(80, 22);
    box->site.target = 1000;
    sandbox_keys_at(box, 8, 3, "88");
    assert_sees(box, "8\nSupply");
    assert_sees(box, "Next unlock at\n1,000");
    sandbox_keys(box, "~4 ~e");
    assert_sees(box, "Rotate");
    assert_false(headless_sees(box->screen, "Upgrade"));
    sandbox_keys(box, "~>1  ~e");
    assert_sees(box, "Upgrade");
    sandbox_close(box);
}

TEST(upgrades_keep_place_and_recipe) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, "5 1 >>6 1 >>7 ~v<<<u");
    assert_string_equal(sandbox_type(box, 4, 3), "fast_belt");
    assert_string_equal(sandbox_type(box, 8, 3), "advanced_assembler");
    assert_string_equal(sandbox_recipe(box, 8, 3), "gear_wheel");
    sandbox_close(box);
}

TEST(a_paste_is_whole_or_nothing) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, PLATE_LINE "v<<<<<<<\n");
    factory_design before = design_copy(editor_design(box->editor));
    sandbox_keys_at(box, 12, 7, " ");
    assert_sees(box, "needs a deposit");
    sandbox_keys_at(box, 5, 3, " ");
    assert_sees(box, "is in the way");
    sandbox_keys_at(box, 1, 10, " ");
    assert_sees(box, "off the edge");
    assert_true(design_equal(&before, editor_design(box->editor)));

    sandbox_keys_at(box, 6, 10, " ");
    assert_string_equal(sandbox_rate(box, "copper_plate").text, "20");
    sandbox_keys_at(box, 16, 11, "f ");
    assert_string_equal(sandbox_recipe(box, 20, 11), "coal");
    design_free(&before);
    sandbox_close(box);
}

TEST(a_cut_travels_as_a_share_code) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, PLATE_LINE "v<<<<<<<x");
    assert_int_equal(floor_part_count(box->site.floor), 0);
    char *code = headless_copied(box->screen);
    sandbox_close(box);

    box = sandbox_open(80, 22);
    headless_paste(box->screen, code);
    sandbox_keys_at(box, 2, 6, "r ");
    assert_string_equal(sandbox_type(box, 2, 10), "chest");
    assert_string_equal(sandbox_rate(box, "iron_plate").text, "20");
    code[strlen(code) / 2] = '\0';
    headless_paste(box->screen, code);
    assert_sees(box, "cut short");
    free(code);
    sandbox_close(box);
}

TEST(a_supply_asks_for_its_item_and_says_what_it_waits_for) {
    sandbox *box = sandbox_open(100, 24);
    sandbox_keys_at(box, 8, 3, "1 >>6 1 >>8 ");
    sandbox_keys_at(box, 7, 3, "8 ");
    assert_true(headless_click(box->screen, "Iron ore"));
    sandbox_keys(box, "\n~");
    assert_string_equal(sandbox_recipe(box, 10, 3), "iron_plate");
    sandbox_run(box, 36);
    assert_sees(box, "has waited 30 s for Iron ore");

    sandbox_keys(box, "e_\n_\n_\n_\n_\n_\n_\n250\n_\n^^\n~");
    factory_part supply = sandbox_part(box, 7, 3);
    assert_true(supply.optional && supply.condition.over && supply.condition.item != NO_ID);
    assert_int_equal(supply.condition.amount, 250);
    assert_int_equal(floor_view_line(box->site.floor, 0).priority, 2);
    sandbox_close(box);
}

TEST(a_line_without_power_says_so) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys_at(box, 8, 3, "77 _ _ _ ~");
    sandbox_run(box, 12);
    assert_sees(box, "has had no power for");
    assert_sees(box, "40 / 30 !");
    sandbox_close(box);
}

// Each even splitter doubles the time before the pattern repeats.
TEST(a_line_that_never_settles_is_named) {
    sandbox *box = sandbox_open(80, 26);
    sandbox_keys(box, "5 3");
    headless_drag(box->screen, headless_floor_tile(box->screen, 4, 3),
                  headless_floor_tile(box->screen, 23, 3));
    sandbox_keys(box, "8");
    headless_drag(box->screen, headless_floor_tile(box->screen, 4, 4),
                  headless_floor_tile(box->screen, 23, 4));
    assert_int_equal(floor_part_count(box->site.floor), 41);
    sandbox_measure(box);
    assert_sees(box, "never settles");
    assert_sees(box, "~30 / min");
    sandbox_close(box);
}

TEST(a_railway_sets_itself_up_and_can_be_rescheduled) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, "5 1 >>x>0 >>>> ");
    sandbox_keys_at(box, 5, 3, "0 ");
    sandbox_keys_at(box, 11, 3, " 1 >>8 ");
    sandbox_keys_at(box, 8, 3, "00 ~");
    assert_int_equal(sandbox_part(box, 11, 3).station, 2);
    assert_string_equal(sandbox_rate(box, "iron_ore").text, "30");

    sandbox_keys(box, "e_\n_\n");
    assert_true(sandbox_part(box, 8, 3).schedule[0].wait);
    sandbox_keys(box, "^\n^\n~");
    assert_int_equal(sandbox_part(box, 8, 3).stop_count, 1);
    assert_int_equal(sandbox_part(box, 8, 3).schedule[0].station, 2);
    sandbox_close(box);
}

TEST(a_still_floor_asks_for_no_frames) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, "5 1 >>> ");
    sandbox_run(box, 3);
    sandbox_measure(box);
    assert_true(headless_wait(box->screen, 1000) > 10);
    sandbox_run(box, 120);
    headless_wait(box->screen, 100);
    assert_int_equal(headless_wait(box->screen, 10000), 0);
    sandbox_close(box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_line_needs_no_menu),
        cmocka_unit_test(recipes_follow_the_feed),
        cmocka_unit_test(a_dragged_belt_turns_corners_and_is_one_step),
        cmocka_unit_test(a_belt_led_into_the_side_of_another_joins_it),
        cmocka_unit_test(the_ghost_gives_its_price_and_its_objections),
        cmocka_unit_test(locked_parts_are_passed_over_and_explained),
        cmocka_unit_test(a_puzzle_limits_parts_and_recipes),
        cmocka_unit_test(a_recipe_that_was_chosen_or_pasted_is_never_guessed_again),
        cmocka_unit_test(the_hotbar_and_the_dialog_fit_the_part),
        cmocka_unit_test(upgrades_keep_place_and_recipe),
        cmocka_unit_test(a_paste_is_whole_or_nothing),
        cmocka_unit_test(a_cut_travels_as_a_share_code),
        cmocka_unit_test(a_supply_asks_for_its_item_and_says_what_it_waits_for),
        cmocka_unit_test(a_line_without_power_says_so),
        cmocka_unit_test(a_line_that_never_settles_is_named),
        cmocka_unit_test(a_railway_sets_itself_up_and_can_be_rescheduled),
        cmocka_unit_test(a_still_floor_asks_for_no_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
