// A save that is slow to load opens over several frames, and the player may change their mind.
#include "careers/clocks.h"
#include "careers/saves.h"
#include "host/local_lobby.h"
#include "host/save_folder.h"
#include "support/headless.h"
#include "ui/app.h"

static file_path make_save(void) {
    static const char text[] = "career: {cash: 4321}\n";
    file_path pack = scratch_path("pack.yaml"), save;
    assert_true(file_write(pack.text, text, strlen(text), NULL));
    assert_true(save_folder_new_path("Pip", &save, NULL));
    game_link *link = live_host_open(&(host_options){save.text, (const char *[]){pack.text}, 1},
                                     clocks_read, NULL);
    assert_true(link->close(link, NULL));
    return save;
}

TEST(opening_shows_progress_and_can_be_cancelled) {
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    clocks_reset();
    file_path save = make_save();
    uint64_t untouched = fingerprint(save.text);
    game_lobby *lobby = local_lobby_open((lobby_options){.read_clock = clocks_read}, NULL);
    app *game = app_open(lobby);
    headless *screen = headless_open((ui_app){app_frame, game}, 80, 24);
    clocks.ms_per_reading = 10;

    headless_press(screen, UI_KEY_ENTER);
    assert_contains(headless_text(screen), "Opening");
    headless_wait(screen, 3);
    assert_contains(headless_text(screen), "Opening");
    headless_press(screen, UI_KEY_ESCAPE);
    headless_wait(screen, 100);
    assert_false(headless_sees(screen, "Opening"));
    assert_contains(headless_text(screen), "Continue");
    assert_int_equal(fingerprint(save.text), untouched);

    headless_press(screen, UI_KEY_ENTER);
    clocks.ms_per_reading = 0;
    headless_wait(screen, 100);
    assert_contains(headless_text(screen), "$4,321");
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opening_shows_progress_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
