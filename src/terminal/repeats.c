#include "terminal/repeats.h"

enum {
    LEAST_DELAY_MS = 150, // before a keyboard starts to repeat
    LONGEST_GAP_MS = 100, // between repeats. Fingers are slower
};

// Two that were read together may be presses that a slow link has bunched.
static bool is_held(const repeat_filter *filter) {
    return filter->waiting > (filter->latest_at == filter->waiting_since ? 2 : 1);
}

void repeats_settle(repeat_filter *filter) {
    for (int presses = is_held(filter) ? 0 : filter->waiting; presses > 0; presses--) {
        filter->step(filter->context, filter->key);
    }
    filter->waiting = 0;
    if (filter->move.kind != UI_EVENT_NONE) {
        filter->step(filter->context, filter->move);
        filter->move.kind = UI_EVENT_NONE;
    }
}

static void take_same_key(repeat_filter *filter, int64_t now) {
    ui_event event = filter->key;
    event.repeat = now - filter->pressed_at >= LEAST_DELAY_MS;
    filter->latest_at = now;
    if (filter->waiting > 0) {
        filter->waiting++;
    } else if (filter->step(filter->context, event)) {
        filter->waiting = 1;
        filter->waiting_since = now;
    }
}

void repeats_take(repeat_filter *filter, int64_t now, ui_event event) {
    if (event.kind == UI_EVENT_KEY && filter->key.kind == UI_EVENT_KEY &&
        event.key == filter->key.key) {
        take_same_key(filter, now);
    } else if (event.kind == UI_EVENT_MOVE && filter->waiting > 0) {
        filter->move = event;
    } else if (event.kind == UI_EVENT_MOVE) {
        filter->step(filter->context, event);
    } else {
        repeats_settle(filter);
        filter->key = event;
        filter->pressed_at = now;
        filter->step(filter->context, event);
    }
}

int64_t repeats_deadline(const repeat_filter *filter) {
    return filter->waiting > 0 ? filter->latest_at + LONGEST_GAP_MS : UI_NEVER;
}
