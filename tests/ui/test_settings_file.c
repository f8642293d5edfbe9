#include "base/memory.h"
#include "base/text.h"
#include "support/support.h"
#include "ui/preferences/file.h"

#include <unistd.h>

typedef struct {
    preferences chosen;
    char faults[2048];
} loaded;

static file_path write_file(const char *text) {
    file_path path = scratch_path("settings.conf");
    assert_true(file_write(path.text, text, strlen(text), NULL));
    return path;
}

static loaded load(const char *path) {
    reason *faults = NULL;
    loaded result = {preferences_load(path, &faults)};
    for (int i = 0; i < LENGTH(faults); i++) {
        text_append(result.faults, sizeof result.faults, "%s\n", faults[i].text);
    }
    arrfree(faults);
    return result;
}

static int action(const char *name) {
    return setting_action(setting_named(name));
}

TEST(it_loads_as_people_write_it) {
    loaded got =
        load(write_file("\xEF\xBB\xBF# mine\r\n[sound]\r\n\r\n  Music-Volume=35 % # quiet\r\n"
                        "colour blind: Yes\r\n; old\r\nmusic_folder = \"~/My #1 hits \"\r\n"
                        "key.floor_rotate = ctrl+R\r\nscale\u00A0\t=\u00A0 125")
                 .text);
    assert_string_equal(got.faults, "");
    assert_int_equal(got.chosen.volumes[VOLUME_MUSIC], 35);
    assert_true(got.chosen.color_blind);
    assert_string_equal(got.chosen.music_folder, "~/My #1 hits ");
    assert_int_equal(bindings_key(&got.chosen, ACTION_FLOOR_ROTATE), UI_KEY_CTRL | 'r');
    assert_int_equal(got.chosen.scale, 125);
}

TEST(faults_are_named_and_the_rest_applies) {
    loaded got = load(write_file("scale = 900\nvolme = 3\nhello\nfull_screen = maybe\n"
                                 "key.floor_undo = Esc\nkey.floor_flip = X\nvolume = 5\n"
                                 "music_volume = 1 0\n")
                          .text);
    assert_contains(got.faults,
                    "Line 1: scale must be a whole number from 75 to 200, not \"900\".");
    assert_contains(got.faults, "Line 2: no setting is called \"volme\". Did you mean volume?");
    assert_contains(got.faults, "Line 3: \"hello\" is not of the form name = value.");
    assert_contains(got.faults, "Line 4: full_screen must be on or off");
    assert_contains(got.faults, "Line 5: key.floor_undo can't be Esc");
    assert_contains(got.faults, "key.floor_flip can't be X, which is the key for Remove or cut");
    assert_contains(got.faults, "Line 8: music_volume");
    preferences expected = preferences_default();
    expected.volumes[VOLUME_MASTER] = 5;
    assert_true(preferences_equal(&got.chosen, &expected));
}

TEST(the_keys_of_the_players_tab_can_be_given_to_others) {
    loaded got = load(write_file("key.career_fleet = F10\nkey.floor_rotate = @\n").text);
    assert_string_equal(got.faults, "");
    assert_int_equal(bindings_key(&got.chosen, ACTION_CAREER_FLEET), UI_KEY_F1 + 9);
    assert_int_equal(bindings_key(&got.chosen, ACTION_FLOOR_ROTATE), '@');
}

TEST(so_can_those_of_max_the_buyers_and_the_shelves) {
    loaded got = load(write_file("key.kitchen_sell = 4\nkey.kitchen_boost = H\n").text);
    assert_string_equal(got.faults, "");
    assert_int_equal(bindings_key(&got.chosen, ACTION_KITCHEN_SELL), '4');
    assert_int_equal(bindings_key(&got.chosen, ACTION_KITCHEN_BOOST), 'h');
}

TEST(a_save_touches_only_what_changed) {
    file_path path = write_file("volume = 10\n");
    preferences before = load(path.text).chosen;
    write_file("# mine\nvolume = 20\nfrom_the_future = 7\nscale = 90  # small\nnonsense");
    file_path link = scratch_path("link.conf");
    assert_int_equal(symlink(path.text, link.text), 0);
    preferences now = before;
    now.scale = 110;
    now.reduced_motion = true;
    assert_true(preferences_save(link.text, &before, &now, &(reason){""}));
    char *text = file_read_text(path.text, SETTINGS_MAX_BYTES, NULL);
    assert_string_equal(text, "# mine\nvolume = 20\nfrom_the_future = 7\nscale = 110  # small\n"
                              "nonsense\nreduced_motion = on\n");
    free(text);
}

TEST(whatever_is_saved_comes_back) {
    static const ui_keycode keys[] = {
        '#', '"', '\'', '=', ':', 0xE9, 0xB5, 0xDF, UI_KEY_CTRL | 'k', UI_KEY_F1 + 9, ' ', ';'};
    static const char *const folders[] = {"/a \"b\" # c", "/it's", " /x=y: ", "/音楽", ""};
    file_path path = scratch_path("new/folder/settings.conf");
    preferences before = preferences_default();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        preferences now = before;
        bindings_set(&now, action("key.map_jump"), keys[i]);
        text_copy(now.music_folder, sizeof now.music_folder, folders[i % COUNT_OF(folders)]);
        assert_true(preferences_save(path.text, &before, &now, &(reason){""}));
        loaded got = load(path.text);
        assert_string_equal(got.faults, "");
        assert_string_equal(got.chosen.music_folder, now.music_folder);
        assert_true(preferences_equal(&got.chosen, &now));
        before = now;
    }
}

TEST(what_cannot_be_read_or_written_is_reported) {
    preferences usual = preferences_default();
    reason why;
    file_path path = write_file("");
    assert_false(preferences_save(scratch_path("settings.conf/under").text, &usual, &usual, &why));
    assert_contains(why.text, "settings.conf");

    assert_true(file_write(path.text, "a\0\0\0\0\0b", 7, NULL));
    assert_contains(load(path.text).faults, "not a text file");
    assert_false(preferences_save(path.text, &usual, &usual, &why));
}

TEST(a_save_never_makes_the_file_too_large_to_read) {
    static char padding[SETTINGS_MAX_BYTES];
    memset(padding, '#', sizeof padding - 1);
    file_path path = write_file(padding);
    preferences before = preferences_default(), now = before;
    now.scale = 110;
    reason why;
    assert_false(preferences_save(path.text, &before, &now, &why));
    assert_contains(why.text, "64 kB");
    assert_string_equal(load(path.text).faults, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_loads_as_people_write_it),
        cmocka_unit_test(faults_are_named_and_the_rest_applies),
        cmocka_unit_test(the_keys_of_the_players_tab_can_be_given_to_others),
        cmocka_unit_test(so_can_those_of_max_the_buyers_and_the_shelves),
        cmocka_unit_test(a_save_touches_only_what_changed),
        cmocka_unit_test(whatever_is_saved_comes_back),
        cmocka_unit_test(what_cannot_be_read_or_written_is_reported),
        cmocka_unit_test(a_save_never_makes_the_file_too_large_to_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
