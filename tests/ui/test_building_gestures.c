// Crossing, moving, pasting and choosing parts, by keys and by mouse, on a floor that holds still.
#include "base/text.h"
#include "sandbox.h"
#include "support/floor_tile.h"

// Miner at 3,3, smelter at 7,3 and chest at 10,3.
#define PLATE_LINE "5 1 >>>>6 1 >>>8 ~"

static void drag(sandbox *box, int x, int y, int to_x, int to_y) {
    headless_drag(box->screen, headless_floor_tile(box->screen, x, y),
                  headless_floor_tile(box->screen, to_x, to_y));
}

// A belt that runs south down a column, from row 1 to row 6.
static void lay_column(sandbox *box, int x) {
    sandbox_keys_at(box, x, 1, "1 _____ ~");
}

// Row 4 from column 6 to 16: belts as arrows, and tunnels as ( and ).
static formatted row_text(const sandbox *box) {
    formatted row = {""};
    for (int x = 6; x <= 16; x++) {
        const char *type = sandbox_type(box, x, 4);
        const char *sign = !*type                           ? "."
                           : text_equal(type, "belt")       ? &">v<^"[sandbox_part(box, x, 4).dir]
                           : text_equal(type, "tunnel_in")  ? "("
                           : text_equal(type, "tunnel_out") ? ")"
                                                            : "#";
        row.text[x - 6] = *sign;
    }
    return row;
}

TEST(a_belt_dragged_across_others_tunnels_under_them_in_one_step) {
    static const struct {
        const char *before, *after, *why;
    } cases[] = {{"...v.......", ">>(v)>>>>>>"},
                 {"...vvvv....", ">>(vvvv)>>>"},
                 {"...v.v.....", ">>(v.v)>>>>"},
                 {"...v..v....", ">>(v)(v)>>>"},
                 {".v........v", "(v)>>>>>>>v"},
                 {"...vvvvv...", ">>.vvvvv...", "A tunnel passes under at most 4 tiles."}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        sandbox *box = sandbox_open(130, 50);
        for (int x = 0; cases[i / 2].before[x]; x++) {
            if (cases[i / 2].before[x] == 'v') {
                lay_column(box, 6 + x);
            }
        }
        money cash = box->site.cash;
        if (i % 2) {
            sandbox_keys(box, "1");
            drag(box, 6, 4, 16, 4);
        } else {
            sandbox_keys_at(box, 6, 4, "1 >>>>>>>>>>~");
        }
        assert_string_equal(row_text(box).text, cases[i / 2].after);
        assert_true(!cases[i / 2].why || headless_sees(box->screen, cases[i / 2].why));
        sandbox_keys(box, "z");
        assert_string_equal(row_text(box).text, cases[i / 2].before);
        assert_money_equal(box->site.cash, cash);
        sandbox_close(box);
    }
}

TEST(a_dragged_tunnel_has_both_ends_along_the_drag) {
    sandbox *box = sandbox_open(130, 50);
    sandbox_keys(box, "2r");
    drag(box, 7, 4, 11, 4);
    assert_string_equal(row_text(box).text, ".(...).....");
    assert_int_equal(sandbox_part(box, 7, 4).dir, DIR_EAST);
    assert_int_equal(sandbox_part(box, 11, 4).dir, DIR_EAST);
    drag(box, 13, 8, 13, 4);
    assert_string_equal(row_text(box).text, ".(...).)...");
    assert_int_equal(sandbox_part(box, 13, 8).dir, DIR_NORTH);
    sandbox_keys(box, "zz~2");
    assert_int_equal(floor_part_count(box->site.floor), 0);
    drag(box, 7, 4, 13, 4);
    assert_sees(box, "at most 4 tiles");
    assert_string_equal(row_text(box).text, ".(.........");
    sandbox_close(box);
}

TEST(with_no_tunnel_on_offer_a_crossing_says_so_and_cuts_nothing) {
    sandbox *box = sandbox_open(130, 50);
    const char **locked = NEW_ARRAY(const char *, box->data->machine_count);
    locked[content_find_machine(box->data, "tunnel_in", NULL)] = "Not offered";
    box->site.locked = locked;
    lay_column(box, 9);
    sandbox_keys(box, "1");
    drag(box, 6, 4, 16, 4);
    assert_sees(box, "Only a tunnel can cross that, and none is offered here yet.");
    assert_string_equal(row_text(box).text, ">>.v.......");
    sandbox_close(box);
    free(locked);
}

TEST(a_drag_may_straighten_its_own_corner_or_go_over_its_tunnel_again) {
    sandbox *box = sandbox_open(80, 22);
    lay_column(box, 12);
    sandbox_keys_at(box, 6, 4, "1 >>_ ");
    for (int again = 0; again < 2; again++) {
        sandbox_keys_at(box, 6, 4, " >>>>>>>> ");
        assert_string_equal(row_text(box).text, ">>>>>(v)>..");
    }
    sandbox_keys_at(box, 13, 4, " _");
    assert_sees(box, "exit gives only straight ahead");
    sandbox_close(box);
}

// Cable that joined the plates, even for a moment, would turn the gears into circuits.
TEST(a_crossing_never_feeds_the_belt_that_it_crosses) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, "5 1 >>6 1 >>>>>>>7 ");
    sandbox_keys_at(box, 3, 10, "5 1 >>6 1 >>7 1> >>^^^^^^^^^ ");
    assert_string_equal(sandbox_type(box, 10, 4), "tunnel_in");
    assert_string_equal(sandbox_recipe(box, 12, 3), "gear_wheel");
    sandbox_close(box);
}

TEST(a_splitter_faces_the_way_that_items_arrive) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys_at(box, 12, 1, "1 ____<<<^ 3");
    sandbox_keys_at(box, 12, 2, " ");
    sandbox_keys_at(box, 12, 5, " ");
    sandbox_keys_at(box, 9, 3, " ");
    assert_int_equal(sandbox_part(box, 12, 2).dir, DIR_SOUTH);
    assert_int_equal(sandbox_part(box, 12, 5).dir, DIR_SOUTH); // on a corner
    assert_int_equal(sandbox_part(box, 9, 3).dir, DIR_NORTH);  // just past the end
    sandbox_close(box);
}

TEST(a_drag_that_goes_back_takes_up_what_it_laid_but_an_old_belt_is_reversed) {
    sandbox *box = sandbox_open(80, 22);
    lay_column(box, 13);
    sandbox_keys_at(box, 6, 4, "1 >>>__^^>>><<<< ");
    assert_string_equal(row_text(box).text, ">>>....v...");
    assert_int_equal(floor_part_count(box->site.floor), 9);
    sandbox_keys_at(box, 11, 4, " >>>>< ");
    assert_string_equal(row_text(box).text, ">>>..>(v)..");
    sandbox_keys(box, "z");
    sandbox_keys_at(box, 8, 4, " << ");
    assert_string_equal(row_text(box).text, "<<<....v...");
    sandbox_close(box);
}

TEST(a_belt_that_turns_too_soon_after_a_machine_is_warned_of) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, "5 1 >>_ ");
    assert_false(headless_sees(box->screen, "Miner gives only"));
    sandbox_keys_at(box, 3, 3, " ^> ");
    assert_sees(box, "Miner gives only to a belt that leads straight away.");
    sandbox_keys_at(box, 3, 3, " ^^ "); // the cure, which crosses nothing
    assert_int_equal(sandbox_part(box, 3, 2).dir, DIR_NORTH);
    sandbox_close(box);
}

TEST(a_long_machine_lies_along_the_belt_under_it_unless_it_was_turned) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys_at(box, 6, 4, "1 >>>>>>>>>>_ 7");
    sandbox_keys_at(box, 7, 4, " >>>r >> ");
    assert_string_equal(row_text(box).text, ">##>#>#>>>v");
    sandbox_close(box);
}

TEST(pick_on_ore_gives_a_miner_and_a_box_dragged_after_ctrl_c_is_copied_at_once) {
    sandbox *box = sandbox_open(130, 50);
    sandbox_keys(box, "q 1 >> ~");
    assert_string_equal(sandbox_type(box, 3, 3), "miner");
    headless_press(box->screen, UI_KEY_CTRL | 'c');
    drag(box, 4, 3, 5, 3);
    drag(box, 8, 4, 8, 4);
    assert_string_equal(row_text(box).text, "..>>.......");
    sandbox_close(box);
}

TEST(a_belt_into_the_side_of_a_splitter_is_drawn_as_a_dead_end) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys_at(box, 6, 2, "1 3>r ");
    sandbox_keys_at(box, 6, 4, "1rrr 4>r ~");
    const floor_picture *picture = drawn_floor(headless_find(box->screen, "[floor]"));
    assert_int_equal(picture->part_count, 4);
    for (int i = 0; i < picture->part_count; i++) {
        ui_rect at = picture->parts[i].tiles;
        assert_int_equal(picture->parts[i].dead_end, at.x == 6 && at.y == 2);
    }
    sandbox_close(box);
}

// After two minutes, taking a part down would lose a quarter of its price.
TEST(a_selection_moves_for_free_and_so_do_undo_and_redo) {
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        sandbox *box = sandbox_open(130, 50);
        sandbox_keys(box, PLATE_LINE);
        sandbox_run(box, 120);
        money cash = box->site.cash;
        factory_design before = design_copy(editor_design(box->editor));
        sandbox_keys(box, "v");
        if (by_mouse) {
            drag(box, 10, 3, 3, 3);
            drag(box, 5, 3, 4, 3);
        } else {
            sandbox_keys(box, "<<<<<<<q< ");
        }
        assert_sees(box, "Selected 8 by 1");
        assert_string_equal(sandbox_type(box, 10, 3), "");
        assert_string_equal(sandbox_recipe(box, 6, 3), "iron_plate");
        assert_string_equal(sandbox_rate(box, "iron_plate").text, "20");
        sandbox_keys(box, "z");
        assert_true(design_equal(&before, editor_design(box->editor)));
        sandbox_keys(box, "y");
        assert_string_equal(sandbox_type(box, 9, 3), "chest");
        assert_money_equal(box->site.cash, cash);
        design_free(&before);
        sandbox_close(box);
    }
}

TEST(a_move_turns_follows_the_ore_and_replaces_only_belts) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, PLATE_LINE "v<<<<<<<q_______ ~");
    assert_string_equal(sandbox_rate(box, "copper_plate").text, "20");
    sandbox_keys_at(box, 7, 10, "ev>>> ");
    assert_sees(box, "Chest is in the way");
    assert_sees(box, "Moving 1 part");
    sandbox_keys(box, "<r ");
    assert_string_equal(sandbox_recipe(box, 9, 10), "copper_plate");
    assert_int_equal(sandbox_part(box, 9, 10).dir, DIR_SOUTH);
    assert_int_equal(floor_part_count(box->site.floor), 7);
    sandbox_keys(box, "vq^^~~z");
    assert_string_equal(sandbox_rate(box, "copper_plate").text, "20");
    sandbox_close(box);
}

static bool keep_west(void *owner, const floor_edit *edit, reason *why) {
    (void)owner;
    return edit->part.x < 12 || REFUSE(why, "That is out of bounds.");
}

TEST(a_move_leaves_fixed_parts_and_keeps_to_a_puzzles_limits) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, PLATE_LINE);
    factory_part miner = sandbox_part(box, 3, 3);
    box->site.permits = keep_west;
    box->site.fixed = &miner;
    box->site.fixed_count = 1;
    sandbox_keys_at(box, 3, 3, "vq");
    assert_sees(box, "That is fixed in place.");
    sandbox_keys(box, ">>>>>>>q>>_ ");
    assert_sees(box, "Can't go there: That is out of bounds.");
    sandbox_keys(box, "< ");
    assert_string_equal(sandbox_type(box, 3, 3), "miner");
    assert_string_equal(sandbox_type(box, 11, 4), "chest");
    sandbox_close(box);
}

TEST(a_paste_replaces_belts_and_its_machines_follow_their_feed) {
    sandbox *box = sandbox_open(80, 22);
    sandbox_keys(box, PLATE_LINE);
    sandbox_keys_at(box, 3, 10, "5 1 >>>>>>>8 ~");
    sandbox_keys_at(box, 6, 3, "v>>\n");
    sandbox_keys_at(box, 6, 10, " ");
    assert_string_equal(sandbox_rate(box, "copper_plate").text, "20");
    sandbox_keys(box, "z");
    assert_string_equal(sandbox_rate(box, "copper_ore").text, "30");

    lay_column(box, 14);
    sandbox_keys_at(box, 13, 4, "i ");
    assert_string_equal(row_text(box).text, "......>#>..");
    sandbox_close(box);
}

TEST(a_guess_still_follows_its_belts_when_the_floor_is_opened_again) {
    for (int chosen = 0; chosen < 2; chosen++) {
        sandbox *box = sandbox_open(80, 22);
        sandbox_keys(box, "5 1 >>6 1 >>>>7 ~");
        sandbox_keys(box, chosen ? "e\n_\n~" : "");
        const char *recipe = sandbox_recipe(box, 9, 3);
        assert_int_equal(text_equal(recipe, "gear_wheel"), !chosen);
        editor_reset(box->editor);
        sandbox_keys_at(box, 3, 10, "5 1 >>6 1 >>7 1> >>^^^^^^ ");
        assert_string_equal(sandbox_recipe(box, 9, 3), chosen ? recipe : "circuit");
        sandbox_close(box);
    }
}

TEST(a_slot_opens_a_menu_of_its_variants_which_leaves_the_keys_working) {
    sandbox *box = sandbox_open(80, 22);
    ui_point slot = ui_middle(headless_find(box->screen, "Belt")->box);
    headless_click_at(box->screen, slot);
    assert_false(headless_sees(box->screen, "Express belt"));
    headless_click_at(box->screen, slot);
    assert_true(headless_click(box->screen, "Express belt"));
    assert_sees(box, "Express belt facing east");
    assert_false(headless_sees(box->screen, "Fast belt"));
    assert_int_equal(floor_part_count(box->site.floor), 0);
    sandbox_keys(box, "4");
    assert_false(headless_sees(box->screen, "Gate"));
    sandbox_keys(box, "4");
    assert_sees(box, "Gate");
    sandbox_keys(box, "> ");
    assert_string_equal(sandbox_type(box, 4, 3), "buffer");
    assert_false(headless_sees(box->screen, "Merger"));
    sandbox_close(box);
}

TEST(no_tool_moves_or_resizes_the_floor) {
    for (int columns = 80; columns <= 200; columns += 24) {
        sandbox *box = sandbox_open(columns, 30);
        ui_rect view = headless_find(box->screen, "[floor]")->box;
        ui_point tile = headless_floor_tile(box->screen, 3, 3);
        for (const char *key = "5 ~e~111223344677899000~vq~\n~"; *key; key++) {
            sandbox_keys(box, (char[]){*key, '\0'});
            assert_memory_equal(&view, &headless_find(box->screen, "[floor]")->box, sizeof view);
            assert_true(ui_same_point(tile, headless_floor_tile(box->screen, 3, 3)));
        }
        sandbox_close(box);
    }
}

TEST(a_row_that_comes_or_goes_above_the_floor_leaves_it_in_place) {
    for (int rows = 22; rows <= 52; rows += 15) {
        sandbox *box = sandbox_open(130, rows);
        sandbox_keys(box, "1");
        ui_point tile = headless_floor_tile(box->screen, 3, 3);
        for (box->rows_above = 3; box->rows_above >= 0; box->rows_above--) {
            sandbox_keys(box, "r");
            assert_true(ui_same_point(tile, headless_floor_tile(box->screen, 3, 3)));
        }
        sandbox_close(box);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_belt_dragged_across_others_tunnels_under_them_in_one_step),
        cmocka_unit_test(a_dragged_tunnel_has_both_ends_along_the_drag),
        cmocka_unit_test(with_no_tunnel_on_offer_a_crossing_says_so_and_cuts_nothing),
        cmocka_unit_test(a_drag_may_straighten_its_own_corner_or_go_over_its_tunnel_again),
        cmocka_unit_test(a_crossing_never_feeds_the_belt_that_it_crosses),
        cmocka_unit_test(a_splitter_faces_the_way_that_items_arrive),
        cmocka_unit_test(a_drag_that_goes_back_takes_up_what_it_laid_but_an_old_belt_is_reversed),
        cmocka_unit_test(a_belt_that_turns_too_soon_after_a_machine_is_warned_of),
        cmocka_unit_test(a_long_machine_lies_along_the_belt_under_it_unless_it_was_turned),
        cmocka_unit_test(
            pick_on_ore_gives_a_miner_and_a_box_dragged_after_ctrl_c_is_copied_at_once),
        cmocka_unit_test(a_belt_into_the_side_of_a_splitter_is_drawn_as_a_dead_end),
        cmocka_unit_test(a_selection_moves_for_free_and_so_do_undo_and_redo),
        cmocka_unit_test(a_move_turns_follows_the_ore_and_replaces_only_belts),
        cmocka_unit_test(a_move_leaves_fixed_parts_and_keeps_to_a_puzzles_limits),
        cmocka_unit_test(a_paste_replaces_belts_and_its_machines_follow_their_feed),
        cmocka_unit_test(a_guess_still_follows_its_belts_when_the_floor_is_opened_again),
        cmocka_unit_test(a_slot_opens_a_menu_of_its_variants_which_leaves_the_keys_working),
        cmocka_unit_test(no_tool_moves_or_resizes_the_floor),
        cmocka_unit_test(a_row_that_comes_or_goes_above_the_floor_leaves_it_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
