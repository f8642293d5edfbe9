#include "base/text.h"
#include "careers/clocks.h"
#include "idle_client.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/play/career.h"
#include "ui/play/internal.h"
#include "widgets/bindings.h"

static away_dialogs dialogs;
static stage on;
static preferences *chosen;

static void frame(ui_context *ui, void *context) {
    (void)context;
    chosen = ui_preferences(ui);
    ui_use_keys(ui, KEYS_CAREER);
    ui_begin_page(ui, "Kitchen");
    on.ui = ui;
    if (!away_draw_catch_up(&dialogs, &on)) {
        away_draw(&dialogs, &on);
    }
}

TEST(the_report_names_the_players_keys_and_leaves_their_fleets_name_alone) {
    headless *screen = headless_open((ui_app){frame}, 80, 24);
    headless_wait(screen, 50);
    bindings_set(chosen, ACTION_CAREER_FLEET, UI_KEY_F1 + 9);
    bindings_set(chosen, ACTION_MARKET_WAREHOUSE, 'j');
    json_t *report = json_pack("{s:s, s:i, s:[{s:s, s:i}], s:[{s:s, s:s, s:i}]}", "event",
                               "clock.summary", "seconds", 60, "goods", "title", "Coal", "scrapped",
                               5, "fleets", "name", "F5 {A}", "state", "paused", "delivered", 3);
    away_notice(&dialogs, &on, report);
    headless_press(screen, UI_KEY_DOWN);
    assert_contains(headless_text(screen), "Fleets (F10) delivered 3 goods");
    assert_contains(headless_text(screen), "F5 {A} is paused.");
    assert_contains(headless_text(screen), "(F2, J)");
    json_decref(report);
    away_free(&dialogs);
    headless_close(screen);
}

TEST(the_report_counts_the_fleets_that_the_dispatcher_moved) {
    headless *screen = headless_open((ui_app){frame}, 80, 24);
    json_t *report =
        json_pack("{s:s, s:i, s:[{s:s}, {s:n}, {s:s}]}", "event", "clock.summary", "seconds", 600,
                  "fleets", "dispatched", "Moved.", "dispatched", "dispatched", "Moved.");
    away_notice(&dialogs, &on, report);
    headless_press(screen, UI_KEY_DOWN);
    assert_contains(headless_text(screen), "The dispatcher moved 2 fleets");
    json_decref(report);
    away_free(&dialogs);
    headless_close(screen);
}

TEST(the_report_names_the_first_achievements_and_counts_the_rest) {
    headless *screen = headless_open((ui_app){frame}, 80, 24);
    json_t *report = json_pack("{s:s, s:i, s:[s, s, s, s, s, s]}", "event", "clock.summary",
                               "seconds", 600, "achievements", "{A}", "B", "C", "D", "E", "F");
    away_notice(&dialogs, &on, report);
    headless_press(screen, UI_KEY_DOWN);
    assert_contains(headless_text(screen), "earned: \"{A}\", \"B\", \"C\", \"D\" and 2 more");
    json_decref(report);
    away_free(&dialogs);
    headless_close(screen);
}

static void come_back_after(headless *screen, int seconds) {
    json_t *report = json_pack("{s:s, s:i}", "event", "clock.summary", "seconds", seconds);
    away_notice(&dialogs, &on, report);
    json_decref(report);
    headless_press(screen, UI_KEY_DOWN);
}

TEST(a_moment_away_brings_no_report_and_a_report_stays_until_it_is_read) {
    headless *screen = headless_open((ui_app){frame}, 80, 24);
    come_back_after(screen, 4);
    assert_false(headless_sees(screen, "While you were away"));
    come_back_after(screen, 8 * 3600);
    come_back_after(screen, 40);
    come_back_after(screen, 2 * 3600);
    headless_wait(screen, 600000);
    assert_contains(headless_text(screen), "8 h");
    headless_press(screen, UI_KEY_ENTER);
    assert_contains(headless_text(screen), "2 h");
    headless_press(screen, UI_KEY_ENTER);
    assert_false(headless_sees(screen, "While you were away"));
    away_free(&dialogs);
    headless_close(screen);
}

static void career_frame(ui_context *ui, void *playing) {
    career_ui_frame(playing, ui);
}

// A second at a time, so that it is not time away.
static void play_until(headless *screen, const char *text) {
    for (int second = 0; second < 120 && !headless_sees(screen, text); second++) {
        clocks_run(1000);
        headless_wait(screen, 1000);
    }
    assert_contains(headless_text(screen), text);
}

static bool is_logged(const message_log *log, const char *text) {
    for (int back = 0; back < log_count(log); back++) {
        if (text_equal(log_newest(log, back)->text, text)) {
            return true;
        }
    }
    return false;
}

TEST(what_the_report_told_is_logged_but_brings_no_notice) {
    file_path rich = scratch_path("rich.yaml");
    const char *pack = "career: {cash: 1000000}\n"
                       "kitchen: {shelf_minutes: 0, shelf_levels: 1,\n"
                       "  shelves_last: false, shelf_goods: []}";
    assert_true(file_write(rich.text, pack, strlen(pack), NULL));
    const char *packs[] = {SOURCE_ROOT "/tests/careers/steady.yaml", rich.text};
    host_options options = {.packs = packs, .pack_count = 2, .seed = &(uint64_t){1}, .name = "Ada"};
    clocks_reset();
    career_ui *playing = career_ui_open(live_host_open(&options, clocks_read, NULL), 0);
    const stage *live = career_ui_stage(playing);
    headless *screen = headless_open((ui_app){career_frame, playing}, 80, 24);
    SEND(live->client, action_ship_movement_attempt, .destination = "Luna");
    play_until(screen, "Landed at Luna.");
    SEND(live->client, action_user_order,
         .order = {.location = "Luna", .commodity = "Moon Salt", .buy = true, .hold_quantity = 3});
    SEND(live->client, action_ship_movement_attempt, .destination = "Earth");
    play_until(screen, "Landed at Earth.");
    SEND(live->client, action_kitchen_stock_pantry);
    SEND(live->client, action_ship_movement_attempt, .destination = "Mars");

    clocks_run(1000 * 3600);
    headless_wait(screen, 2000);
    assert_contains(headless_text(screen), "Your ship landed at Mars.\n• The pantry ran out.");
    headless_press(screen, UI_KEY_ENTER);
    headless_wait(screen, 100);
    assert_false(headless_sees(screen, "While you were away"));
    static const char *const told[] = {"The pantry has run out.", "Landed at Mars."};
    for (int i = 0; i < COUNT_OF(told); i++) {
        assert_false(headless_sees(screen, told[i]));
        assert_true(is_logged(live->log, told[i]));
    }
    headless_close(screen);
    assert_true(career_ui_close(playing, NULL));
}

static bool has_told(json_t *event) {
    bool told = away_has_told(&dialogs, &on, event);
    json_decref(event);
    return told;
}

TEST(a_report_has_told_of_shelves_if_it_lists_any) {
    shelf_summary_row shelves[] = {{.level = 1, .old_level = 3}};
    assert_false(has_told(ENCODE(kitchen_shelf_level, .level = 1)));
    json_t *report = ENCODE(clock_summary, .seconds = 600, .shelves = {shelves, .count = 1});
    away_notice(&dialogs, &on, report);
    json_decref(report);
    assert_true(has_told(ENCODE(kitchen_shelf_level, .level = 1)));
    away_free(&dialogs);
}

TEST(a_report_has_told_only_of_the_fleet_and_the_losses_that_it_names) {
    fleet_summary_row fleets[] = {{{"First", "paused"}}, {{"Second", "paused"}}};
    bank_loss loss = {.msg = "A bank has failed."};
    json_t *report =
        ENCODE(clock_summary, .fleets = {fleets, .count = 2}, .bank_losses = {&loss, .count = 1});
    away_notice(&dialogs, &on, report);
    json_decref(report);
    assert_true(has_told(ENCODE(fleet_paused, .status.name = "First")));
    assert_false(has_told(ENCODE(fleet_paused, .status.name = "Second")));
    assert_true(has_told(ENCODE(bank_loss, .msg = loss.msg)));
    assert_false(has_told(ENCODE(bank_loss, .msg = "So has another.")));
    assert_false(has_told(ENCODE(kitchen_pantry_empty, .stamp = {0})));
    assert_false(has_told(ENCODE(ship_moved, .new_location = "Luna")));
    away_free(&dialogs);
}

TEST(troubles_have_lines_of_their_own_that_give_the_cause) {
    headless *screen = headless_open((ui_app){frame}, 80, 24);
    shelf_summary_row shelves[] = {{{.title = "Salt"}, .old_level = 2, .cause = "Cash ran out."}};
    json_t *report = ENCODE(clock_summary, .seconds = 600, .shelves = {shelves, .count = 1},
                            .fights = {.count = 9, .gain = -50}, .most_robbed = "Mule");
    away_notice(&dialogs, &on, report);
    json_decref(report);
    headless_press(screen, UI_KEY_DOWN);
    assert_contains(headless_text(screen),
                    "\n• Salt fell from level 2 to 0. Cash ran out.\n• Pirates met: 9");
    assert_contains(headless_text(screen), "Mule lost most");
    assert_contains(headless_text(screen), "lasers");
    away_free(&dialogs);
    headless_close(screen);
}

TEST(the_sums_add_up_and_a_full_report_fits_a_small_terminal) {
    headless *screen = headless_open((ui_app){frame}, 80, 24);
    good_summary_row goods[] = {{{.title = "Rigs"}, .sold = 5, .revenue = 900, .spent = 700},
                                {{.title = "Crate"}, .made = 8, .unsold = 8, .unsold_worth = 640}};
    shelf_summary_row shelves[] = {{{.title = "Salt"}, .old_level = 2, .cause = "No fleet."},
                                   {{.title = "Honey"}, .level = 3, .old_level = 4}};
    json_t *report =
        ENCODE(clock_summary, .seconds = 600, .till = 50, .cash = 220, .goods = {goods, .count = 2},
               .shelves = {shelves, .count = 2}, .slow_line = "A line was slow.");
    away_notice(&dialogs, &on, report);
    json_decref(report);
    headless_press(screen, UI_KEY_DOWN);
    static const char *const wanted[] = {"-$700\nGoods bought", "-$30\nOther costs",
                                         "Also fell: Honey 4 to 3.", "A line was slow.",
                                         "Crate: 8 piled up unsold, worth about $640."};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_contains(headless_text(screen), wanted[i]);
    }
    away_free(&dialogs);
    headless_close(screen);
}

TEST(cutting_short_asks_first_and_says_how_much_is_lost) {
    headless *screen = headless_open((ui_app){frame}, 80, 24);
    dialogs = (away_dialogs){.seconds_done = 3600, .seconds = 10800};
    headless_press(screen, UI_KEY_DOWN);
    headless_press(screen, 'c');
    assert_contains(headless_text(screen), "Give up all that the other 2 h");
    headless_press(screen, UI_KEY_ENTER);
    assert_contains(headless_text(screen), "Quitting loses nothing");
    dialogs = (away_dialogs){0};
    headless_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_names_the_players_keys_and_leaves_their_fleets_name_alone),
        cmocka_unit_test(the_report_counts_the_fleets_that_the_dispatcher_moved),
        cmocka_unit_test(the_report_names_the_first_achievements_and_counts_the_rest),
        cmocka_unit_test(a_moment_away_brings_no_report_and_a_report_stays_until_it_is_read),
        cmocka_unit_test(what_the_report_told_is_logged_but_brings_no_notice),
        cmocka_unit_test(a_report_has_told_of_shelves_if_it_lists_any),
        cmocka_unit_test(a_report_has_told_only_of_the_fleet_and_the_losses_that_it_names),
        cmocka_unit_test(troubles_have_lines_of_their_own_that_give_the_cause),
        cmocka_unit_test(the_sums_add_up_and_a_full_report_fits_a_small_terminal),
        cmocka_unit_test(cutting_short_asks_first_and_says_how_much_is_lost),
    };
    on.client = idle_client_open();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    idle_client_close(on.client);
    return failed;
}
