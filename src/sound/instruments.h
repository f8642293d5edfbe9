// Every sound is one sine wave bent by another, and some noise. These are their settings.
#pragma once

#include "base/base.h"

typedef enum {
    INSTRUMENT_PIANO,
    INSTRUMENT_MARIMBA,
    INSTRUMENT_BELL,
    INSTRUMENT_GUITAR,
    INSTRUMENT_FLUTE,
    INSTRUMENT_REED,
    INSTRUMENT_HORN,
    INSTRUMENT_PAD,
    INSTRUMENT_BASS,
    INSTRUMENT_KICK,
    INSTRUMENT_BRUSH,
    INSTRUMENT_SHAKER,
    INSTRUMENT_BLOCK,
    INSTRUMENT_POP,
    INSTRUMENT_CLANK,
    INSTRUMENT_THRUST,
    INSTRUMENT_COUNT
} instrument_id;

// Times are in seconds; all but the attack are the time to fall to about a third.
typedef struct {
    const char *name;
    float gain;
    float attack, decay, sustain, release;
    float ratio;                              // of the bending wave's pitch to the note's
    float bright, mellow, mellowing;          // how far it bends at first, at last, and how soon
    float vibrato;                            // as a share of the pitch
    float glide, gliding;                     // the pitch starts this share too high, and settles
    float noise, noise_lowest, noise_highest; // its share of the sound, and its band in hertz
} instrument;

extern const instrument instruments[INSTRUMENT_COUNT];
