#include "base/text.h"
#include "idle_client.h"
#include "support/support.h"
#include "ui/play/away.h"
#include "widgets/bindings.h"
#include "widgets/headless.h"

static away_dialogs dialogs;
static stage on;
static preferences *chosen;

static void frame(ui_context *ui, void *context) {
    (void)context;
    chosen = ui_preferences(ui);
    ui_use_keys(ui, KEYS_CAREER);
    ui_begin_page(ui, "Kitchen");
    on.ui = ui;
    away_draw(&dialogs, &on);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_names_the_players_keys_and_leaves_their_fleets_name_alone),
        cmocka_unit_test(a_moment_away_brings_no_report_and_a_report_stays_until_it_is_read),
    };
    on.client = idle_client_open();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    idle_client_close(on.client);
    return failed;
}
