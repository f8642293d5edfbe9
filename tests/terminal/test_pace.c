#include "support/support.h"
#include "terminal/output.h"

// The frames that a minute lets through, when one of this size is ready every 80 ms.
static int frames_in_a_minute(size_t bytes) {
    link_pace pace = {0};
    int frames = 0;
    for (int64_t now = 1000; now < 61000; now += 80) {
        if (now >= pace_next_frame_ms(&pace)) {
            pace_note_sent(&pace, now, bytes);
            frames++;
        }
    }
    return frames;
}

TEST(small_frames_all_go_and_large_ones_stay_under_20_kB_a_second) {
    assert_int_equal(frames_in_a_minute(1200), 750);
    for (size_t bytes = 1500; bytes < 100000; bytes *= 2) {
        assert_in_range((size_t)frames_in_a_minute(bytes) * bytes / 60, 15000, 19999);
    }
}

TEST(a_key_is_answered_at_once_however_much_was_sent) {
    link_pace pace = {0};
    pace_note_sent(&pace, 1000, 100000);
    assert_true(pace_next_frame_ms(&pace) > 5000);
    pace_note_input(&pace, 1010);
    pace_note_sent(&pace, 1010, 100000);
    assert_true(pace_next_frame_ms(&pace) <= 1010);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_frames_all_go_and_large_ones_stay_under_20_kB_a_second),
        cmocka_unit_test(a_key_is_answered_at_once_however_much_was_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
