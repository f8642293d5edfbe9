// Gestures as events. A tap is a click, and a hold is the pointer at rest. A drag scrolls, unless
// it begins on a widget that takes drags itself, and then it is the left button's.
#include "base/array.h"
#include "widgets/context.h"

static const ui_point NOWHERE = {-1, -1};

void ui_take_drags(ui_context *ui, ui_rect box) {
    if (ui_is_active(ui)) {
        arrput(ui->drag_takers, ui_visible_part(ui, box));
    }
}

static bool takes_drags(const ui_context *ui, ui_point at) {
    return FIND(box, ui->drag_takers, ui_contains(*box, at)) != NULL;
}

static void point(ui_context *ui, ui_event_kind kind, ui_point at) {
    ui_step(ui, ui->now, (ui_event){kind, .at = at});
}

static void release(ui_context *ui, ui_point at) {
    point(ui, UI_EVENT_RELEASE, at);
    point(ui, UI_EVENT_MOVE, NOWHERE);
}

static void tap(ui_context *ui, ui_point at) {
    point(ui, UI_EVENT_PRESS, at);
    release(ui, at);
}

static void begin_drag(ui_context *ui, gesture drag) {
    ui->drag = (typeof(ui->drag)){.as_button = takes_drags(ui, drag.from),
                                  .across = abs(drag.by.x) > abs(drag.by.y)};
    point(ui, UI_EVENT_MOVE, NOWHERE);
    if (ui->drag.as_button) {
        point(ui, UI_EVENT_PRESS, drag.from);
    }
}

static void continue_drag(ui_context *ui, gesture drag) {
    if (ui->drag.as_button) {
        point(ui, UI_EVENT_MOVE, drag.at);
        return;
    }
    ui_point by = {ui->drag.across ? drag.by.x : 0, ui->drag.across ? 0 : drag.by.y};
    ui_step(ui, ui->now, (ui_event){UI_EVENT_SCROLL, .at = drag.from, .by = by});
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
        }
        break;
    case GESTURE_PINCH:
        ui_step(
            ui, ui->now,
            (ui_event){UI_EVENT_PINCH, .at = made.at, .by = made.by, .steps_down = -made.steps_in});
        break;
    case GESTURE_NONE:
        break;
    }
}

void ui_touch(ui_context *ui, int64_t now, finger_event event) {
    ui->now = now;
    carry_out(ui, gestures_read(&ui->fingers, now, event, ui_size(ui, 0, 10)));
}

void ui_notice_hold(ui_context *ui) {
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
    return ui->focus.claims == CLAIMS_DIGITS ? KEYBOARD_DIGITS : KEYBOARD_TEXT;
}
