// What a place sounds like: its wind, a drone, and calls at odd moments. All of it is made as it
// plays, so there is no loop to hear.
#pragma once

#include "sound/synth.h"
#include "widgets/sounds.h"

enum { SURROUNDING_VOICES = 12, CALLS_A_PLACE = 3 };

typedef struct {
    ui_place place;
    float level;             // from 0 to 1, as it fades
    float gust, gust_wanted; // the same, for the wind
    float gust_due;          // in seconds
    float calls_due[CALLS_A_PLACE];
    float low[2], band[2]; // the wind's filter, left and right
    uint32_t drone_phases[3];
} place_sound;

// Zeroed, with its voices started, it is silent.
typedef struct {
    synth voices;
    place_sound near, leaving;
} surroundings;

// False if it added nothing.
bool surroundings_add(surroundings *self, ui_place place, sound_block *out);
