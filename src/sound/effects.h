// The sound of each cue.
#pragma once

#include "sound/synth.h"
#include "widgets/sounds.h"

enum { EFFECT_VOICES = 24 };

typedef struct {
    synth voices;
    double ready_at[CUE_COUNT]; // in seconds; a cue that comes sooner is dropped
    int streak;                 // of quick clicks on the jar
} effects;

// `cues` has a bit for each.
void effects_play(effects *self, unsigned cues, double now);
