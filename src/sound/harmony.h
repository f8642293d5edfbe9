// The names of notes and chords. Pitches are in semitones, with C4, middle C, at 60.
#pragma once

#include "base/base.h"

enum { CHORD_MAX_TONES = 4 };

typedef struct {
    int root;                   // from 0 for C to 11
    int tones[CHORD_MAX_TONES]; // above the root: itself, a third, a fifth, and a seventh or octave
} chord;

bool pitch_read(const char *name, int *pitch); // C4  F#5  Bb2
bool chord_read(const char *name, chord *out); // C  F#m  Bbmaj7

// The first pitch from `lowest` up that has the same name as `pitch`.
int pitch_from(int lowest, int pitch);
