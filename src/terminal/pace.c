#include "terminal/pace.h"

// The first is long enough for a new page's answers to arrive. The second lets a quiet spell pay
// for a burst, since a floor's items tend to step together.
enum { EAGER_MS = 400, SLACK_MS = 400 };

void pace_note_input(link_pace *pace, int64_t now_ms) {
    *pace = (link_pace){.eager_until = now_ms + EAGER_MS};
}

void pace_note_sent(link_pace *pace, int64_t now_ms, size_t bytes) {
    if (now_ms >= pace->eager_until) {
        int64_t needed =
            ((int64_t)bytes * 1000 + PACE_BYTES_PER_SECOND - 1) / PACE_BYTES_PER_SECOND;
        pace->busy_until = MAX(pace->busy_until, now_ms) + needed;
    }
}

int64_t pace_next_frame_ms(const link_pace *pace) {
    return pace->busy_until - SLACK_MS;
}
