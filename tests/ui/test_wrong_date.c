// A career that was opened while the computer's date was years ahead.
#include "careers/clocks.h"
#include "careers/saves.h"
#include "host/local_lobby.h"
#include "support/headless.h"
#include "ui/app.h"

enum { FIVE_YEARS = 5 * 365 * 24 * 3600 };

static game_lobby *lobby;
static app *game;
static headless *screen;

static void press(int key) {
    headless_press(screen, key);
    headless_wait(screen, 500);
}

static void open_after(int64_t seconds, const char *path) {
    clocks_move_calendar(seconds);
    lobby = local_lobby_open((lobby_options){{path}, 0, clocks_read}, NULL);
    game = app_open(lobby);
    screen = headless_open((ui_app){app_frame, game}, 80, 24);
    headless_wait(screen, 500);
}

static void quit(void) {
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

TEST(go_back_returns_to_the_play_from_before_it) {
    file_path save = scratch_path("Pip.starjar");
    clocks_reset();
    open_after(0, save.text);
    headless_type(screen, "Pip");
    press(UI_KEY_ENTER);
    headless_type(screen, "   ");
    quit();

    open_after(FIVE_YEARS, save.text);
    press(UI_KEY_ENTER);
    assert_contains(headless_text(screen), "While you were away");
    quit();

    open_after(10 - FIVE_YEARS, save.text);
    press(UI_KEY_ENTER);
    assert_contains(headless_text(screen), "The clock has gone back");
    press('g');
    assert_contains(headless_text(screen), "\n13 jars"); // three clicks and ten seconds
    assert_false(headless_sees(screen, "The clock has gone back"));
    quit();
    assert_int_equal(count_rows(save.text, "career WHERE clock_moved"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(go_back_returns_to_the_play_from_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
