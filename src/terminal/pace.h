// Holds what a terminal is sent to a rate that a slow link can carry, by leaving out frames.
#pragma once

#include "base/base.h"

enum { PACE_BYTES_PER_SECOND = 17000 };

typedef struct {
    int64_t busy_until; // when the link will have carried all that it was given
    int64_t eager_until;
} link_pace;

// What follows a key or a click is never held back, nor counted.
void pace_note_input(link_pace *pace, int64_t now_ms);
void pace_note_sent(link_pace *pace, int64_t now_ms, size_t bytes);
int64_t pace_next_frame_ms(const link_pace *pace);
