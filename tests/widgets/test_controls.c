#include "playing.h"

static gallery state;

TEST(a_button_works_by_hotkey_click_focus_and_key_bar) {
    headless *screen = play_gallery(&state, GALLERY_KITCHEN);
    headless_type(screen, "   ");
    assert_sees(screen, "Sell for $312");
    headless_type(screen, "S");
    assert_int_equal(state.jars, 0);

    const char *places[] = {"Sell for", "sell"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_true(headless_click(screen, "[jar]"));
        assert_int_equal(state.jars, 8);
        assert_true(headless_click(screen, places[i]));
        assert_int_equal(state.jars, 0);
    }

    headless_press(screen, ' ');
    headless_press(screen, UI_KEY_ENTER);
    assert_int_equal(state.jars, 8);
    headless_press(screen, UI_KEY_TAB);
    headless_press(screen, UI_KEY_ENTER);
    assert_int_equal(state.jars, 0);
    headless_close(screen);
}

TEST(a_disabled_button_says_why) {
    headless *screen = play_gallery(&state, GALLERY_KITCHEN);
    headless_press(screen, '2');
    assert_hides(screen, "is now");
    const char *on_button = strstr(headless_text(screen), "Needs $64K");
    assert_non_null(on_button);
    assert_contains(on_button + 1, "Needs $64K");
    headless_close(screen);
}

TEST(frames_run_only_while_something_moves) {
    headless *screen = play_gallery(&state, GALLERY_KITCHEN);
    assert_int_equal(headless_wait(screen, 60000), 0);
    headless_press(screen, ' ');
    assert_sees(screen, "+8");
    assert_in_range(headless_wait(screen, 60000), 10, 20);
    assert_hides(screen, "+8");

    headless_press(screen, '1');
    assert_sees(screen, "Price each is now $21.");
    assert_int_equal(headless_wait(screen, 60000), 1);
    assert_hides(screen, "is now");
    headless_close(screen);
}

TEST(a_dialog_takes_all_input_and_scrolls) {
    headless *screen = play_gallery(&state, GALLERY_KITCHEN);
    headless_type(screen, "i q");
    assert_true(headless_click(screen, "Market"));
    assert_int_equal(state.jars, 0);
    assert_int_equal(state.page, GALLERY_KITCHEN);
    assert_false(headless_has_quit(screen));
    assert_hides(screen, "quit");

    assert_hides(screen, "the end of the soup");
    headless_press(screen, UI_KEY_END);
    assert_sees(screen, "the end of the soup");
    headless_press(screen, UI_KEY_ESCAPE);
    assert_false(state.reading);
    headless_press(screen, 'i');
    assert_true(headless_click(screen, "×"));
    headless_press(screen, 'q');
    assert_true(headless_has_quit(screen));
    headless_close(screen);
}

TEST(a_text_field_edits_whole_characters_and_mutes_hotkeys) {
    headless *screen = play_gallery(&state, GALLERY_TITLE);
    headless_type(screen, "q花e\u0301z");
    headless_press(screen, UI_KEY_LEFT);
    headless_press(screen, UI_KEY_BACKSPACE);
    assert_string_equal(state.name.text, "q花z");
    headless_press(screen, UI_KEY_HOME);
    headless_press(screen, UI_KEY_DELETE);
    headless_paste(screen, "Ада\x1b");
    assert_sees(screen, "control characters");
    headless_paste(screen, "Ада \r\nsecond line");
    assert_string_equal(state.name.text, "Ада 花z");
    headless_press(screen, UI_KEY_ENTER);
    assert_sees(screen, "Welcome, Ада 花z.");
    headless_close(screen);
}

TEST(a_full_text_field_keeps_its_end) {
    headless *screen = play_gallery(&state, GALLERY_TITLE);
    headless_type(screen, "end");
    headless_press(screen, UI_KEY_HOME);
    for (int i = 0; i < 100; i++) {
        headless_type(screen, "花");
    }
    assert_int_equal(strlen(state.name.text), 255);
    assert_string_equal(state.name.text + 249, "花end");
    headless_close(screen);
}

TEST(a_number_field_stays_in_its_range) {
    headless *screen = play_gallery(&state, GALLERY_MARKET);
    headless_type(screen, "tm42");
    assert_int_equal(state.quantity, 42); // the first digit replaced the most
    headless_type(screen, "99999999999999999999999");
    assert_int_equal(state.quantity, 250);
    headless_press(screen, UI_KEY_BACKSPACE);
    headless_press(screen, UI_KEY_UP);
    assert_int_equal(state.quantity, 26);
    assert_true(headless_click(screen, "−"));
    assert_int_equal(state.quantity, 25);
    headless_paste(screen, "12abc");
    assert_int_equal(state.quantity, 25);
    headless_paste(screen, "-7");
    assert_int_equal(state.quantity, 0);

    headless_type(screen, "7m3b");
    assert_sees(screen, "( ) Buy\n(•) Sell");
    headless_press(screen, UI_KEY_ENTER);
    assert_sees(screen, "Sell 3 of good 1.");
    headless_close(screen);
}

TEST(a_table_is_steered_by_keys_and_mouse) {
    headless *screen = play_gallery(&state, GALLERY_MARKET);
    assert_sees(screen, "8 Crates of somet…");
    headless_press(screen, UI_KEY_UP);
    assert_int_equal(state.goods.selected, 0);
    headless_press(screen, UI_KEY_END);
    assert_sees(screen, "39 Coal");
    assert_int_equal(state.goods.selected, 39);

    headless_wheel(screen, (ui_point){10, 10}, -20);
    assert_int_equal(state.goods.first, 0);
    assert_int_equal(state.goods.selected, 39);
    assert_true(headless_click(screen, "12 Copper"));
    assert_int_equal(state.goods.selected, 11);
    assert_false(state.ordering);
    headless_wait(screen, 1000);
    headless_click_at(screen, (ui_point){10, 6});
    headless_click_at(screen, (ui_point){10, 6});
    assert_int_equal(state.goods.selected, 2);
    assert_true(state.ordering);

    headless_press(screen, UI_KEY_ESCAPE);
    headless_press(screen, UI_KEY_DOWN);
    assert_int_equal(state.goods.selected, 3);
    headless_close(screen);
}

TEST(columns_drop_out_when_narrow) {
    headless *screen = play_gallery(&state, GALLERY_MARKET);
    assert_sees(screen, "Trend");
    assert_hides(screen, "Best buyer");
    headless_close(screen);
    screen = headless_open((ui_app){gallery_frame, &state}, 120, 24);
    assert_sees(screen, "Best buyer");
    headless_close(screen);
}

static void many_keys_frame(ui_context *ui, void *count) {
    ui_rect area = ui_screen(ui);
    ui_key_bar(ui, &area);
    ui_text(ui, area, 0, "%d rows left", area.height);
    for (int i = 0; i < *(int *)count; i++) {
        ui_key(ui, 'a' + i, ui_format(ui, "action %d", i));
    }
}

TEST(a_full_key_bar_takes_a_second_row) {
    int count = 11;
    headless *screen = headless_open((ui_app){many_keys_frame, &count}, 80, 24);
    assert_sees(screen, "22 rows left");
    assert_sees(screen, "action 10");
    count = 6;
    headless_press(screen, 'z');
    assert_sees(screen, "23 rows left");
    headless_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_works_by_hotkey_click_focus_and_key_bar),
        cmocka_unit_test(a_disabled_button_says_why),
        cmocka_unit_test(frames_run_only_while_something_moves),
        cmocka_unit_test(a_dialog_takes_all_input_and_scrolls),
        cmocka_unit_test(a_text_field_edits_whole_characters_and_mutes_hotkeys),
        cmocka_unit_test(a_full_text_field_keeps_its_end),
        cmocka_unit_test(a_number_field_stays_in_its_range),
        cmocka_unit_test(a_table_is_steered_by_keys_and_mouse),
        cmocka_unit_test(columns_drop_out_when_narrow),
        cmocka_unit_test(a_full_key_bar_takes_a_second_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
