// The screens against a world whose every answer is 100 ms late. Time is the test's own, so "at
// once" means before any of it has passed.
#include "careers/clocks.h"
#include "lobby.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/app.h"

enum { DELAY_MS = 100 };

static game_lobby *lobby;
static app *game;
static headless *screen;

#define assert_shows(text) assert_contains(headless_text(screen), text)

static void wait_for(int milliseconds) {
    for (int waited = 0; waited < milliseconds; waited += 10) {
        clocks_run(10);
        headless_wait(screen, 10);
    }
}

// The first jar that the bar makes is still most of a second away.
static void start_career(const char *name, const char *pack, int delay_ms) {
    lobby = open_lobby_with_pack(name, pack, delay_ms);
    game = app_open(lobby);
    screen = headless_open((ui_app){app_frame, game}, 80, 24);
    wait_for(5000);
    headless_type(screen, name);
    headless_press(screen, UI_KEY_ENTER);
    wait_for(2 * DELAY_MS + 20);
    assert_shows("\n0 jars");
}

static void end_career(void) {
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

static void assert_shows_now_and_as_the_answers_arrive(const char *text) {
    for (int waited = 0; waited <= 2 * DELAY_MS + 20; waited += 10) {
        assert_shows(text);
        wait_for(10);
    }
}

TEST(time_on_the_title_screen_makes_no_jars) {
    start_career("Eve", "career: {cash: 0}", 0);
    assert_shows_now_and_as_the_answers_arrive("\n0 jars");
    end_career();
}

TEST(clicks_and_sales_show_at_once_and_never_flicker) {
    start_career("Ada", "career: {cash: 700}", DELAY_MS);
    headless_type(screen, "   ");
    assert_shows_now_and_as_the_answers_arrive("\n3 jars");
    headless_type(screen, " s");
    assert_shows("\n0 jars");
    assert_shows_now_and_as_the_answers_arrive("$704");
    end_career();
}

TEST(an_upgrade_shows_at_once) {
    start_career("Bo", "career: {cash: 750}", DELAY_MS);
    headless_press(screen, '1');
    assert_shows_now_and_as_the_answers_arrive("$650");
    assert_shows("Upgrade for $400");
    end_career();
}

TEST(a_guess_that_the_world_refuses_is_taken_back_with_the_reason) {
    start_career("Cy", "career: {cash: 350}", DELAY_MS);
    headless_type(screen, "11"); // the second costs $400, which the screen has yet to hear
    wait_for(3 * DELAY_MS);
    assert_shows("$250");
    assert_shows("Need $150 more");
    end_career();
}

TEST(every_tab_takes_keys_before_its_first_answer) {
    start_career("Di", "career: {cash: 700}", DELAY_MS);
    for (ui_keycode tab = UI_KEY_F1 + 5; tab >= UI_KEY_F1; tab--) {
        headless_press(screen, tab);
        headless_press(screen, UI_KEY_DOWN);
        headless_press(screen, UI_KEY_ESCAPE);
        assert_shows("Save and quit");
        headless_press(screen, UI_KEY_ESCAPE);
    }
    end_career();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_on_the_title_screen_makes_no_jars),
        cmocka_unit_test(clicks_and_sales_show_at_once_and_never_flicker),
        cmocka_unit_test(an_upgrade_shows_at_once),
        cmocka_unit_test(a_guess_that_the_world_refuses_is_taken_back_with_the_reason),
        cmocka_unit_test(every_tab_takes_keys_before_its_first_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
