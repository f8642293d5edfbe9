// The Factory tab against a real world whose every answer comes 100 ms late.
#include "host/delayed_link.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/play/career.h"

#include <unistd.h>

static int64_t now_ms;
static career_ui *game;
static headless *screen;

#define assert_sees(text) assert_contains(headless_text(screen), text)

static clock_reading read_clock(void) {
    return (clock_reading){1000000000 + now_ms, 1000 + now_ms};
}

static void frame(ui_context *ui, void *context) {
    (void)context;
    now_ms = ui_now(ui);
    career_ui_frame(game, ui);
}

// > < _ ^ are the arrows, '\n' Enter and '~' Escape.
static void press(const char *keys) {
    for (; *keys; keys++) {
        headless_press(screen, *keys == '>'    ? UI_KEY_RIGHT
                               : *keys == '<'  ? UI_KEY_LEFT
                               : *keys == '_'  ? UI_KEY_DOWN
                               : *keys == '^'  ? UI_KEY_UP
                               : *keys == '\n' ? UI_KEY_ENTER
                               : *keys == '~'  ? UI_KEY_ESCAPE
                                               : *keys);
    }
}

static void lease_first_plot(const char *pack) {
    file_path path = scratch_path("pack.yaml");
    assert_true(file_write(path.text, pack, strlen(pack), NULL));
    const char *packs[] = {path.text};
    host_options options = {.packs = packs, .pack_count = 1, .seed = &(uint64_t){1}, .name = "Ada"};
    reason why;
    now_ms = 0;
    game_link *link = live_host_open(&options, read_clock, &why);
    if (!link) {
        fail_msg("%s", why.text);
    }
    game = career_ui_open(delayed_link_wrap(link, 100, read_clock), 0);
    screen = headless_open((ui_app){frame}, 100, 24);
    headless_wait(screen, 1000);
    headless_press(screen, UI_KEY_F1 + 3);
    headless_wait(screen, 1000);
    headless_press(screen, UI_KEY_ENTER);
    headless_wait(screen, 1000);
}

static void quit(void) {
    headless_close(screen);
    assert_true(career_ui_close(game, NULL));
}

static void look_away(int seconds) {
    headless_press(screen, UI_KEY_F1 + 1);
    headless_wait(screen, seconds * 1000);
    headless_press(screen, UI_KEY_F1 + 3);
    headless_wait(screen, 1000);
}

TEST(a_second_lease_is_asked_about_first) {
    lease_first_plot("career: {cash: 1000000000}");
    press("p_");
    headless_wait(screen, 1000);
    press("\n");
    assert_sees("Lease Earth 2?");
    press("~");
    headless_wait(screen, 1000);
    assert_sees("Lease for");
    press("\n\n");
    headless_wait(screen, 1000);
    assert_sees("Start with a miner");
    quit();
}

TEST(edits_show_at_once_and_outlast_older_answers) {
    lease_first_plot("career: {cash: 3000}");
    press("5 ");
    assert_sees("1 / 30");
    assert_sees("$940");
    // Each pause lets a question go, which is answered without the edit that follows it.
    for (int smelters = 1; smelters <= 4; smelters++) {
        headless_wait(screen, 450);
        press(smelters == 1 ? ">6 " : "> ");
        char power[24];
        snprintf(power, sizeof power, "%d / 30", 1 + 2 * smelters);
        assert_sees(power);
        headless_wait(screen, 200);
        assert_sees(power);
        headless_wait(screen, 200);
    }
    press("zzzzz");
    headless_wait(screen, 2000);
    assert_sees("0 / 30");
    assert_sees("$1,000");
    quit();
}

TEST(a_full_warehouse_is_reported) {
    lease_first_plot("career: {cash: 3000}\n"
                     "factory: {warehouse_space: 5}\n"
                     "market: {warehouse_space: 0, cap_percent: 0}\n");
    press("5 1 >>8 ~");
    look_away(70);
    assert_sees("The warehouse is full");
    assert_sees("can't take is scrapped");
    quit();
}

TEST(a_good_at_its_cap_is_reported) {
    lease_first_plot("career: {cash: 3000}\n"
                     "factory: {warehouse_space: 20}\n"
                     "market: {warehouse_space: 0, cap_percent: 25}\n");
    press("5 1 >>8 ~");
    look_away(70);
    assert_sees("is at its cap");
    quit();
}

TEST(bots_take_a_paste_that_cash_does_not_cover) {
    lease_first_plot("career: {cash: 2200}\n"
                     "milestone: {name: One a Second, rate: 11}\n"
                     "machine: {name: miner, cost: 100}\n");
    press("5 1 >>8 v<< __ ");
    assert_sees("short");
    assert_false(headless_sees(screen, "bots"));
    look_away(130);
    assert_sees("The bots would build it");
    press(" ");
    headless_wait(screen, 1000);
    press("~<");
    assert_sees(": planned");
    press("l");
    headless_wait(screen, 1000);
    assert_false(headless_sees(screen, "stop bots"));
    quit();
}

TEST(a_paste_with_a_locked_recipe_is_refused_before_it_can_be_undone) {
    lease_first_plot("career: {cash: 9000}\n");
    headless_paste(screen, "{\"entities\":[{\"type\":\"assembler\",\"x\":0,\"y\":0,"
                           "\"recipe\":\"red_science\"}]}");
    assert_sees("Making Red science opens with Honey Roast");
    press(" z");
    assert_sees("nothing to undo");
    quit();
}

// What the world itself says of the plot.

static void assert_built_and_waiting(int built, int waiting) {
    client *own = career_ui_stage(game)->client;
    const factory_plots *plots = NULL;
    const factory_floor_info *floor = NULL;
    for (int round = 0; round < 2; round++) { // the first asks, and the second has the answers
        headless_wait(screen, round ? 500 : 1000);
        plots = ASK(own, query_factory_plots);
        floor = ASK(own, query_factory_floor, .location = "Earth");
    }
    assert_int_equal(ROW(plots->plots, 0)->land.parts, built);
    assert_int_equal(json_array_size(floor->planned), waiting);
}

// Leaves a copy of miner, belt and chest in hand, one row below them, and cash for the miner alone.
static void unlock_bots(void) {
    lease_first_plot("career: {cash: 2177}\n"
                     "milestone: {name: One a Second, rate: 11}\n");
    press("5 1 >>8 v<< >_");
    look_away(130);
}

TEST(undo_and_redo_keep_a_plan_however_fast_they_come) {
    unlock_bots();
    press(" _ z");
    assert_built_and_waiting(4, 2);
    press("y");
    assert_built_and_waiting(4, 5);
    press("~zz");
    assert_built_and_waiting(3, 0);
    assert_sees("$63");
    press("yyzzyy");
    assert_built_and_waiting(4, 5);
    quit();
}

TEST(dropping_or_building_over_a_plan_can_be_undone) {
    unlock_bots();
    press(" ~");
    assert_built_and_waiting(4, 2);
    press("l");
    assert_built_and_waiting(4, 0);
    press("z");
    assert_built_and_waiting(4, 2);
    press(">x");
    assert_built_and_waiting(4, 1);
    press("z");
    assert_built_and_waiting(4, 2);

    press("^x_1  ~"); // the first chest's refund pays for a belt where the second was to go
    assert_built_and_waiting(4, 1);
    press("z");
    assert_built_and_waiting(4, 1); // and now for the belt that was waiting
    assert_sees("Chest: planned");
    quit();
}

TEST(undo_takes_down_what_the_bots_built_a_moment_ago_and_spares_other_plans) {
    unlock_bots();
    press(" _ ^^^ ~");
    assert_built_and_waiting(4, 8);
    client *own = career_ui_stage(game)->client;
    headless_wait(screen, 59000 - client_tick(own) % TICKS_PER_MINUTE * 1000 / TICKS_PER_SECOND);
    SEND(own, action_kitchen_sell);
    // The world passes the minute, and the screen has yet to hear what was built.
    while (client_tick(own) % TICKS_PER_MINUTE > TICKS_PER_SECOND) {
        headless_wait(screen, 10);
    }
    assert_sees("stop bots");
    press("zz");
    assert_sees("Dropped from the bots' plan.");
    assert_built_and_waiting(6, 0);
    quit();
}

// Measuring takes real time.
static void await(const char *text) {
    for (int i = 0; i < 20000 && !strstr(headless_text(screen), text); i++) {
        usleep(1000);
        headless_press(screen, UI_KEY_F12);
    }
    assert_sees(text);
}

// A row of entities from x eastward, as in "belt smelter,'recipe':'iron_plate' belt".
static void build_row(int number, floor_tile at, const char *row) {
    char words[512];
    text_copy(words, sizeof words, row);
    for (char *mark = words; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    json_t *edits = json_array();
    for (char *rest = words, *word; (word = strsep(&rest, " ")); at.x++) {
        char entity[256];
        int type = (int)strcspn(word, ",");
        text_format(entity, sizeof entity, "{\"build\":{\"x\":%d,\"y\":%d,\"type\":\"%.*s\"%s}}",
                    at.x, at.y, type, word, word + type);
        if (*word) { // a second space leaves room for a long machine
            json_array_append_new(edits, json_loads(entity, 0, NULL));
        }
    }
    SEND(career_ui_stage(game)->client, action_factory_edit, .location = "Earth", .plot = number,
         .edits = edits);
}

#define ORE_SUPPLY "supply,'item':'iron_ore'"
#define SMELTING " belt smelter,'recipe':'iron_plate' belt chest"

static void assert_smelter_is_stopped(const char *status, const char *cause) {
    headless_wait(screen, 13000);
    press(">>>>>>>");
    await("could be 20 Iron plate / min");
    assert_sees(status);
    assert_sees(cause);
    assert_sees("\n0 / min\n Could be\n20\n");
    assert_false(headless_sees(screen, "ottleneck") || headless_sees(screen, "Show me"));
    press("n");
    assert_sees("0 of 20");
    assert_false(headless_sees(screen, "working") || headless_sees(screen, "100%"));
    press("p");
    headless_wait(screen, 1000);
    assert_sees("1 line stopped");
    quit();
}

TEST(a_line_without_stock_shows_that_it_makes_nothing) {
    lease_first_plot("career: {cash: 9000}");
    build_row(1, (floor_tile){8, 3}, ORE_SUPPLY SMELTING);
    assert_smelter_is_stopped("Smelter: starved, 0% used", "for Iron ore");
}

TEST(a_new_supply_with_no_stock_counts_for_nothing_even_before_its_first_shift) {
    lease_first_plot("career: {cash: 9000}");
    build_row(1, (floor_tile){8, 3}, ORE_SUPPLY SMELTING);
    headless_wait(screen, 1000);
    await("\n0 / min\n Could be\n20\n");
    assert_sees("Supply at 8,3 has run out");
    quit();
}

TEST(a_line_whose_optional_supply_has_run_out_makes_nothing) {
    lease_first_plot("career: {cash: 9000}");
    build_row(1, (floor_tile){8, 3}, ORE_SUPPLY ",'optional':true" SMELTING);
    assert_smelter_is_stopped("Smelter: starved, 0% used", "Supply at 8,3 has run out of Iron ore");
}

TEST(a_line_that_a_condition_has_shut_makes_nothing) {
    lease_first_plot("career: {cash: 9000}");
    build_row(1, (floor_tile){8, 3}, ORE_SUPPLY ",'condition':{'item':'coal','over':50}" SMELTING);
    assert_smelter_is_stopped("Smelter: starved, 0% used", "is shut until Coal is over 50");
}

TEST(only_the_running_lines_count_toward_the_target) {
    lease_first_plot("career: {cash: 9000}\nfactory: {free_power: 1}\n"
                     "milestone: {name: A Trickle, rate: 50}");
    headless_close(screen);
    screen = headless_open((ui_app){frame}, 140, 40);
    headless_wait(screen, now_ms + 1000);
    build_row(1, (floor_tile){3, 3}, "miner belt chest");
    build_row(1, (floor_tile){3, 5}, "miner" SMELTING);
    headless_wait(screen, 13000);
    await("30 / 50");
    assert_sees("3,5 has had no");
    quit();
}

TEST(a_stop_is_followed_down_a_railway) {
    lease_first_plot("career: {cash: 90000}\n"
                     "milestone: {name: One a Second, unlocks: [sun_mirror]}");
    build_row(1, (floor_tile){2, 7},
              ORE_SUPPLY
              " belt station,'item':'iron_ore','station':1 track "
              "train,'schedule':[{'station':1,'action':'load'},{'station':2,'action':'unload'}] "
              "track station,'item':'iron_ore','station':2" SMELTING);
    headless_wait(screen, 13000);
    press("s>>>>>>>");
    await("other end of its railway");
    assert_sees("Smelter: starved, 0% used, could be");
    assert_sees("\n0 / min\n Could be\n");
    quit();
}

// Plates come at 20 a minute, and the machine would take 60.
TEST(a_line_that_stops_and_starts_counts_for_its_mean) {
    lease_first_plot("career: {cash: 9000}\n"
                     "milestone: {name: One a Second, unlocks: [sun_mirror]}");
    build_row(1, (floor_tile){3, 3}, "miner" SMELTING);
    build_row(
        1, (floor_tile){3, 7},
        "supply,'item':'iron_plate' belt advanced_assembler,'recipe':'gear_wheel'  belt chest");
    headless_wait(screen, 7000);
    await("Could be\n50\n");
    headless_wait(screen, 90000);
    for (int i = 0; i < 6 && !headless_sees(screen, "lately"); i++) {
        headless_wait(screen, 6000);
    }
    assert_sees("Stops have held it to 3");
    press("g");
    assert_sees(
        "\nSmelter: working"); // and not the belt, which could carry more plates if it had any
    quit();
}

// The screen's copy of a plot doesn't run the others, which here fill the warehouse just in time.
TEST(a_line_fed_by_another_plot_is_never_said_to_be_stopped) {
    lease_first_plot("career: {cash: 900000}");
    SEND(career_ui_stage(game)->client, action_factory_lease, .location = "Earth", .plot = 2);
    build_row(2, (floor_tile){2, 2}, "miner" SMELTING);
    build_row(1, (floor_tile){8, 3},
              "supply,'item':'iron_plate' belt assembler,'recipe':'gear_wheel'  belt chest");
    look_away(180);
    await("\n10 / min");
    for (int waited = 0; waited < 20000; waited += 50) {
        headless_wait(screen, 50);
        assert_sees("\n10 / min");
        assert_false(headless_sees(screen, "has waited"));
    }
    quit();
}

TEST(the_warehouse_lists_stock_before_standing_orders_that_have_none) {
    lease_first_plot("career: {cash: 3000}");
    client *own = career_ui_stage(game)->client;
    SEND(own, action_warehouse_standing_order, .location = "Earth", .commodity = "iron_ore");
    SEND(
        own, action_user_order,
        .order = {.location = "Earth", .commodity = "Grain", .buy = true, .warehouse_quantity = 1});
    headless_press(screen, UI_KEY_F1 + 1);
    headless_wait(screen, 1000);
    press("w");
    headless_wait(screen, 1000);
    const char *stocked = strstr(headless_text(screen), "\nGrain\n");
    assert_non_null(stocked);
    assert_contains(stocked, "\nIron ore\n");
    quit();
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_lease_is_asked_about_first),
        cmocka_unit_test(edits_show_at_once_and_outlast_older_answers),
        cmocka_unit_test(a_full_warehouse_is_reported),
        cmocka_unit_test(a_good_at_its_cap_is_reported),
        cmocka_unit_test(a_paste_with_a_locked_recipe_is_refused_before_it_can_be_undone),
        cmocka_unit_test(bots_take_a_paste_that_cash_does_not_cover),
        cmocka_unit_test(undo_and_redo_keep_a_plan_however_fast_they_come),
        cmocka_unit_test(dropping_or_building_over_a_plan_can_be_undone),
        cmocka_unit_test(undo_takes_down_what_the_bots_built_a_moment_ago_and_spares_other_plans),
        cmocka_unit_test(a_line_without_stock_shows_that_it_makes_nothing),
        cmocka_unit_test(a_new_supply_with_no_stock_counts_for_nothing_even_before_its_first_shift),
        cmocka_unit_test(a_line_whose_optional_supply_has_run_out_makes_nothing),
        cmocka_unit_test(a_line_that_a_condition_has_shut_makes_nothing),
        cmocka_unit_test(only_the_running_lines_count_toward_the_target),
        cmocka_unit_test(a_stop_is_followed_down_a_railway),
        cmocka_unit_test(a_line_that_stops_and_starts_counts_for_its_mean),
        cmocka_unit_test(a_line_fed_by_another_plot_is_never_said_to_be_stopped),
        cmocka_unit_test(the_warehouse_lists_stock_before_standing_orders_that_have_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
