// Turns what fingers do into taps, holds, drags and pinches. It knows nothing of any screen.
#pragma once

#include "widgets/geometry.h"

typedef enum { FINGER_DOWN, FINGER_MOVE, FINGER_UP, FINGER_CANCEL } finger_phase;

typedef struct {
    finger_phase phase;
    int64_t id; // the same from a finger's landing to its lifting
    ui_point at;
} finger_event;

typedef enum {
    GESTURE_NONE,
    GESTURE_TAP,
    GESTURE_HOLD,     // a finger has rested for GESTURE_HOLD_MS; again whenever it then moves
    GESTURE_HOLD_END, // it lifted where it rested
    GESTURE_DRAG_BEGIN,
    GESTURE_DRAG,
    GESTURE_DRAG_END,
    GESTURE_PINCH, // two fingers moved, together or apart
} gesture_kind;

typedef struct {
    gesture_kind kind;
    ui_point at;   // the finger, or the point between two
    ui_point from; // where it landed
    ui_point by;   // since the last gesture
    int steps_in;  // of zoom; negative as the fingers close
    double growth; // of the span between them since the last gesture, as a factor
} gesture;

enum { GESTURE_HOLD_MS = 450, GESTURE_FINGERS = 2 };

typedef enum { FINGERS_RESTING, FINGERS_HOLDING, FINGERS_DRAGGING, FINGERS_PINCHING } finger_state;

// Zeroed, no finger is down. Any finger past the second is ignored.
typedef struct {
    struct {
        int64_t id;
        ui_point from, at;
    } fingers[GESTURE_FINGERS];
    int count;
    finger_state state;
    int64_t landed_at;
    ui_point last; // what `by` is measured from
    double span;   // between two fingers, at the last step of zoom
    double last_span;
} gesture_reader;

// A finger that strays no farther than `slack` has not moved.
gesture gestures_read(gesture_reader *reader, int64_t now, finger_event event, int slack);
// A hold comes of time alone. The first gives when to call the second, or INT64_MAX.
int64_t gestures_due(const gesture_reader *reader);
gesture gestures_wait(gesture_reader *reader, int64_t now);
