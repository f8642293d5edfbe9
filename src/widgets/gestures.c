#include "widgets/gestures.h"

#include <math.h>

static const double ZOOM_STEP = 1.25; // about what a notch of a wheel does

static double distance(ui_point a, ui_point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static ui_point between(const gesture_reader *self) {
    ui_point a = self->fingers[0].at;
    ui_point b = self->fingers[1].at;
    return (ui_point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static double span(const gesture_reader *self) {
    return MAX(distance(self->fingers[0].at, self->fingers[1].at), 1);
}

static gesture moved_to(gesture_reader *self, gesture_kind kind, ui_point at) {
    gesture made = {kind, at, self->fingers[0].from, {at.x - self->last.x, at.y - self->last.y}};
    self->last = at;
    return made;
}

// A second finger ends a drag. Until one of the two moves, each may yet be a tap, since a jar is
// best drummed on.
static gesture land(gesture_reader *self, int64_t now, finger_event event) {
    if (self->count == GESTURE_FINGERS) {
        return (gesture){GESTURE_NONE};
    }
    self->fingers[self->count++] = (typeof(self->fingers[0])){event.id, event.at, event.at};
    self->landed_at = now;
    if (self->count == 1) {
        self->state = FINGERS_RESTING;
        self->last = event.at;
        return (gesture){GESTURE_NONE};
    }
    gesture ended =
        moved_to(self, self->state == FINGERS_DRAGGING ? GESTURE_DRAG_END : GESTURE_NONE,
                 self->fingers[0].at);
    self->state = self->state == FINGERS_RESTING ? FINGERS_RESTING : FINGERS_PINCHING;
    self->last = between(self);
    self->span = self->last_span = span(self);
    return ended;
}

static gesture pinch(gesture_reader *self) {
    self->state = FINGERS_PINCHING;
    gesture made = moved_to(self, GESTURE_PINCH, between(self));
    made.steps_in = (int)(log(span(self) / self->span) / log(ZOOM_STEP));
    self->span *= pow(ZOOM_STEP, made.steps_in);
    made.growth = span(self) / self->last_span;
    self->last_span = span(self);
    return made;
}

static gesture move(gesture_reader *self, int finger, bool strayed) {
    ui_point at = self->fingers[finger].at;
    if (self->state == FINGERS_RESTING && !strayed) {
        return (gesture){GESTURE_NONE};
    }
    if (self->count == GESTURE_FINGERS) {
        return pinch(self);
    }
    switch (self->state) {
    case FINGERS_RESTING:
        self->state = FINGERS_DRAGGING;
        return moved_to(self, GESTURE_DRAG_BEGIN, at);
    case FINGERS_DRAGGING:
        return moved_to(self, GESTURE_DRAG, at);
    case FINGERS_HOLDING:
        return moved_to(self, GESTURE_HOLD, at);
    default: // the finger that a pinch leaves behind
        return (gesture){GESTURE_NONE};
    }
}

static gesture lift(gesture_reader *self, int finger, bool in_place) {
    gesture made = {GESTURE_NONE, self->fingers[finger].from, self->fingers[finger].from};
    if (self->state == FINGERS_DRAGGING) {
        made = moved_to(self, GESTURE_DRAG_END, self->fingers[finger].at);
    } else if (in_place && self->state != FINGERS_PINCHING) {
        made.kind = self->state == FINGERS_HOLDING ? GESTURE_HOLD_END : GESTURE_TAP;
    }
    self->fingers[finger] = self->fingers[--self->count];
    self->last = self->fingers[0].at;
    return made;
}

gesture gestures_read(gesture_reader *reader, int64_t now, finger_event event, int slack) {
    int finger = 0;
    while (finger < reader->count && reader->fingers[finger].id != event.id) {
        finger++;
    }
    if (finger == reader->count) {
        return event.phase == FINGER_DOWN ? land(reader, now, event) : (gesture){GESTURE_NONE};
    }
    if (event.phase == FINGER_DOWN) { // its lifting was never reported
        gesture ended = lift(reader, finger, false);
        land(reader, now, event);
        return ended;
    }
    if (event.phase == FINGER_CANCEL) {
        return lift(reader, finger, false);
    }
    reader->fingers[finger].at = event.at;
    bool strayed = distance(event.at, reader->fingers[finger].from) > slack;
    return event.phase == FINGER_MOVE ? move(reader, finger, strayed)
                                      : lift(reader, finger, !strayed);
}

int64_t gestures_due(const gesture_reader *reader) {
    return reader->count == 1 && reader->state == FINGERS_RESTING
               ? reader->landed_at + GESTURE_HOLD_MS
               : INT64_MAX;
}

gesture gestures_wait(gesture_reader *reader, int64_t now) {
    if (now < gestures_due(reader)) {
        return (gesture){GESTURE_NONE};
    }
    reader->state = FINGERS_HOLDING;
    return moved_to(reader, GESTURE_HOLD, reader->fingers[0].at);
}
