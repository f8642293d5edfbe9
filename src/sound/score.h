// Reads the scores in assets/tunes, whose notation is described in the README there.
#pragma once

#include "base/reason.h"
#include "sound/synth.h"

typedef struct {
    char title[64];
    sound_note *notes; // a growable array, in order of their starts
    float seconds;     // until the last has died away
    float echo_seconds, echo_level;
} score;

bool score_read(score *out, const char *text, reason *why);
void score_free(score *tune);

extern const char *const score_texts[];
extern const int score_text_count;
