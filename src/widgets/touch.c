// Gestures as events. A tap is a click, and a hold is the pointer at rest. A drag scrolls, unless
// it begins on a widget that takes drags itself, and then it is the left button's.
#include "base/array.h"
#include "widgets/context.h"

#include <math.h>

static const ui_point NOWHERE = {-1, -1};

enum {
    SPEED_MS = 40,  // a drag's speed is that of about its last so long
    PAUSE_MS = 100, // a finger that rests this long before it lifts throws nothing
    COAST_MS = 325, // in which a thrown page loses two thirds of its speed
    COAST_FRAME_MS = 16,
};

void ui_take_drags(ui_context *ui, ui_rect box) {
    if (ui_is_active(ui)) {
        arrput(ui->drag_takers, ui_visible_part(ui, box));
    }
}

static bool takes_drags(const ui_context *ui, ui_point at) {
    // A scene takes none through a panel that floats over it.
    const ui_rect *panel = FIND(cover, ui->covers, ui_contains(*cover, at));
    return FIND(box, ui->drag_takers,
                ui_contains(*box, at) && (!panel || ui_encloses(*panel, *box))) != NULL;
}

static void point(ui_context *ui, ui_event_kind kind, ui_point at) {
    ui_step(ui, ui->now, (ui_event){kind, .at = at});
}

static void release(ui_context *ui, ui_point at) {
    point(ui, UI_EVENT_RELEASE, at);
    point(ui, UI_EVENT_MOVE, NOWHERE);
}

static void tap(ui_context *ui, ui_point at) {
    if (ui->ignores_tap || ui->now < ui->taps_from) {
        return;
    }
    point(ui, UI_EVENT_PRESS, at);
    release(ui, at);
}

static void begin_drag(ui_context *ui, gesture drag) {
    ui->drag = (typeof(ui->drag)){.as_button = takes_drags(ui, drag.from),
                                  .across = abs(drag.by.x) > abs(drag.by.y),
                                  .moved_at = ui->fingers.landed_at,
                                  .from = drag.from};
    point(ui, UI_EVENT_MOVE, NOWHERE);
    if (ui->drag.as_button) {
        point(ui, UI_EVENT_PRESS, drag.from);
    }
}

static void scroll(ui_context *ui, int pixels) {
    ui_point by = {ui->drag.across ? pixels : 0, ui->drag.across ? 0 : pixels};
    if (!ui->drag.spent) {
        ui_step(ui, ui->now, (ui_event){UI_EVENT_SCROLL, .at = ui->drag.from, .by = by});
    }
}

static bool is_faster_than(const ui_context *ui, int pixels_a_second) {
    return fabs(ui->drag.speed) * 1000 > ui_size(ui, 0, pixels_a_second);
}

static void let_go(ui_context *ui) {
    ui->drag.coasting = ui->drag.scrolled && is_faster_than(ui, 250) &&
                        ui->now - ui->drag.moved_at < PAUSE_MS &&
                        !ui_preferences(ui)->reduced_motion;
    ui->drag.moved_at = ui->now;
}

// It ends when it is slow, or has nothing left to move.
static void coast(ui_context *ui) {
    double kept = exp((double)(ui->drag.moved_at - ui->now) / COAST_MS);
    int pixels = (int)lround(ui->drag.speed * COAST_MS * (1 - kept));
    if (pixels) {
        ui->drag.speed *= kept;
        ui->drag.moved_at = ui->now;
        ui->drag.scrolled = false;
        scroll(ui, pixels);
        ui->drag.coasting = ui->drag.scrolled && is_faster_than(ui, 60);
    }
}

static void continue_drag(ui_context *ui, gesture drag) {
    if (ui->drag.as_button) {
        point(ui, UI_EVENT_MOVE, drag.at);
        return;
    }
    int pixels = ui->drag.across ? drag.by.x : drag.by.y;
    double elapsed = (double)(ui->now - ui->drag.moved_at);
    if (elapsed > 0) {
        ui->drag.speed += (pixels / elapsed - ui->drag.speed) * MIN(elapsed / SPEED_MS, 1);
    }
    ui->drag.moved_at = ui->now;
    scroll(ui, pixels);
}

static void carry_out(ui_context *ui, gesture made) {
    switch (made.kind) {
    case GESTURE_TAP:
        tap(ui, made.at);
        break;
    case GESTURE_HOLD:
        ui_step(ui, ui->now, (ui_event){UI_EVENT_MOVE, .at = made.at, .held = true});
        break;
    case GESTURE_HOLD_END: // with no tip to show, it was only a slow tap
        if (!ui->tooltip.text && !takes_drags(ui, made.at)) {
            tap(ui, made.at);
        }
        break;
    case GESTURE_DRAG_BEGIN:
        begin_drag(ui, made);
        continue_drag(ui, made);
        break;
    case GESTURE_DRAG:
        continue_drag(ui, made);
        break;
    case GESTURE_DRAG_END:
        if (ui->drag.as_button) {
            release(ui, made.at);
        } else if (!ui->fingers.count) {
            let_go(ui);
        }
        break;
    case GESTURE_PINCH:
        ui_step(ui, ui->now,
                (ui_event){UI_EVENT_PINCH, .at = made.at, .by = made.by,
                           .steps_down = -made.steps_in, .growth = made.growth});
        break;
    case GESTURE_NONE:
        break;
    }
}

void ui_touch(ui_context *ui, int64_t now, finger_event event) {
    ui->now = now;
    if (event.phase == FINGER_DOWN) {
        ui->ignores_tap = ui->drag.coasting && is_faster_than(ui, 150);
        ui->drag.coasting = false;
    }
    carry_out(ui, gestures_read(&ui->fingers, now, event, ui_size(ui, 0, 10)));
}

int64_t ui_fingers_due(const ui_context *ui) {
    return ui->drag.coasting ? ui->now + COAST_FRAME_MS : gestures_due(&ui->fingers);
}

void ui_follow_fingers(ui_context *ui) {
    if (ui->drag.coasting) {
        coast(ui);
    }
    carry_out(ui, gestures_wait(&ui->fingers, ui->now));
}

bool ui_take_pinch(ui_context *ui, ui_rect box, ui_event *pinch) {
    if (ui->event.kind != UI_EVENT_PINCH || !ui_is_over(ui, box, ui->event.at)) {
        return false;
    }
    *pinch = ui->event;
    ui_use_event(ui);
    return true;
}

ui_keyboard ui_wanted_keyboard(const ui_context *ui) {
    if (!ui->field_was_tapped || ui->focus.claims < CLAIMS_DIGITS) {
        return KEYBOARD_NONE;
    }
    return ui->focus.claims == CLAIMS_DIGITS && !ui->field_has_sizes ? KEYBOARD_DIGITS
                                                                     : KEYBOARD_TEXT;
}
