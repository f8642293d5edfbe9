// The academy's screens at 80×24: locks, fixed parts, solutions, and what becomes of their files.
#include "base/memory.h"
#include "base/text.h"
#include "challenge/book.h"
#include "factory/blueprint.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/academy/internal.h"
#include "ui/editor/internal.h"
#include "widgets/backend.h"
#include "widgets/bindings.h"

#include <unistd.h>

enum { MOST_WAITS = 30000 }; // it only ends a hang

static academy *school;
static headless *screen;
static file_path home;

static ui_context *shown;

static const char first_line[] = "5 1 >>>6 1 >>>> ~";

static void frame(ui_context *ui, void *context) {
    (void)context;
    shown = ui;
    (void)academy_frame(school, ui);
}

static void enter(academy_list list) {
    school = academy_open(list, NULL);
    assert_non_null(school);
    screen = headless_open((ui_app){frame}, 80, 24);
}

static void quit(void) {
    headless_close(screen);
    assert_true(academy_close(school, NULL));
}

static void enter_as(const char *player, academy_list list) {
    home = scratch_path(player);
    setenv("XDG_DATA_HOME", home.text, 1);
    enter(list);
}

// < > ^ _ are the arrows, '\n' Enter and '~' Escape.
static void press(const char *keys) {
    static const char marks[] = "<>^_\n~";
    static const ui_keycode named[] = {UI_KEY_LEFT, UI_KEY_RIGHT, UI_KEY_UP,
                                       UI_KEY_DOWN, UI_KEY_ENTER, UI_KEY_ESCAPE};
    for (; *keys; keys++) {
        const char *mark = strchr(marks, *keys);
        headless_press(screen, mark ? named[mark - marks] : *keys);
    }
}

#define assert_sees(text) assert_contains(headless_text(screen), text)

// Judging takes real time, and saving the screen's.
static void await(const char *text) {
    for (int i = 0; i < MOST_WAITS && !headless_sees(screen, text); i++) {
        usleep(1000);
        headless_wait(screen, 50);
    }
    assert_sees(text);
}

static void await_verdict(void) {
    while (school->attempt->judging) {
        usleep(1000);
        headless_wait(screen, 50);
    }
}

static void show_solutions(void) {
    headless_wait(screen, 4000);
    headless_press(screen, UI_KEY_F1 + 1);
}

static void solve_first_stage(void) {
    press("\n\n");
    press(first_line);
    await("It works!");
    press("\n\n");
}

// The caller frees it.
static char *solution_text(const char *name) {
    file_path path;
    text_format(path.text, sizeof path.text, SOURCE_ROOT "/tests/solutions/%s.json", name);
    return file_read_text(path.text, DESIGN_MAX_BYTES, NULL);
}

static void paste_solution(const char *name) {
    char *text = solution_text(name);
    show_solutions();
    headless_paste(screen, text);
    free(text);
}

static file_path solutions_file(const char *name) {
    file_path path;
    text_format(path.text, sizeof path.text, "%s/starjar/solutions/%s", home.text, name);
    return path;
}

TEST(a_stage_unlocks_only_the_next) {
    enter_as("locks", ACADEMY_STAGES);
    press("_\n");
    assert_sees("Solve stage 1 first");
    press("^");
    solve_first_stage();
    quit();

    enter(ACADEMY_STAGES);
    assert_sees("1 of 10");
    press("_\n");
    assert_sees("Solve stage 2 first");
    press("^\n");
    assert_sees("Parts: Belt");
    quit();
}

TEST(hints_come_one_at_a_time) {
    enter_as("hints", ACADEMY_STAGES);
    press("\n\nh");
    assert_sees("A miner digs");
    assert_false(headless_sees(screen, "Machines pass"));
    press("h");
    assert_sees("Machines pass");
    quit();
}

TEST(fixed_parts_stay_and_only_offered_ones_are_built) {
    enter_as("rules", ACADEMY_STAGES);
    press("\n\n>>>>>>>x");
    assert_sees("Chest is fixed here.");
    press("<3 ");
    assert_sees("offered here");
    press("5 ");
    show_solutions();
    assert_sees("Whatever you build is saved here");
    quit();
}

TEST(a_paste_off_the_fixed_parts_says_how_to_fit_it) {
    enter_as("paster", ACADEMY_STAGES);
    press("\n\n");
    headless_paste(screen, "{\"format\":1,\"entities\":[{\"type\":\"chest\",\"x\":0,\"y\":0}]}");
    press(" ");
    assert_sees("Chest is fixed in place. Line the paste up");
    quit();
}

TEST(work_survives_quitting_at_once) {
    enter_as("hasty", ACADEMY_STAGES);
    press("\n\n5 ");
    quit();
    enter(ACADEMY_STAGES);
    assert_sees("begun");
    press("\n");
    press(first_line + 2);
    quit();

    enter(ACADEMY_STAGES);
    press("^\n");
    await_verdict();
    // If the quit came before the verdict, the floor was kept as a draft and is solved only now.
    headless_wait(screen, 4000);
    if (headless_sees(screen, "Solved!")) {
        press("\n");
    }
    show_solutions();
    assert_sees("Solution 1");
    assert_false(headless_sees(screen, "Draft"));
    quit();
}

TEST(changing_a_solution_begins_a_draft_and_keeps_the_best) {
    enter_as("tinkerer", ACADEMY_STAGES);
    solve_first_stage();
    press("<x");
    headless_wait(screen, 4000);
    press("<x");
    show_solutions();
    assert_sees("Solution 1");
    assert_sees("Draft 2");
    assert_false(headless_sees(screen, "Draft 3"));
    press("~zz");
    await("Valid.");
    show_solutions();
    assert_false(headless_sees(screen, "Draft"));
    quit();
}

TEST(solutions_are_renamed_duplicated_deleted_and_brought_back) {
    enter_as("tidy", ACADEMY_STAGES);
    solve_first_stage();
    show_solutions();
    press("r");
    headless_type(screen, "Żółw");
    press("\nd^1 ~");
    await("Kept as Żółw copy");
    show_solutions();
    press("x");
    assert_sees("Deleted Żółw copy");
    press("z");
    quit();

    enter(ACADEMY_STAGES);
    press("^\n");
    headless_press(screen, UI_KEY_F1 + 2);
    assert_sees("Żółw copy");
    assert_sees("beaten");
    press("f");
    assert_sees("Throughput against cost");
    quit();
}

TEST(a_pasted_design_is_judged_with_every_reason) {
    enter_as("borrower", ACADEMY_STAGES);
    press("\n\n");
    show_solutions();
    headless_paste(screen, "SJ1 nonsense");
    assert_sees("Whatever you build is saved here");
    headless_paste(screen, "{\"format\":1,\"entities\":["
                           "{\"type\":\"supply\",\"x\":5,\"y\":0,\"item\":\"iron_plate\"},"
                           "{\"type\":\"splitter\",\"x\":6,\"y\":0},"
                           "{\"type\":\"belt\",\"x\":60,\"y\":0}]}");
    assert_sees("Parts left out");
    await("3 to fix");
    press("k");
    assert_sees("The supply at 5,0");
    assert_sees("The splitter at 6,0");
    assert_sees("short of the target of 20");
    quit();
}

TEST(the_floor_speaks_of_what_the_puzzle_offers) {
    enter_as("reader", ACADEMY_STAGES);
    press("\n\n");
    assert_sees("Iron ore deposit");
    await("0 iron plate a minute");
    press("3");
    assert_sees("Splitter is locked. It is not offered here.");
    press("5 1 >>>6 1 >>>> ");
    assert_sees("Bolted down. Chest");
    assert_false(headless_sees(screen, "Can't build"));
    quit();
}

static void assert_copied_for_first_stage(int last_x) {
    puzzle_book *book = puzzle_book_load(NULL, NULL);
    char *code = headless_copied(screen);
    blueprint plan;
    assert_true(blueprint_from_text(book->data, code, BLUEPRINT_MAX_BYTES, &plan, NULL));
    assert_string_equal(plan.challenge, "one-chain");
    assert_int_equal(arrlast(plan.design.parts).x, last_x);
    design_free(&plan.design);
    free(code);
    puzzle_book_free(book);
}

TEST(a_share_code_names_its_puzzle_and_keeps_a_whole_floor_in_place) {
    enter_as("sharer", ACADEMY_STAGES);
    solve_first_stage();
    press("v<<<<<<<\n");
    assert_copied_for_first_stage(8);
    press("~v>\n");
    assert_copied_for_first_stage(1);
    show_solutions();
    press("s");
    assert_copied_for_first_stage(8);
    quit();
}

static void open_tar_pit(const char *player) {
    enter_as(player, ACADEMY_CHALLENGES);
    press("__________\n\n");
}

TEST(a_miner_digs_the_deposit_under_it_and_lists_only_that) {
    open_tar_pit("driller");
    press("5 ~e");
    assert_sees("Can make 30 Crude oil");
    press("\n");
    assert_sees("Miner: Recipe");
    assert_sees("\nCrude oil\n");
    assert_false(headless_sees(screen, "Iron ore"));
    quit();
}

TEST(a_filter_lists_only_the_goods_that_the_puzzle_can_have) {
    open_tar_pit("sorter");
    press(">33 e_\n");
    assert_sees("(none)\nCrude oil\nGas\nTar\nPlastic\n");
    assert_false(headless_sees(screen, "Iron ore"));
    quit();
}

TEST(a_guessed_recipe_follows_a_filter_that_is_set_later) {
    open_tar_pit("refiner");
    press("5 1 >>7 >>1 >>>>>77 <<33 >>e");
    assert_sees("Tar → Gas");
    press("~<<e_\n__\n~>>e");
    assert_sees("Gas → Plastic");
    quit();
}

TEST(a_design_whose_miner_is_set_to_another_ore_opens_on_the_right_one) {
    open_tar_pit("returner");
    show_solutions();
    headless_paste(screen, "{\"format\":1,\"entities\":["
                           "{\"type\":\"miner\",\"x\":1,\"y\":1,\"recipe\":\"iron_ore\"}]}");
    press("e");
    assert_sees("Can make 30 Crude oil");
    quit();
}

TEST(a_blueprint_saved_in_one_stage_is_placed_in_the_next) {
    enter_as("copyist", ACADEMY_STAGES);
    solve_first_stage();
    press("<<<<<<<v>>>>bs\n~n\n");
    await("20/40");
    press("b\n>>_ ~>>1 >>^^ ");
    await("Solved!");
    assert_sees("side-loading");
    quit();
}

TEST(a_damaged_file_is_named_and_kept) {
    enter_as("unlucky", ACADEMY_STAGES);
    solve_first_stage();
    quit();
    assert_true(file_write(solutions_file("one-chain.json").text, "{oops", 5, NULL));

    enter(ACADEMY_STAGES);
    assert_sees("damaged");
    press("_");
    assert_false(headless_sees(screen, "Solve stage 1 first"));
    press("^\n");
    assert_sees("one-chain.json.damaged-1");
    assert_sees("Parts: Belt");
    quit();
    char *kept = file_read_text(solutions_file("one-chain.json.damaged-1").text, 100, NULL);
    assert_string_equal(kept, "{oops");
    free(kept);
}

TEST(work_that_cannot_be_saved_is_not_dropped_in_silence) {
    enter_as("stuck", ACADEMY_STAGES);
    press("\n\n");
    assert_true(file_make_folders(solutions_file("one-chain.json").text, NULL));
    press("5 ~");
    await("Not saved");
    press("~");
    assert_sees("Leave again to lose it");
    assert_int_equal(rmdir(solutions_file("one-chain.json").text), 0);
    press("~");
    assert_sees("begun");
    quit();
}

TEST(a_hint_names_the_players_own_key) {
    enter_as("rebinder", ACADEMY_STAGES);
    bindings_set(ui_preferences(shown), ACTION_FLOOR_MINER, 'j');
    press("\n\nh");
    assert_sees("Press J or click Miner");
    quit();
}

TEST(quitting_just_after_an_edit_that_cannot_be_saved_asks_until_it_can) {
    enter_as("quitter", ACADEMY_STAGES);
    press("\n\n");
    assert_true(file_make_folders(solutions_file("one-chain.json").text, NULL));
    press("5 ");
    ui_ask_to_quit(shown);
    press("_");
    assert_sees("Saving has failed");
    assert_int_equal(rmdir(solutions_file("one-chain.json").text), 0);
    headless_wait(screen, 5000);
    assert_true(headless_has_quit(screen));
    assert_true(file_exists(solutions_file("one-chain.json").text));
    quit();
}

// What is on the third belt to the east, when the floor has been judged and has run a while.
static const char *item_beyond(floor_tile tile) {
    await_verdict();
    test_bench *bench = school->attempt->bench;
    bench_advance(bench, TICKS_PER_MINUTE);
    item_id item =
        floor_view_part(bench->floor, floor_part_at(bench->floor, tile.x + 3, tile.y)).item;
    return item == NO_ID ? "" : school->book->data->items[item].name;
}

TEST(what_an_earlier_layout_left_on_the_belts_is_gone_once_judged) {
    open_tar_pit("plumber");
    press("5 1 >>7 >>1 >>>>> <<<33 1 ___ ^^^~");
    floor_tile splitter = editor_cursor(school->attempt->editor);
    assert_string_equal(item_beyond(splitter), "gas");
    press("e_\n___\n~");
    assert_string_equal(item_beyond(splitter), "tar");
    quit();
}

static void open_hundred_circuits(const char *player) {
    enter_as(player, ACADEMY_CHALLENGES);
    press("___________\n\n");
}

TEST(a_supply_names_its_item_and_a_held_part_its_name_and_price) {
    open_hundred_circuits("reader");
    press("<");
    assert_sees("Brings Copper plate");
    press(">111");
    assert_sees("1\nExpress belt");
    assert_sees("Express belt facing east, $12");
    quit();
}

TEST(power_within_the_limit_is_not_ticked_while_the_floor_lacks_it) {
    open_hundred_circuits("electrician");
    press("_77 _ _ _ _ ~");
    await_verdict();
    assert_sees("✓\nPower\n50/80");
    press("_7 ~");
    await_verdict();
    assert_sees("○\nPower\n60/50");
    quit();
}

TEST(ratios_open_on_the_goal_of_each_puzzle) {
    open_hundred_circuits("reckoner");
    press("c");
    assert_sees("150 Copper plate, 100 Iron plate"); // its supplies, and nothing to smelt
    assert_false(headless_sees(screen, "Gear wheel"));
    press("g");
    assert_sees("Manufactory");
    press("g");
    assert_sees("Treadle");
    press("~~_\n\nc");
    assert_sees("40 Iron ore, 20 Copper ore");
    press("g");
    assert_sees("Advanced a"); // no manufactory is on offer here
    quit();
}

TEST(a_wide_stage_opens_on_its_works) {
    enter_as("driver", ACADEMY_STAGES);
    academy_play(school, ACADEMY_STAGES, 5);
    press("\n");
    const puzzle_def *puzzle = school->attempt->puzzle;
    for (int i = 0; i < puzzle->fixed_count; i++) {
        const factory_part *part = &puzzle->fixed[i];
        if (school->book->data->machines[part->type].kind != PART_TRACK) {
            assert_true(ui_contains(school->attempt->editor->camera.seen, part_tile(part, 0)));
        }
    }
    quit();
}

TEST(the_last_four_stages_open_together) {
    enter_as("graduate", ACADEMY_STAGES);
    press("_________\n");
    assert_sees("Solve stage 6 first");
    academy_play(school, ACADEMY_STAGES, 5);
    headless_wait(screen, 1);
    press("\n");
    paste_solution("trains/generators-first");
    await("Solved!");
    press("\n~");
    press("____\n");
    assert_sees("six kinds of science");
    quit();
}

// First Gears' par that is best on cost.
static const char *cheapest_gears(void) {
    const puzzle_def *gears = school->book->challenges;
    fraction least = puzzle_par_score(gears, SCORE_COST);
    const puzzle_par *par = gears->pars;
    while (fraction_compare(par->scores.of[SCORE_COST], least)) {
        par++;
    }
    return par->code;
}

TEST(a_first_solution_runs_for_a_moment_and_then_shows_its_medals) {
    enter_as("winner", ACADEMY_CHALLENGES);
    press("\n\n");
    headless_press(screen, UI_KEY_F1 + 1);
    headless_paste(screen, cheapest_gears());
    await("It works!");
    int64_t began = floor_tick(school->attempt->bench->floor);
    headless_wait(screen, 2000);
    assert_false(headless_sees(screen, "Solved!"));
    assert_true(floor_tick(school->attempt->bench->floor) - began > 6 * TICKS_PER_SECOND);
    headless_wait(screen, 4000);
    assert_sees("Solved!");
    assert_sees("Gold\nEquals par");
    assert_sees("Balanced rolls the other four");
    assert_int_equal(school->attempt->speed, 1);
    press("\n~");
    assert_false(headless_sees(screen, "0 Gold"));
    quit();
}

TEST(only_an_improvement_is_kept_as_a_solution) {
    enter_as("improver", ACADEMY_STAGES);
    press("\n\n^1 ~_"); // with a belt that does nothing
    press(first_line);
    await("Solved!");
    press("\n");
    assert_false(headless_sees(screen, "Next goal")); // a stage has no medals
    const puzzle_records *records = school->attempt->records;
    press("^^1 ~");
    await("No better than Solution 1");
    assert_int_equal(LENGTH(records->solutions), 2);
    assert_false(records->solutions[1].valid);
    press("x<<<<<<<_x");
    await("A record");
    assert_int_equal(LENGTH(records->solutions), 2);
    assert_true(records->solutions[0].valid && records->solutions[1].valid);
    press("n");
    assert_false(headless_sees(screen, "A record"));
    quit();
}

static void await_fix(void) {
    await_verdict();
    while (editor_is_measuring(school->attempt->editor)) {
        usleep(1000);
        headless_wait(screen, 50);
    }
    await("Fix…");
}

// The thrifty solution, but for a gap in its belt at 6,2.
static void begin_gears_with_a_gap(void) {
    char *text = solution_text("first-gears/thrifty");
    char *belt = strstr(text, "{\"type\": \"belt\", \"x\": 6");
    memset(belt, ' ', strcspn(belt, "\n"));
    show_solutions();
    headless_paste(screen, text);
    free(text);
    await_fix();
}

TEST(a_fix_in_a_puzzle_is_asked_for_and_wins_nothing_until_it_is_undone) {
    enter_as("helped", ACADEMY_CHALLENGES);
    press("\n\n");
    begin_gears_with_a_gap();
    floor_editor *editor = school->attempt->editor;
    const puzzle_records *records = school->attempt->records;
    assert_null(advice_ghost(editor));
    press("f");
    assert_sees("Take help");
    press("~");
    assert_null(advice_ghost(editor));
    press("f\n");
    assert_non_null(advice_ghost(editor));
    assert_false(editor_is_helped(editor));
    press("f");
    await("This design was helped");
    assert_true(records_solved(records));
    assert_false(best_scores(records, &(score_card){0}));

    press("\nz");
    assert_false(editor_is_helped(editor));
    press("y");
    assert_true(editor_is_helped(editor));
    quit();

    enter(ACADEMY_CHALLENGES);
    press("^");
    assert_sees("helped");
    press("\n");
    assert_true(editor_is_helped(school->attempt->editor));
    // Its share code has the mark, whether it opens as a solution or is pasted on the floor.
    blueprint plan = {editor_copy(school->attempt->editor)};
    char *code = blueprint_to_code(school->book->data, &plan);
    design_free(&plan.design);
    show_solutions();
    headless_paste(screen, code);
    await_verdict();
    assert_true(editor_is_helped(school->attempt->editor));
    free(code);
    show_solutions();
    press("n");
    editor = school->attempt->editor;
    assert_false(editor_is_helped(editor));
    editor_go_to(editor, (floor_tile){4, 0});
    headless_paste(screen, "{\"helped\":true,\"entities\":[{\"type\":\"belt\",\"x\":0,\"y\":0}]}");
    press(" ");
    assert_true(editor_is_helped(editor));
    press("~z");
    assert_false(editor_is_helped(editor));
    assert_false(best_scores(school->attempt->records, &(score_card){0}));
    // The same layout counts once the player has laid it.
    begin_gears_with_a_gap();
    editor_go_to(school->attempt->editor, (floor_tile){6, 2});
    press("1 ~");
    await("Solved!");
    assert_true(best_scores(school->attempt->records, &(score_card){0}));
    quit();
}

TEST(the_dashboard_and_the_chain_follow_the_floor) {
    enter_as("auditor", ACADEMY_STAGES);
    solve_first_stage();
    press("o");
    assert_sees("Iron plate\n20\n0\n20\n✓ 20");
    assert_sees("Miner\nIron ore\n67%\n1\n$60");
    press("n");
    await("Step by step");
    assert_sees("Smelter 4,2");
    quit();
}

TEST(a_pars_layout_is_shown_only_on_request_and_is_not_kept) {
    enter_as("peeker", ACADEMY_CHALLENGES);
    puzzle_def *gears = &school->book->challenges[0];
    char *code = solution_text("first-gears/thrifty");
    puzzle_par par = {"Plain", gears->pars[0].scores, code};
    gears->pars = &par;
    gears->par_count = 1;
    gears->spreads[SCORE_COST] = (score_histogram){{0, 1}, {5000, 1}, 2, {1, 3}};
    press("\n\n");
    headless_press(screen, UI_KEY_F1 + 2);
    assert_sees("The solver's 4 layouts");
    assert_sees("$10,000"); // the end of the axis
    assert_false(headless_sees(screen, "[floor]"));
    press("v");
    assert_sees("[floor]");
    await("20 / min");
    press("~");
    assert_sees("Show its layout");
    assert_int_equal(LENGTH(school->attempt->records->solutions), 0);
    quit();
    free(code);
}

static const char gears_and_circuits[] =
    "{\"format\":1,\"entities\":["
    "{\"type\":\"assembler\",\"x\":0,\"y\":0,\"recipe\":\"gear_wheel\"},"
    "{\"type\":\"assembler\",\"x\":0,\"y\":2,\"recipe\":\"circuit\"},"
    "{\"type\":\"belt\",\"x\":2,\"y\":0}]}";

static const char *recipe_at(int x, int y) {
    const factory_floor *floor = school->attempt->bench->floor;
    recipe_id recipe = floor_view_part(floor, floor_part_at(floor, x, y)).part.recipe;
    return recipe == NO_ID ? "" : school->book->data->recipes[recipe].name;
}

TEST(a_guess_that_lacks_an_ingredient_gives_way_even_in_a_copy) {
    enter_as("guesser", ACADEMY_CHALLENGES);
    press("____________\n\n");
    headless_paste(screen, gears_and_circuits);
    press(">>> ~"); // they stand at 5,2 and 5,4
    const char *steps[] = {"", "u", "vx ~", "qx ~"};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        editor_go_to(school->attempt->editor, (floor_tile){8, 2});
        press("7 ~");
        assert_string_equal(recipe_at(8, 2), "red_science");
        press(steps[i]);
        press("__<1 >^^ ~");
        assert_string_equal(recipe_at(8, 2), "green_science");
        press("x_x_x<x");
    }
    quit();
}

static void await_day(void) {
    await("Your best");
    assert_non_null(school->entries[ACADEMY_DAILY]);
}

// With the design that proved it.
static void solve_day(bool helped) {
    await_day();
    press("\n\n");
    puzzle_book *own = puzzle_book_load(NULL, NULL);
    const puzzle_def *proven = puzzle_book_find(own, school->attempt->puzzle->id, NULL);
    blueprint plan;
    int left_out = 0;
    assert_true(
        blueprint_from_text(own->data, proven->pars[0].code, BLUEPRINT_MAX_BYTES, &plan, NULL));
    assert_true(attempt_begin(school->attempt, &plan.design, &left_out, NULL));
    editor_set_helped(school->attempt->editor, helped);
    headless_wait(screen, 50);
    await_verdict();
    assert_true(academy_leave_puzzle(school));
    headless_wait(screen, 50);
    design_free(&plan.design);
    puzzle_book_free(own);
}

TEST(the_calendar_keeps_a_streak_and_opens_only_days_that_have_come) {
    enter_as("days", ACADEMY_CHALLENGES);
    calendar_page *calendar = &school->calendar;
    calendar->today = calendar->chosen = day_of_date((calendar_date){2027, 1, 3});
    headless_press(screen, UI_KEY_F1 + 1 + ACADEMY_DAILY);
    press(">_");
    assert_sees("Today's puzzle");
    solve_day(true);
    assert_int_equal(LENGTH(calendar->diary.days), 1);
    assert_false(calendar->diary.days->on_the_day || calendar->diary.days->medal);
    solve_day(false);
    assert_sees("1 day, best 1");

    press("<");
    assert_sees("Saturday 2 January 2027");
    solve_day(false);
    assert_sees("1 day, best 1");
    assert_sees("2 days");
    assert_true(file_exists(solutions_file("daily-2027-01-02.json").text));
    quit();

    enter(ACADEMY_CHALLENGES);
    assert_int_equal(LENGTH(school->calendar.diary.days), 2);
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_keeps_a_streak_and_opens_only_days_that_have_come),
        cmocka_unit_test(a_stage_unlocks_only_the_next),
        cmocka_unit_test(hints_come_one_at_a_time),
        cmocka_unit_test(fixed_parts_stay_and_only_offered_ones_are_built),
        cmocka_unit_test(a_paste_off_the_fixed_parts_says_how_to_fit_it),
        cmocka_unit_test(work_survives_quitting_at_once),
        cmocka_unit_test(changing_a_solution_begins_a_draft_and_keeps_the_best),
        cmocka_unit_test(solutions_are_renamed_duplicated_deleted_and_brought_back),
        cmocka_unit_test(a_pasted_design_is_judged_with_every_reason),
        cmocka_unit_test(the_floor_speaks_of_what_the_puzzle_offers),
        cmocka_unit_test(a_share_code_names_its_puzzle_and_keeps_a_whole_floor_in_place),
        cmocka_unit_test(a_miner_digs_the_deposit_under_it_and_lists_only_that),
        cmocka_unit_test(a_filter_lists_only_the_goods_that_the_puzzle_can_have),
        cmocka_unit_test(a_guessed_recipe_follows_a_filter_that_is_set_later),
        cmocka_unit_test(a_design_whose_miner_is_set_to_another_ore_opens_on_the_right_one),
        cmocka_unit_test(a_blueprint_saved_in_one_stage_is_placed_in_the_next),
        cmocka_unit_test(a_damaged_file_is_named_and_kept),
        cmocka_unit_test(work_that_cannot_be_saved_is_not_dropped_in_silence),
        cmocka_unit_test(a_hint_names_the_players_own_key),
        cmocka_unit_test(quitting_just_after_an_edit_that_cannot_be_saved_asks_until_it_can),
        cmocka_unit_test(what_an_earlier_layout_left_on_the_belts_is_gone_once_judged),
        cmocka_unit_test(a_supply_names_its_item_and_a_held_part_its_name_and_price),
        cmocka_unit_test(power_within_the_limit_is_not_ticked_while_the_floor_lacks_it),
        cmocka_unit_test(ratios_open_on_the_goal_of_each_puzzle),
        cmocka_unit_test(the_last_four_stages_open_together),
        cmocka_unit_test(a_first_solution_runs_for_a_moment_and_then_shows_its_medals),
        cmocka_unit_test(only_an_improvement_is_kept_as_a_solution),
        cmocka_unit_test(a_fix_in_a_puzzle_is_asked_for_and_wins_nothing_until_it_is_undone),
        cmocka_unit_test(the_dashboard_and_the_chain_follow_the_floor),
        cmocka_unit_test(a_pars_layout_is_shown_only_on_request_and_is_not_kept),
        cmocka_unit_test(a_wide_stage_opens_on_its_works),
        cmocka_unit_test(a_guess_that_lacks_an_ingredient_gives_way_even_in_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
