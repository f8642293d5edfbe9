// A factory at work: one hum, one rattle for all of its belts, and a few voices for its crafts.
#pragma once

#include "sound/synth.h"
#include "widgets/sounds.h"

enum { CRAFT_VOICES = 4, MOST_CRAFTS_A_SECOND = 6 };

typedef struct {
    synth voices;
    float hum, belts; // from 0 to 1. They glide towards the ambience
    float nearness;
    uint32_t hum_phase, twin_phase, roller_phase;
    float hiss[2], rumble[2]; // the belts' filters, left and right
    float craft_due;
    unsigned crafts; // sounded so far
} machinery;

// False if it added nothing.
bool machinery_add(machinery *self, ui_ambience ambience, sound_block *out);
