#include "base/text.h"
#include "support/support.h"
#include "terminal/input.h"

static void describe(char *out, size_t size, ui_event event) {
    static const char *const kinds[] = {[UI_EVENT_MOVE] = "move",
                                        [UI_EVENT_PRESS] = "press",
                                        [UI_EVENT_RELEASE] = "release",
                                        [UI_EVENT_WHEEL] = "wheel"};
    if (event.kind == UI_EVENT_KEY) {
        text_append(out, size, "%s ", ui_key_name(event.key).text);
    } else if (event.kind == UI_EVENT_PASTE) {
        text_append(out, size, "<%s> ", event.text);
    } else {
        int detail = event.kind == UI_EVENT_WHEEL ? event.steps_down : (int)event.button;
        text_append(out, size, "%s(%d,%d,%d) ", kinds[event.kind], detail, event.at.x, event.at.y);
    }
}

// However the bytes are split on their way.
static void expect_events(const char *bytes, const char *events) {
    int length = (int)strlen(bytes);
    for (int piece = 1; piece <= length; piece++) {
        decoder input = {0};
        char seen[256] = "";
        for (int sent = 0; sent < length + piece; sent += piece) {
            int count = CLAMP_TO(length - sent, 0, piece);
            memcpy(input.bytes + input.length, bytes + MIN(sent, length), (size_t)count);
            input.length += count;
            for (ui_event event; decoder_next(&input, count == 0, &event);) {
                describe(seen, sizeof seen, event);
            }
        }
        assert_string_equal(seen, events);
        assert_int_equal(decoder_patience_ms(&input), -1);
        decoder_free(&input);
    }
}

TEST(keys_are_read_in_each_terminals_dialect) {
    expect_events("a花\r\x7f\x1a", "A 花 Enter Backspace Ctrl+Z ");
    expect_events("\x1bOP\x1b[11~\x1b[[A\x1b[15~\x1b[24~", "F1 F1 F1 F5 F12 ");
    expect_events("\x1b[A\x1bOB\x1b[1;5C\x1b[Z\x1b[3~\x1b[1~", "↑ ↓ → Shift+Tab Del Home ");
    expect_events("\x1b\t\x1b[27us\x1b", "Shift+Tab Esc S Esc ");
}

TEST(a_key_with_alt_is_neither_that_key_nor_escape) {
    expect_events("\x1bq1\x1bы2\x1b\r3\x1b\x7f"
                  "4\x1b\x1b[A5",
                  "1 2 3 4 5 ");
    expect_events("\x1b\x1b", "Esc Esc ");
    expect_events("\x1b\x1b[<35;2;2M", "Esc move(3,1,1) ");
    expect_events("\x1b\x1b[200~q\x1b[201~", "Esc <q> ");
}

TEST(other_layouts_keys_are_known_by_what_they_type) {
    assert_int_equal(layout_alias("C", U'Ы'), 's');
    assert_int_equal(layout_alias("C", U'ю'), '.');
    assert_int_equal(layout_alias("C", U'μ'), 'm');
    assert_int_equal(layout_alias("C", U'ž'), '6');
    assert_int_equal(layout_alias("fr_FR.UTF-8", U'é'), '2');
    assert_int_equal(layout_alias("cs_CZ.UTF-8", U'é'), '0');
    assert_int_equal(layout_alias("fr_FR.UTF-8", '('), '5');
    assert_int_equal(layout_alias("el_GR.UTF-8", ';'), 'q');
    for (ui_keycode typed = ' '; typed <= '~'; typed++) {
        assert_int_equal(layout_alias("en_US.UTF-8", typed), 0);
    }
}

TEST(the_mouse_reaches_past_column_222) {
    expect_events("\x1b[<0;300;5M\x1b[<32;301;5M\x1b[<0;301;5m\x1b[<65;1;1M\x1b[<2;1;1M",
                  "press(0,299,4) move(0,300,4) release(0,300,4) wheel(1,0,0) press(2,0,0) ");
    expect_events("\x1b[M !\"", "press(0,0,1) ");
}

TEST(a_paste_is_never_taken_for_keys) {
    expect_events("\x1b[200~q\x1b[A\r\x1b[201~x", "<q\x1b[A\r> X ");
    expect_events("\x1b[200~cut off", "<cut off> ");
}

TEST(nonsense_is_skipped) {
    expect_events("\xff\xe8z\x1b[999999999999999~\x1b[?1;2c\x1b[1\ry\x1b[1;", "Z Enter Y ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_read_in_each_terminals_dialect),
        cmocka_unit_test(a_key_with_alt_is_neither_that_key_nor_escape),
        cmocka_unit_test(other_layouts_keys_are_known_by_what_they_type),
        cmocka_unit_test(the_mouse_reaches_past_column_222),
        cmocka_unit_test(a_paste_is_never_taken_for_keys),
        cmocka_unit_test(nonsense_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
