#include "base/text.h"
#include "support/support.h"
#include "terminal/decoder.h"

static void describe(char *out, size_t size, ui_event event) {
    static const char *const kinds[] = {"", "", "", "move", "press", "release", "wheel"};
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
    expect_events("\x1bs\x1b\x1b[A\x1b", "Esc S Esc ↑ Esc ");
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
        cmocka_unit_test(the_mouse_reaches_past_column_222),
        cmocka_unit_test(a_paste_is_never_taken_for_keys),
        cmocka_unit_test(nonsense_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
