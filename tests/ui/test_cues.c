// Everything that a player does, and all news, is heard.
#include "careers/clocks.h"
#include "idle_client.h"
#include "lobby.h"
#include "protocol/table.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/app.h"
#include "ui/play/cues.h"

TEST(every_command_on_the_world_has_a_sound) {
    int commands = 0;
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            bool acts = def->command != COMMAND_NONE && def->command != COMMAND_JOIN &&
                        strncmp(def->name, "action.", strlen("action.")) == 0;
            commands += acts;
            if (acts && cue_of_command(def->name) == CUE_COUNT) {
                fail_msg("%s has no row in ui/play/cues.c", def->name);
            }
        }
    }
    assert_true(commands > 50);
}

static ui_cue_kind heard(json_t *event) {
    stage on = {.client = idle_client_open()};
    ui_cue_kind cue = cue_of_event(&on, event);
    idle_client_close(on.client);
    json_decref(event);
    return cue;
}

TEST(good_news_and_bad_sound_different) {
    assert_int_equal(heard(ENCODE(kitchen_shelf_level, .level = 2, .old_level = 1)), CUE_SHELF_UP);
    assert_int_equal(heard(ENCODE(kitchen_shelf_level, .old_level = 1)), CUE_SHELF_DOWN);
    assert_int_equal(heard(ENCODE(contract_ended, .filled = true)), CUE_VICTORY);
    assert_int_equal(heard(ENCODE(contract_ended, .filled = false)), CUE_LOSS);
    assert_int_equal(heard(ENCODE(fight_ended, .with_captain = true, .outcome = "won")),
                     CUE_VICTORY);
    assert_int_equal(heard(ENCODE(fight_ended, .with_captain = true, .outcome = "lost")), CUE_LOSS);
    assert_int_equal(heard(ENCODE(fight_ended, .outcome = "won")), CUE_COUNT);
    assert_int_equal(heard(ENCODE(rival_moved, .gone = false)), CUE_RIVAL);
    assert_int_equal(heard(ENCODE(run_began, .run = 2)), CUE_MILK);
}

static unsigned cues_of_pressing(headless *screen, ui_keycode key) {
    ui_collect_cues(headless_ui(screen));
    headless_press(screen, key);
    headless_wait(screen, 100);
    return ui_collect_cues(headless_ui(screen));
}

static ui_soundscape place_after(headless *screen, ui_keycode key) {
    cues_of_pressing(screen, key);
    return ui_current_ambience(headless_ui(screen)).place.kind;
}

TEST(a_command_is_heard_only_if_it_is_accepted_and_the_place_follows_the_screen) {
    game_lobby *lobby =
        open_lobby_with_pack("Ada", "career: {cash: 5000}\nkitchen: {boost_energy: 6}\n", 0);
    app *game = app_open(lobby);
    headless *screen = headless_open((ui_app){app_frame, game}, 80, 24);
    headless_type(screen, "Ada");
    headless_press(screen, UI_KEY_ENTER);
    headless_wait(screen, 200);
    ui_tune_player(headless_ui(screen))->speaker = SPEAKER_READY;

    assert_true(cues_of_pressing(screen, 'b') & 1U << CUE_BOOST);
    assert_int_equal(cues_of_pressing(screen, 'b') & (1U << CUE_BOOST | 1U << CUE_REFUSAL),
                     1U << CUE_REFUSAL);
    assert_int_equal(place_after(screen, UI_KEY_F1), SOUNDSCAPE_KITCHEN);
    assert_int_equal(place_after(screen, UI_KEY_F1 + 1), SOUNDSCAPE_FIELDS);

    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_on_the_world_has_a_sound),
        cmocka_unit_test(good_news_and_bad_sound_different),
        cmocka_unit_test(
            a_command_is_heard_only_if_it_is_accepted_and_the_place_follows_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
